"""Exports of any shape become one table with a row for each visit record."""

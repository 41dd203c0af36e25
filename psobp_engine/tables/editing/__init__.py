"""Changing a table, and looking through it."""

"""Searches over settings, and the paper's comparison of methods."""

"""Rough sets: complete, discretise, reduce and write rules."""

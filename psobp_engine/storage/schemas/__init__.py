"""What each version of the saved files holds. A released version's module never changes.

These classes import nothing that the app computes with, so no change there can alter what an old
file is taken to mean.
"""

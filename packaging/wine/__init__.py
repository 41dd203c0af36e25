"""Windows programs on Debian: Wine in a root of its own, and the checks that run there."""

"""Step 1: open, check and edit the table, and say which columns hold the outcome."""

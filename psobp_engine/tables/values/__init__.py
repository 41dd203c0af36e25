"""From a cell's text to a number, a date, a level or an identifier's key."""

"""From bytes to cells.

Each format has a module that gives a `Grid` of text and knows nothing of column kinds. `layout`
then finds the table within the grid, with the rules in `header` and `extra_rows`.
"""

"""`psobp`: a thin shell over the same engine calls that the window makes."""

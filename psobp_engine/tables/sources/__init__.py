"""One module a format. Each gives a `Grid` of text and knows nothing of column kinds."""

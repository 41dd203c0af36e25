"""From a file or a query to a typed table with its problems; edits; export."""

"""From a table and its roles to the people and attributes that a model learns from."""

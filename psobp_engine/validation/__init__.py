"""How good a model is, on rows that nothing was fitted or chosen on."""

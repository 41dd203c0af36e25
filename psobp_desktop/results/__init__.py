"""Step 4: how good the model is on held-out people."""

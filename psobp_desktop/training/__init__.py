"""Step 3: parameters, live plots, earlier runs and experiments."""

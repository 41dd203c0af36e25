"""A trained model, its file and its forecasts. Nothing here loads numba or pandas."""

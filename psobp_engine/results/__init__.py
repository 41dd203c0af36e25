"""What an analyst has computed, as plain values. Nothing here loads numba."""

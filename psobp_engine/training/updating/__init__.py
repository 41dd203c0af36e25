"""Keep a model right on new data: recalibrate it, or retrain it."""

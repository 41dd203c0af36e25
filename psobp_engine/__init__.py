"""The PSO-BP engine: tables in, models and forecasts out. It knows no Qt."""

__version__ = "0.1.0"

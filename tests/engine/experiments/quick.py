"""Settings under which an experiment takes about a second."""

from psobp_engine.settings.settings import PRESETS

QUICK_PAPER = PRESETS["paper"].but(iterations=10, epochs=20, folds=2)
QUICK_RECOMMENDED = PRESETS["recommended"].but(epochs=10, folds=2)

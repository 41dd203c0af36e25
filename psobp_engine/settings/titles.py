"""Settings and their values, as people read them."""

from typing import Any

from psobp_engine.runtime.messages import Message
from psobp_engine.settings.parameters import PARAMETERS

_CHOICES = {
    "recommended": Message("recommended", "Recommended"),
    "paper": Message("paper", "Paper"),
    "stable": Message("stable", "Stable"),
    "johnson": Message("johnson", "Johnson, exact"),
    "greedy": Message("greedy", "Johnson, approximate"),
    "genetic": Message("genetic", "Genetic"),
    "none": Message("none", "None"),
    "mean": Message("mean", "Mean or mode"),
    "drop": Message("drop", "Drop rows"),
    "frequency": Message("frequency", "Equal frequency"),
    "entropy": Message("entropy", "Entropy (MDL)"),
    "boolean": Message("boolean", "Boolean reasoning"),
    "sigmoid": Message("sigmoid", "Sigmoid"),
    "linear": Message("linear", "Linear"),
    "standard": Message("standard", "Standard"),
    "minmax": Message("minmax", "Min to max"),
    "swarm": Message("swarm", "Particle swarm"),
    "ants": Message("ants", "Ant colony"),
    "random": Message("random", "Random"),
    "cosine": Message("cosine", "Cosine"),
    "constant": Message("constant", "Constant"),
    "adaptive": Message("adaptive", "Adaptive"),
    "last": Message("last", "Last"),
    "best": Message("best", "Best"),
}
_WITHOUT_DECLARATION = {
    "preset": Message("preset", "Preset"),
    "force_in": Message("force_in", "Forced in"),
    "force_out": Message("force_out", "Forced out"),
    "cuts": Message("cuts", "Manual cuts"),
}


def setting_title(name: str) -> Message:
    return _WITHOUT_DECLARATION.get(name) or Message(name, PARAMETERS[name].title)


def value_title(value: Any) -> Message | str:
    if value is None:
        return Message("auto", "auto")
    if isinstance(value, dict | tuple):
        return ", ".join(value)
    if isinstance(value, str):
        return _CHOICES.get(value, value)
    return f"{value:.10g}"  # enough digits for anything typed, too few for rounding noise

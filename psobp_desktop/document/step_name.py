"""The five steps, by name, so that one can send the user to another without importing it."""

from enum import Enum


class StepName(Enum):
    """In the order of the rail."""

    DATA = "data"
    REDUCTION = "reduction"
    TRAINING = "training"
    RESULTS = "results"
    PREDICT = "predict"

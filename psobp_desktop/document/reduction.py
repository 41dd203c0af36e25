"""The reduction of attributes that a document holds."""

from psobp_engine.results.reduction import FinishedReduction, ReductionInputs

__all__ = ["FinishedReduction", "ReductionInputs"]

"""How early each onset came, as one number that censored rows have too."""

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.survival.outcome import Outcome


def excess_onsets(outcome: Outcome) -> Floats:
    """Each row's onsets less those expected in its wait: high for an early onset.

    These are the martingale residuals under the Nelson-Aalen estimate, or log-rank scores. They
    assume that censoring says nothing of the risk, and date an onset when it was found.
    """
    _, position, ended = np.unique(outcome.wait, return_inverse=True, return_counts=True)
    at_risk = np.cumsum(ended[::-1])[::-1]
    expected = np.cumsum(np.bincount(position, outcome.seen) / at_risk)
    excess: Floats = outcome.seen - expected[position]
    return excess

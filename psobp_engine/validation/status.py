"""Who had the onset by a horizon, allowing for people who left and onsets between visits."""

from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.turnbull import Turnbull

_MOST_STRATA = 5  # fifths remove about nine tenths of a bias (Cochran, 1968)
_ROWS_A_STRATUM = 150  # so that some of each are still followed at the longest horizon


class Status(NamedTuple):
    """How much each row counts as having had the onset by the horizon, and as healthy then."""

    onset: Floats
    healthy: Floats


def status_at(outcome: Outcome, horizon: float) -> Status:
    """It assumes that visits and leaving the study are unrelated to risk."""
    weights = Turnbull(outcome, [horizon]).status([horizon])
    return Status(weights.onset[:, 0], weights.healthy[:, 0])


def status_among_alike(outcome: Outcome, horizon: float, risk: Floats) -> Status:
    """The same, within strata of risk, so that only people of like risk stand in for each other.

    Otherwise an onset between two visits would be taken to come as soon in people of low risk as
    of high, which flattens a calibration curve.
    """
    count = int(np.clip(len(risk) // _ROWS_A_STRATUM, 1, _MOST_STRATA))
    strata = equal_groups(risk, count)
    wait = outcome.wait
    if any(wait[rows].max() < horizon for rows in strata):
        return status_at(outcome, horizon)
    status = Status(np.empty(len(risk)), np.empty(len(risk)))
    for rows in strata:
        own = status_at(outcome.take(rows), horizon)
        status.onset[rows] = own.onset
        status.healthy[rows] = own.healthy
    return status


def equal_groups(risk: Floats, count: int) -> list[Ints]:
    """The rows in groups of equal size, from the lowest risks to the highest."""
    return np.array_split(np.argsort(risk, kind="stable"), count)

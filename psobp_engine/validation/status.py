"""Who had had the onset by a given time, where some people left the study before it."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.kaplan_meier import JUST_BEFORE, KaplanMeier
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.runtime.arrays import Flags, Floats

_LEAST_CHANCE = 1e-6  # keeps a weight finite


class HorizonStatus(NamedTuple):
    """Both are [row, horizon]."""

    onset: Flags
    weight: Floats  # 0 for someone who left healthy before the horizon


def known_status(outcome: Outcome, horizons: Floats) -> HorizonStatus:
    """Those whose status is known stand in for the rest, by inverse probability of censoring.

    It assumes that leaving the study is unrelated to risk (Graf and others, 1999).
    """
    curve = KaplanMeier(outcome.wait, outcome.seen)
    followed = curve.still_followed()
    wait = outcome.wait[:, None]
    onset = outcome.seen[:, None] & (wait <= horizons)
    known = onset | (wait > horizons)
    followed_to_onset = curve.at(followed, wait - JUST_BEFORE)
    followed_to_horizon = curve.at(followed, horizons)
    chance_of_knowing = np.where(onset, followed_to_onset, followed_to_horizon)
    return HorizonStatus(onset, known / np.maximum(chance_of_knowing, _LEAST_CHANCE))

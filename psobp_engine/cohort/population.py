"""Whom a model learnt from, and so whom it may answer for."""

from psobp_engine.cohort.horizons import KnownTimes
from psobp_engine.runtime.frozen import Frozen


class Population(Frozen):
    rows: int
    onsets: int
    youngest: float  # the current ages that the model answers for
    oldest: float
    first_onset: float
    last_age: float  # nothing is said about later ages
    follow_up: float  # nor about longer waits
    risk_times: KnownTimes  # no risk is given for a time outside these

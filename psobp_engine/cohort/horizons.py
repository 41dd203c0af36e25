"""The times within which a follow-up can give risks."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.extremes import shared_span
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.survival.evidence import shortest_known_wait
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.turnbull import still_followed
from psobp_engine.tables.values.numbers import typed_number

# A risk is given only as far as this share would still be followed, and a crowd of people were.
_SHARE_FOLLOWED = 0.1
_PLACES = 2  # hundredths of a year, so that ten calendar years of 3,652 days count as ten

# Each horizon that clinicians think in, longest first, with the shorter ones that go with it.
_USUAL = {10.0: (5.0,), 5.0: (2.0, 3.0), 3.0: (1.0, 2.0), 2.0: (1.0,), 1.0: (0.5,), 0.5: ()}
_MOST_HORIZONS = 6  # that the form and the sheet have room for
_ONSETS_TO_JUDGE = 5  # with fewer by then, a horizon cannot be validated


class KnownTimes(NamedTuple):
    """In years from the start."""

    shortest: float
    longest: float

    def holds(self, time: float) -> bool:
        return self.shortest <= time <= self.longest

    def shared_with(self, other: KnownTimes) -> KnownTimes:
        return KnownTimes(max(self.shortest, other.shortest), min(self.longest, other.longest))


def known_times(outcome: Outcome) -> KnownTimes:
    followed = still_followed(outcome)
    enough_left = int(np.sum(followed.survival >= _SHARE_FOLLOWED))
    by_share = followed.times[min(enough_left, len(followed.times) - 1)]
    longest = round(min(float(by_share), reached_by_enough(outcome.wait)), _PLACES)
    shortest = math.floor(10 * shortest_known_wait(outcome)) / 10
    return KnownTimes(min(shortest, longest), longest)


def reached_by_enough(times: Floats) -> float:
    """The latest time that ten people reached, or a tenth of a small cohort."""
    return shared_span(times).high


def usual_horizons(outcome: Outcome, known: KnownTimes) -> tuple[float, ...]:
    """The longest usual horizon that the data support and, if they support one, a shorter."""
    onsets = outcome.middle_wait[outcome.seen]

    def can_judge(time: float) -> bool:
        return known.holds(time) and int(np.sum(onsets <= time)) >= _ONSETS_TO_JUDGE

    for longer, companions in _USUAL.items():
        if can_judge(longer):
            shorter = [time for time in companions if can_judge(time)]
            return (*shorter[:1], longer)
    return (_round_time(outcome, known),)


def typed_horizons(text: str) -> tuple[float, ...]:
    """From years as people list them, such as "1, 3". Empty text gives none."""
    horizons = sorted({typed_number(part) for part in re.findall(r"[^\s,，、;；]+", text)})
    if len(horizons) > _MOST_HORIZONS or any(years <= 0 for years in horizons):
        raise Refusal(
            "bad_horizons",
            "Horizons are up to {limit} numbers of years above 0, not “{text}”.",
            limit=_MOST_HORIZONS,
            text=text,
        )
    return tuple(horizons)


def require_known(horizons: Sequence[float], known: KnownTimes) -> None:
    for years in horizons:
        if not known.holds(years):
            raise Refusal(
                "unknown_horizon",
                "The data say too little about the risk within {years:g} {years:year|years}. "
                "Choose horizons from {shortest:g} to {longest:g} years.",
                years=years,
                shortest=known.shortest,
                longest=known.longest,
            )


def _round_time(outcome: Outcome, known: KnownTimes) -> float:
    """For a study with no usual horizon, such as one round of visits after seven years."""
    typical = float(np.median(outcome.wait[outcome.seen])) if outcome.onsets else known.longest
    for time in (round(typical), math.floor(known.longest), math.floor(10 * known.longest) / 10):
        if time > 0 and known.holds(time):
            return float(time)
    return known.longest

"""Onsets that were found at rounds of check-ups show it: their waits heap at the rounds."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats, Ints

# In years. Dating to the month or the quarter is as good as exact.
_SHORTEST_GAP = 0.4
_LONGEST_GAP = 15.0
_GAPS_TRIED = 1500  # so close that twenty rounds stay in step with one of them
_GAPS_AT_ONCE = 20  # so that their phases fit the processor's cache
_HISTOGRAM_STEP = 0.02  # years

# Heaping is the mean cosine of the waits' phases: 1 if all fall on a round, 0 if they are even.
_LEAST_HEAPING = 0.12
_LEAST_HEAPING_OF_FEW_ROUNDS = 0.55  # a mere peak in the onsets looks like one blurred round
_MANY_ROUNDS = 3
_LATE_SHARE = 0.9
_STANDARD_ERRORS = 4.0  # beyond chance, allowing for the many gaps tried
_NEARLY_AS_GOOD = 0.85  # rounds every six years also fall on every third year
# Before the first round nobody is looking. Waits that are merely rounded show early onsets.
_MOST_FOUND_EARLY = 0.15  # of those found at the first round

_ENOUGH_TO_DATE = 5  # onsets, for a round's own date
_ENOUGH_TO_MISS = 10  # onsets in a later round, before an empty one counts as never held
_NEARLY_EMPTY = 0.1
_FIRST_ROUND_STARTS = 0.5  # gaps
_FIRST_ROUND_ENDS = 1.5  # gaps
_MEDIAN_OFFSETS = 4.5  # three standard deviations: a follow-up that ends further off is no visit
_NEARLY_A_WHOLE_YEAR = 0.05  # a round at 9.98 years must still give a ten-year risk


@dataclass(frozen=True)
class Rounds:
    gap: float  # the usual years between them
    previous: Floats  # for each row, the time at which it was last seen healthy
    last: Floats  # the time of the visit that found the onset, or else of the last one


def previous_visits(waits: Floats, gap: float) -> Floats:
    """The time of the visit before each, by a stated gap. Within about one gap, it is the exam."""
    return np.where(waits > _FIRST_ROUND_ENDS * gap, waits - gap, 0.0)


def find_rounds(waits: Floats, seen: Flags) -> Rounds | None:
    """From the waits of those `seen` to have the onset. It assumes that each came the round before.

    The date of that earlier visit is unknown, so every visit is moved to its round's mean date.
    To keep the scatter of one visit and not of the other would bend the curve at each round.
    """
    step = _step_of_heaps(waits[seen])
    if step is None:
        return None
    number = np.rint(waits / step).astype(np.int64)
    held = _rounds_held(np.bincount(np.maximum(number[seen], 1)))
    # A stray onset, at a round that was not held, keeps its date and came since the last one held.
    place = np.minimum(np.searchsorted(held, number), len(held) - 1)
    usual = np.array([_date(waits[seen & (number == each)], each * step) for each in held])
    offsets = np.abs(waits - usual[place])
    reach = _MEDIAN_OFFSETS * np.median(offsets[seen])
    at_round = (held[place] == number) & (seen | (offsets <= reach))

    visits = np.bincount(place[at_round], minlength=len(held))
    totals = np.bincount(place[at_round], waits[at_round], minlength=len(held))
    dates = np.where(visits > 0, totals / np.maximum(visits, 1), usual)
    is_anniversary = np.abs(dates - np.rint(dates)) <= min(reach, _NEARLY_A_WHOLE_YEAR)
    dates = np.where(is_anniversary, np.rint(dates), dates)
    last = np.where(at_round, dates[place], waits)
    previous = np.append(0.0, dates)[place]
    gap = float(np.median((dates[place] - previous)[seen]))
    return Rounds(gap, previous=np.where(seen, previous, last), last=last)


def _step_of_heaps(waits: Floats) -> float | None:
    """The longest time at whose multiples the waits heap."""
    if not len(waits):
        return None
    slots, counts = np.unique(np.rint(waits / _HISTOGRAM_STEP), return_counts=True)
    shares = counts / len(waits)
    times = slots * _HISTOGRAM_STEP
    steps = np.geomspace(_SHORTEST_GAP, _LONGEST_GAP, _GAPS_TRIED)
    blocks = np.split(steps, _GAPS_TRIED // _GAPS_AT_ONCE)
    heaping = np.concatenate([_heaping(times, shares, block) for block in blocks])

    onsets_before = np.append(0, np.cumsum(counts))
    early = onsets_before[np.searchsorted(times, _FIRST_ROUND_STARTS * steps)]
    at_first_round = onsets_before[np.searchsorted(times, _FIRST_ROUND_ENDS * steps)] - early
    has_many_rounds = np.quantile(waits, _LATE_SHARE) >= _MANY_ROUNDS * steps
    least = np.where(has_many_rounds, _LEAST_HEAPING, _LEAST_HEAPING_OF_FEW_ROUNDS)
    by_chance = _STANDARD_ERRORS * (0.5 / len(waits)) ** 0.5
    is_peak = (heaping >= np.roll(heaping, 1)) & (heaping >= np.roll(heaping, -1))
    is_heaped = is_peak & (heaping >= np.maximum(least, by_chance))
    is_plausible = is_heaped & (early <= _MOST_FOUND_EARLY * at_first_round)
    if not np.any(waits % 1 > _HISTOGRAM_STEP):
        is_plausible = _beyond_rounding(is_plausible, steps, waits)
    if not is_plausible.any():
        return None
    best = heaping[is_plausible].max()
    return float(steps[is_plausible & (heaping >= _NEARLY_AS_GOOD * best)].max())


def _heaping(times: Floats, shares: Floats, steps: Floats) -> Floats:
    """For each step, the mean cosine of the times' phases. Those before any round count as 0."""
    phases = times / steps[:, None]  # [step, time], in rounds
    cosines = np.cos(2 * np.pi * phases, dtype=np.float32)
    cosines[phases < _FIRST_ROUND_STARTS] = 0
    return cosines @ shares


def _beyond_rounding(is_plausible: Flags, steps: Floats, waits: Floats) -> Flags:
    """Waits in whole years heap at every year, whenever people came.

    A longer step therefore goes first. Yearly rounds are believed only where the first year has
    so many onsets that, with mere rounding, some would have come within the exam's own year.
    """
    longer = is_plausible & (steps > _FIRST_ROUND_ENDS)
    if longer.any() or np.sum(waits == 1) < _ENOUGH_TO_MISS:
        return longer
    return is_plausible


def _rounds_held(counts: Ints) -> Ints:
    """The numbers of the rounds, without those that the study skipped."""
    most_from_here = np.maximum.accumulate(counts[::-1])[::-1]
    skipped = (most_from_here >= _ENOUGH_TO_MISS) & (counts < _NEARLY_EMPTY * most_from_here)
    skipped[0] = True
    return np.flatnonzero(~skipped)


def _date(waits: Floats, planned: float) -> float:
    return float(np.median(waits)) if len(waits) >= _ENOUGH_TO_DATE else planned

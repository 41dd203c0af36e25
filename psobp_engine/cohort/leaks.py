"""How a column can give the outcome away. The rules read values first, and meanings second."""

import math

import numpy as np

from psobp_engine.cohort.ages import OLDEST
from psobp_engine.cohort.correlation import correlation
from psobp_engine.cohort.study import FOLLOW_UP, Study
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind

_SAMPLE = 50_000  # rows. A leak is as plain in these as in millions
_ENOUGH = 10  # rows, below which a pattern may be chance

# Balanced accuracies that no honest health measurement reaches alone.
_FILLING_TELLS = 0.85
_VALUE_TELLS = 0.95
# With more values, or fewer rows to each, any column separates the rows.
_MAX_VALUES = 30
_ROWS_A_VALUE = 10
_COPY_CORRELATION = 0.999  # the outcome in another unit, or rounded

# A current age is at or above the onset age, and close to it for recent onsets.
_NEARLY_ALL = 0.97  # the rest may be slips
_ROUNDING = 1  # years
_RECENT_SHARE = 0.1
_RECENT_YEARS = 10
_TRACKING_CORRELATION = 0.4  # systolic pressure is above the onset age too, but tracks it less

_KNOWN_AFTERWARDS = (
    Meaning.AFTERMATH,
    Meaning.ONSET_AGE,
    Meaning.LAST_AGE,
    Meaning.LAST_HEALTHY,
    Meaning.FOLLOW_UP,
)


def leak(column: Column, study: Study, outcome: Outcome, usable: Flags) -> Message | None:
    """How the column gives the outcome away. `outcome` covers all rows, usable or not."""
    sample = np.arange(0, len(usable), math.ceil(len(usable) / _SAMPLE))
    values = column.values[sample]
    filled = ~np.isnan(values)
    if not filled.all() and _separates(filled.astype(float), outcome.seen[sample], _FILLING_TELLS):
        return Message("filled_by_outcome", "it is filled only for cases, or only for the healthy")
    judged = usable[sample] & filled
    values = values[judged]
    outcome = outcome.take(sample[judged])
    has_few_values = len(np.unique(values)) <= min(_MAX_VALUES, len(values) / _ROWS_A_VALUE)
    if has_few_values and _separates(values, outcome.seen, _VALUE_TELLS):
        return Message("tells_event", "it tells who had the onset")
    # A follow-up's medicines are those taken at the exam, which is before the onset.
    treats_the_onset = column.setup.meaning is Meaning.TREATMENT and study is not FOLLOW_UP
    if column.setup.meaning in _KNOWN_AFTERWARDS or treats_the_onset:
        return Message("after_onset", "by its meaning, it is known only after the onset")
    if column.kind != Kind.NUMBER or len(values) < _ENOUGH:
        return None
    # Only in a follow-up is an age taken before the onset.
    if study is not FOLLOW_UP and _is_current_age(column, values, outcome):
        return Message("current_age", "it is a current age, which caps the onset age")
    if _is_copy(values, outcome.end) or _is_copy(values, outcome.wait):
        return Message("copy", "it repeats the outcome")
    return None


def _separates(values: Floats, seen: Flags, accuracy: float) -> bool:
    """Whether some split of the values finds both cases and healthy people this accurately."""
    cases = seen.sum()
    healthy = len(seen) - cases
    if min(cases, healthy) < _ENOUGH:
        return False
    group = np.unique(values, return_inverse=True)[1]
    share_of_cases = np.bincount(group, seen / cases)
    share_of_healthy = np.bincount(group, ~seen / healthy)
    balanced_accuracy = np.maximum(share_of_cases, share_of_healthy).sum() / 2
    return bool(balanced_accuracy >= accuracy)


def _is_current_age(column: Column, values: Floats, outcome: Outcome) -> bool:
    if column.setup.meaning in (Meaning.AGE, Meaning.BIRTH):
        return True
    if outcome.onsets < _ENOUGH:
        return False
    of_cases = values[outcome.seen]
    onset_ages = outcome.end[outcome.seen]
    years_since_onset = of_cases - onset_ages
    could_be_an_age = np.mean(values <= OLDEST) >= _NEARLY_ALL
    never_below = np.mean(years_since_onset >= -_ROUNDING) >= _NEARLY_ALL
    sometimes_close = np.quantile(years_since_onset, _RECENT_SHARE) <= _RECENT_YEARS
    tracks = correlation(of_cases, onset_ages) >= _TRACKING_CORRELATION
    return bool(could_be_an_age and never_below and sometimes_close and tracks)


def _is_copy(values: Floats, times: Floats) -> bool:
    return abs(correlation(values, times)) > _COPY_CORRELATION

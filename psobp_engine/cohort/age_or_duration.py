"""Tell a column of ages from one of lengths of time. Taking one for the other trains nonsense."""

import numpy as np

from psobp_engine.cohort.ages import OLDEST
from psobp_engine.cohort.correlation import correlation
from psobp_engine.cohort.durations import holds_durations, in_years, stated_unit
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind

_AGES = (Meaning.AGE, Meaning.EXAM_AGE, Meaning.ONSET_AGE, Meaning.LAST_AGE)
_MOSTLY = 0.5
_NEARLY_ALL = 0.95  # the rest may be slips
_ROUNDING = 1  # years
_ENOUGH = 20  # rows, below which a pattern may be chance

# A later age follows an earlier one. Months of follow-up can be as large, but do not.
_MORE_THAN_SLIPS = 0.05
_TRACKING_CORRELATION = 0.3

# Among ages at onset, so many under ten would be a study of children, and its header would say so.
_CHILDHOOD = 10
_MOST_IN_CHILDHOOD = 0.2
# No study has this share of children and as many centenarians.
_CENTENARIAN = 100
_MOST_AT_BOTH_ENDS = 0.02
_ADULT = 18  # no cohort of adults is followed for longer than each has lived


def refuse_duration_as_age(column: Column, earlier_ages: Floats | None) -> None:
    if is_a_duration(column, earlier_ages):
        raise Refusal(
            "duration_for_age",
            "{column} holds lengths of time, not ages. In the Data step, make it the length of "
            "follow-up; or give it to psobp with --time.",
            column=column.name,
        )


def refuse_age_as_duration(duration: Column, exam_ages: Floats) -> None:
    is_in_years = duration.setup.unit == "years"
    outlasts_life = (
        is_in_years
        and _are_later_ages(duration.values, exam_ages)
        and np.sum(exam_ages >= _ADULT) > _MOSTLY * len(exam_ages)
    )
    if duration.setup.meaning in _AGES or outlasts_life:
        raise Refusal(
            "age_for_duration",
            "{column} holds ages, not lengths of time. In the Data step, make it the onset age; or "
            "give it to psobp with --onset-age.",
            column=duration.name,
        )


def is_a_duration(column: Column, earlier_ages: Floats | None) -> bool:
    """`earlier_ages` are ages that the column's, if they are ages, are seldom under."""
    setup = column.setup
    if setup.meaning is Meaning.FOLLOW_UP:
        return holds_durations(column)
    if column.kind != Kind.NUMBER:
        return False
    is_called_an_age = setup.meaning in _AGES
    if not is_called_an_age and stated_unit(setup) not in ("", "years"):
        return True
    values = in_years(column.values, setup.unit)
    if earlier_ages is not None and _fall_far_short(values, earlier_ages):
        return True
    if earlier_ages is not None and _are_later_ages(values, earlier_ages):
        return False
    return not is_called_an_age and _are_unlike_ages(values[~np.isnan(values)])


def _fall_far_short(values: Floats, earlier_ages: Floats) -> bool:
    """An age cannot fall, and a wait is often under half of the age at which it began."""
    compared = (values > 0) & ~np.isnan(earlier_ages)  # 0 may be a code for "no onset"
    values = values[compared]
    earlier_ages = earlier_ages[compared]
    under_half = int(np.sum(values < earlier_ages / 2))
    if under_half > _MOSTLY * len(values):
        return True
    if len(values) < _ENOUGH or under_half <= _MORE_THAN_SLIPS * len(values):
        return False
    return bool(
        earlier_ages.std() > 0 and correlation(values, earlier_ages) < _TRACKING_CORRELATION
    )


def _are_later_ages(values: Floats, earlier_ages: Floats) -> bool:
    compared = int(np.sum(~np.isnan(values + earlier_ages)))
    fitting = int(np.sum((values >= earlier_ages - _ROUNDING) & (values <= OLDEST)))
    return fitting > _NEARLY_ALL * compared


def _are_unlike_ages(known: Floats) -> bool:
    if not len(known):
        return False
    in_childhood = float(np.mean((known >= 0) & (known < _CHILDHOOD)))
    at_both_ends = min(in_childhood, float(np.mean(known > _CENTENARIAN)))
    past_any_age = np.mean(known > OLDEST) > _MOSTLY and np.ptp(known) > OLDEST
    return bool(
        in_childhood > _MOST_IN_CHILDHOOD or at_both_ends > _MOST_AT_BOTH_ENDS or past_any_age
    )

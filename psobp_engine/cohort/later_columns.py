"""What a follow-up table recorded after the exam, told by headers and by values."""

import math

import numpy as np

from psobp_engine.cohort.correlation import correlation
from psobp_engine.cohort.later_waves import later_wave_columns
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values import later_words

_SAMPLE = 10_000  # rows. These patterns are as plain in them as in millions
_ENOUGH = 10  # rows, below which a pattern may be chance
_NEARLY_ALL = 0.98  # the rest may be slips
_STANDARD_ERRORS = 3  # many columns are tried, so chance must be ruled out firmly

# Correlations with the length of follow-up. Health has little to do with when the healthy were
# last seen, and much to do with when the onsets came.
_TRACKS_AMONG_HEALTHY = 0.6
_TRACKS_AMONG_ALL = 0.85
_SAME_END_YEARS = 0.25  # a standard deviation within which the healthy were followed equally long

# The time until another outcome heaps at the study's end, and is spread over all that came before.
# A score or a test with a ceiling has few values, or stays near it.
_LEAST_AT_THE_END = 0.3
_LEAST_EARLIER_TIMES = 21
_EARLY_SHARE = 0.15  # at least this share of the earlier times lies in the study's first half
_FULL_MARKS = 100  # the ceiling of a percentage
_CHANCE = 1e-6  # that a mark unrelated to the times has all its rows before the end


class LaterColumns:
    def __init__(self, table: Table, roles: Roles, outcome: Outcome, usable: Flags) -> None:
        """`outcome` covers all rows, usable or not."""
        rows = np.flatnonzero(usable)
        self._rows = rows[:: max(math.ceil(len(rows) / _SAMPLE), 1)]
        self._outcome = outcome.take(self._rows)
        self._waves = later_wave_columns(table, roles.exam_age or "")
        others = [column for column in table.columns if not roles.role_of(column.name)]
        numbers = {
            each.name: each.values[self._rows] for each in others if each.kind == Kind.NUMBER
        }
        self._times = {name: values for name, values in numbers.items() if _are_times(values)}
        self._lists_outcomes = bool(self._times) or any(
            later_words.names_later_outcome(column.name) for column in others
        )

    def reason(self, column: Column) -> Message | None:
        """Why the column is taken to be from after the exam, if it is."""
        headers = (column.name, column.setup.label)
        values = column.values[self._rows]
        if column.name in self._waves or any(map(later_words.names_later_visit, headers)):
            return Message("later_visit", "its header says that it is from after the exam")
        if any(map(later_words.names_visit_count, headers)) or (
            column.kind == Kind.NUMBER and _measures_follow_up(values, self._outcome)
        ):
            return Message("follow_up_length", "it tells how long the person was followed")
        if (
            any(map(later_words.names_later_outcome, headers))
            or later_words.lists_own_fate(" ".join(headers), column.levels)
            or self._is_timed(column, values)
        ):
            return Message("later_outcome", "it is a later outcome, or the time until one")
        if self._may_be_an_outcome(column):
            return Message("undated_illness", "nothing says that it happened before the exam")
        return None

    def _is_timed(self, column: Column, values: Floats) -> bool:
        if column.name in self._times:
            return True
        return any(_ends_the_wait(values, times) for times in self._times.values())

    def _may_be_an_outcome(self, column: Column) -> bool:
        header = column.setup.title
        if later_words.names_undated_attack(header):
            return True
        return self._lists_outcomes and later_words.names_undated_illness(header)


def _measures_follow_up(values: Floats, outcome: Outcome) -> bool:
    """Whether it rises with the wait, as a count of visits does, or is an age at its end."""
    filled = ~np.isnan(values)
    values = values[filled]
    outcome = outcome.take(filled)
    healthy = ~outcome.seen
    if healthy.sum() < _ENOUGH:
        return False
    wait = outcome.wait
    since_exam = values - outcome.start
    if wait[healthy].std() < _SAME_END_YEARS:
        return any(_surely_tracks(each, wait, _TRACKS_AMONG_ALL) for each in (values, since_exam))
    if _surely_tracks(values[healthy], wait[healthy], _TRACKS_AMONG_HEALTHY):
        return True
    # The old are followed less long, so anything less an age would track the wait somewhat.
    is_an_age = _surely_tracks(values[healthy], outcome.end[healthy], _TRACKS_AMONG_HEALTHY)
    return is_an_age and _surely_tracks(since_exam[healthy], wait[healthy], _TRACKS_AMONG_ALL)


def _surely_tracks(values: Floats, times: Floats, least: float) -> bool:
    """Whether the correlation is above `least` beyond chance, by Fisher's transformation."""
    margin = _STANDARD_ERRORS / math.sqrt(len(values) - 3)
    return correlation(values, times) > math.tanh(math.atanh(least) + margin)


def _are_times(values: Floats) -> bool:
    """Whether they look like times until an outcome that many did not reach by the study's end."""
    known = values[~np.isnan(values)]
    if not len(known) or known.min() < 0 or known.max() == _FULL_MARKS:
        return False
    end = known.max()
    earlier = known[(known > 0) & (known < end)]
    return bool(
        np.mean(known == end) >= _LEAST_AT_THE_END
        and len(np.unique(earlier)) >= _LEAST_EARLIER_TIMES
        and np.mean(earlier < end / 2) >= _EARLY_SHARE
    )


def _ends_the_wait(values: Floats, times: Floats) -> bool:
    """Whether one of two values marks rows whose time ran out after the exam and before the end.

    An illness from before the exam has the time 0, so it is not such a mark.
    """
    known = ~np.isnan(values + times)
    levels = np.unique(values[known])
    if len(levels) != 2:
        return False
    followed = known & (times > 0)
    ran_out = times < np.nanmax(times)
    usual = np.mean(ran_out[followed]) if followed.any() else 1.0
    for level in levels:
        marked = ran_out[followed & (values == level)]
        if usual ** len(marked) < _CHANCE and marked.mean() >= _NEARLY_ALL:
            return True
    return False

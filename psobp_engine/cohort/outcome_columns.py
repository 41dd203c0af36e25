"""Read each row's outcome from its columns, or find the reason why it has none."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.clock import Ages, Clock
from psobp_engine.cohort.durations import (
    as_numbers,
    in_years,
    is_a_duration,
    refuse_duration_as_age,
    stated_unit,
    unit_of,
)
from psobp_engine.cohort.events import event_values, read_events, settled_coding
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.onset_dating import (
    Dating,
    date_by_gap,
    date_by_last_healthy,
    date_by_rounds,
)
from psobp_engine.cohort.roles import EventCoding, Roles
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table

_RECALL_SLACK = 1  # years by which a recalled onset age may pass the age last seen
_SOME_MONTHS = 0.5  # years: the wait for an onset in the same year of age as the exam
_STANDARD_ERRORS = 3


class OutcomeReading(NamedTuple):
    outcome: Outcome  # of every row, usable or not
    coding: EventCoding | None  # of the event column, in full
    notices: list[Message]


class _Events(NamedTuple):
    column: Column
    values: Floats  # 1, 0 or NaN
    coding: EventCoding


class _Ends(NamedTuple):
    onset: Ages
    last: Ages  # of those without an onset. It may be the same
    seen: Flags

    @property
    def ages(self) -> Floats:
        return np.where(self.seen, self.onset.values, self.last.values)


def read_outcome(table: Table, roles: Roles, sieve: Sieve) -> OutcomeReading:
    """Rows that have no outcome are dropped from `sieve`."""
    if not (roles.onset_age or roles.time):
        raise Refusal("no_onset_column", "Choose the column that holds the age at onset.")
    if roles.onset_age and roles.time:
        raise Refusal(
            "age_and_time", "Choose either an onset age or a length of follow-up, not both."
        )
    events = _read_event_column(table, roles)
    if roles.exam_age:
        clock = Clock.of(table, roles.exam_age, roles.exam_date)
        outcome, notices = _from_exam(clock, roles, events, sieve)
    else:
        outcome, notices = _from_birth(table, roles, events, sieve)
    return OutcomeReading(outcome, events.coding if events else None, notices)


def _read_event_column(table: Table, roles: Roles) -> _Events | None:
    if roles.event is None:
        return None
    found = event_values(table[roles.event])
    coding = settled_coding(found, roles.event_coding)
    return _Events(table[roles.event], read_events(found, coding), coding)


def _from_birth(table: Table, roles: Roles, events: _Events | None, sieve: Sieve) -> Dating:
    onset_column = table[roles.onset_age or ""]
    refuse_duration_as_age(onset_column, _ages_of_healthy(table, events))
    onset = Ages.of(onset_column)
    last = Ages.of(table[roles.last_age]) if roles.last_age else onset
    ends = _find_ends(onset, last, events, sieve)
    end = ends.ages
    sieve.drop_impossible(
        ends.seen & (end > last.values + _RECALL_SLACK),
        Message("onset_after", "onset after the age last seen"),
        onset.column,
    )
    _drop_endless(ends, sieve)
    sieve.drop_impossible(end == 0, Message("age_zero", "an age of 0"), onset.column)
    return Dating(Outcome.exact(np.zeros(len(end)), end, ends.seen), [])


def _ages_of_healthy(table: Table, events: _Events | None) -> Floats | None:
    """The ages that some other column gives the healthy. They were last seen no earlier."""
    ages = [each for each in table.columns if each.setup.meaning is Meaning.AGE]
    if events is None or not ages or ages[0].kind != Kind.NUMBER:
        return None
    return np.where(events.values == 0, ages[0].values, np.nan)


def _from_exam(clock: Clock, roles: Roles, events: _Events | None, sieve: Sieve) -> Dating:
    table = clock.table
    exam = clock.exam
    sieve.drop_bad_ages(exam.column)
    sieve.drop_impossible(np.isnan(exam.values), Message("no_exam_age", "no exam age"), exam.column)
    unit = None
    if roles.time:
        time = as_numbers(table[roles.time])
        unit = unit_of(time, exam.values, int(np.nansum(events.values)) if events else len(table))
        onset = clock.after(time, in_years(time.values, unit))
    else:
        refuse_duration_as_age(table[roles.onset_age or ""], exam.values)
        onset = clock.ages(table[roles.onset_age or ""])
    last_healthy = _last_healthy(clock, roles, unit)
    last = _last_seen(clock, roles, onset, last_healthy)
    ends = _find_ends(onset, last, events, sieve)
    _drop_endless(ends, sieve)
    outcome = _followed(exam.values, ends, sieve)
    if last_healthy:
        return date_by_last_healthy(outcome, last_healthy, roles.visit_gap, sieve)
    if roles.visit_gap is not None:
        return date_by_gap(outcome, roles.visit_gap)
    return date_by_rounds(outcome, sieve)


def _last_healthy(clock: Clock, roles: Roles, time_unit: str | None) -> Ages | None:
    """Beside a length of follow-up, it may be a length of time too."""
    if roles.last_healthy is None:
        return None
    column = clock.table[roles.last_healthy]
    if time_unit and is_a_duration(column, clock.exam.values):
        years = in_years(column.values, stated_unit(column) or time_unit)
        return clock.after(column, years)
    return clock.ages(column)


def _last_seen(clock: Clock, roles: Roles, onset: Ages, last_healthy: Ages | None) -> Ages:
    """The end of those without an onset: its own column, else the onset's, else last healthy."""
    if roles.last_age:
        return clock.ages(clock.table[roles.last_age])
    if last_healthy is None:
        return onset
    has_end = onset.column.faults != Fault.MISSING
    return last_healthy._replace(values=np.where(has_end, onset.values, last_healthy.values))


def _find_ends(onset: Ages, last: Ages, events: _Events | None, sieve: Sieve) -> _Ends:
    seen = (
        _marked_onsets(events, onset, last, sieve) if events else _aged_onsets(onset, last, sieve)
    )
    sieve.drop_bad_ages(last.column, ~seen & np.isnan(last.values))
    return _Ends(onset, last, seen)


def _marked_onsets(events: _Events, onset: Ages, last: Ages, sieve: Sieve) -> Flags:
    """Who had the onset, as an event column says."""
    seen: Flags = events.values == 1
    sieve.drop_impossible(
        np.isnan(events.values),
        Message("no_event", "onset neither marked nor ruled out"),
        events.column,
    )
    sieve.drop_impossible(
        (events.values == 0) & (onset.values < last.values),
        Message("healthy_with_onset", "marked healthy but given an onset age"),
        events.column,
    )
    sieve.drop_bad_ages(onset.column, True if last is onset else seen)
    sieve.drop_impossible(
        seen & np.isnan(onset.values),
        Message("case_without_age", "a case without an age"),
        onset.column,
    )
    return seen


def _aged_onsets(onset: Ages, last: Ages, sieve: Sieve) -> Flags:
    """Without an event column, those who have an onset age had the onset."""
    seen: Flags = onset.column.faults != Fault.MISSING
    sieve.drop_bad_ages(onset.column)
    if last is onset:
        sieve.drop_unneeded(~seen, Message("no_onset_age", "no onset age"), onset.column)
    return seen


def _drop_endless(ends: _Ends, sieve: Sieve) -> None:
    ages = ends.ages
    sieve.drop_impossible(
        ends.seen & np.isnan(ages),
        Message("case_without_age", "a case without an age"),
        ends.onset.column,
    )
    sieve.drop_impossible(
        np.isnan(ages),
        Message("no_last_age", "healthy but without an age last seen"),
        ends.last.column,
    )
    sieve.drop_impossible(
        np.isinf(ages), Message("past_any_age", "a follow-up past any age"), ends.onset.column
    )


def _followed(start: Floats, ends: _Ends, sieve: Sieve) -> Outcome:
    """The outcome of those who were healthy at the exam, and seen again."""
    seen = ends.seen
    column = ends.onset.column
    end = np.where(np.isinf(ends.ages), np.nan, ends.ages)
    wait = Outcome.exact(start, end, seen).wait
    sieve.drop_impossible(
        seen & (wait < 0), Message("onset_before", "onset before the exam"), column
    )
    sieve.drop_impossible(
        wait < 0, Message("end_before", "last seen before the exam"), ends.last.column
    )
    at_exam = seen & (wait == 0)
    if ends.onset.in_whole_years and _came_within_the_year(wait[seen & sieve.usable]):
        end = np.where(at_exam, end + _SOME_MONTHS, end)
    else:
        sieve.drop_unneeded(at_exam, Message("diagnosed_at_exam", "diagnosed on the exam day"))
    sieve.drop_unneeded(
        ~seen & (wait == 0), Message("no_follow_up", "no time of follow-up"), column
    )
    return Outcome.exact(start, end, seen)


def _came_within_the_year(waits: Floats) -> bool:
    """Whether onsets in the exam's own year of age came after it, or were found at it.

    New onsets leave about half as many there as in the next year of age. Those found at the exam
    leave far more.
    """
    same_year = int(np.sum(waits == 0))
    next_year = int(np.sum(waits == 1))
    return bool(same_year <= next_year + _STANDARD_ERRORS * (same_year + next_year) ** 0.5)

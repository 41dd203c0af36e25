"""Read each row's outcome from its columns, or find the reason why it has none."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.age_or_duration import (
    is_a_duration,
    refuse_age_as_duration,
    refuse_duration_as_age,
)
from psobp_engine.cohort.clock import Ages, Clock
from psobp_engine.cohort.durations import as_duration, unit_of
from psobp_engine.cohort.ends import drop_endless, find_ends, tells_of_an_onset
from psobp_engine.cohort.events import Events, read_event_column
from psobp_engine.cohort.exam_day import followed_from, with_rounded_waits
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.onset_dating import Dating, date_onsets
from psobp_engine.cohort.roles import EventCoding, Roles
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

# The notices that say how the outcome was read. They hold for testing a model as for training.
READING_NOTICES = (
    "event_coding",
    "dated_by_column",
    "undated_onsets",
    "dated_by_gap",
    "dated_by_rounds",
    "rounded_waits",
)
_RECALL_SLACK = 1  # years by which a recalled onset age may pass the age last seen


class OutcomeReading(NamedTuple):
    outcome: Outcome  # of every row, usable or not
    coding: EventCoding | None  # of the event column, in full
    notices: list[Message]


def read_outcome(table: Table, roles: Roles, sieve: Sieve) -> OutcomeReading:
    """Rows that have no outcome are dropped from `sieve`."""
    if not (roles.onset_age or roles.time):
        raise Refusal("no_onset_column", "Choose the column that holds the age at onset.")
    if roles.onset_age and roles.time:
        raise Refusal(
            "age_and_time", "Choose either an onset age or a length of follow-up, not both."
        )
    events = read_event_column(table[roles.event], roles.event_coding) if roles.event else None
    if roles.exam_age:
        clock = Clock.of(table, roles.exam_age, roles.exam_date)
        dating = _from_exam(clock, roles, events, sieve)
    else:
        dating = Dating(_from_birth(table, roles, events, sieve), [])
    if events is None:
        return OutcomeReading(dating.outcome, None, dating.notices)
    return OutcomeReading(dating.outcome, events.coding, [*events.notices, *dating.notices])


def _from_birth(table: Table, roles: Roles, events: Events | None, sieve: Sieve) -> Outcome:
    onset_column = table[roles.onset_age or ""]
    refuse_duration_as_age(onset_column, _ages_of_healthy(table, events))
    onset = Ages.of(onset_column)
    last = onset
    if roles.last_age:
        refuse_duration_as_age(table[roles.last_age], None)
        last = Ages.of(table[roles.last_age])
    ends = find_ends(onset, last, events, sieve)
    end = ends.ages
    sieve.drop_impossible(
        ends.seen & (end > last.values + _RECALL_SLACK),
        Message("onset_after", "onset after the age last seen"),
        onset.column,
    )
    drop_endless(ends, sieve)
    sieve.drop_impossible(end == 0, Message("age_zero", "an age of 0"), onset.column)
    return Outcome.exact(np.zeros(len(end)), end, ends.seen)


def _ages_of_healthy(table: Table, events: Events | None) -> Floats | None:
    """The ages that some other column gives the healthy. They were last seen no earlier."""
    ages = [each for each in table.columns if each.setup.meaning is Meaning.AGE]
    if events is None or not ages or ages[0].kind != Kind.NUMBER:
        return None
    return np.where(events.values == 0, ages[0].values, np.nan)


def _from_exam(clock: Clock, roles: Roles, events: Events | None, sieve: Sieve) -> Dating:
    table = clock.table
    exam = clock.exam
    sieve.drop_bad_ages(exam.column)
    sieve.drop_impossible(np.isnan(exam.values), Message("no_exam_age", "no exam age"), exam.column)
    unit = "years"
    if roles.time:
        time = as_duration(table[roles.time])
        refuse_age_as_duration(time, exam.values)
        unit = unit_of(time, exam.values, _count_onsets(events, time.values))
        onset = clock.after(time, unit)
    else:
        refuse_duration_as_age(table[roles.onset_age or ""], exam.values)
        onset = clock.ages(table[roles.onset_age or ""])
    last_healthy = _later_ages(clock, roles.last_healthy, unit)
    last = _later_ages(clock, roles.last_age, unit) or _last_seen(onset, last_healthy)
    ends = find_ends(onset, last, events, sieve)
    drop_endless(ends, sieve)
    outcome = followed_from(exam.values, ends, sieve)
    dating = date_onsets(outcome, last_healthy, roles.visit_gap, sieve)
    return with_rounded_waits(dating, onset.step, sieve)


def _count_onsets(events: Events | None, times: Floats) -> int:
    return int(np.sum(events.values == 1 if events else ~np.isnan(times)))


def _later_ages(clock: Clock, name: str | None, usual_unit: str) -> Ages | None:
    """From a column of ages, of dates, or of time since the exam."""
    if name is None:
        return None
    column = clock.table[name]
    if not is_a_duration(column, clock.exam.values):
        return clock.ages(column)
    duration = as_duration(column)
    return clock.after(duration, duration.setup.unit or usual_unit)


def _last_seen(onset: Ages, last_healthy: Ages | None) -> Ages:
    """Without a column of its own, the end of the healthy is in the onset's, else last healthy."""
    if last_healthy is None:
        return onset
    has_end = tells_of_an_onset(onset.column)
    return last_healthy._replace(values=np.where(has_end, onset.values, last_healthy.values))

"""Read each row's outcome from its columns, or find the reason why it has none."""

import numpy as np

from psobp_engine.cohort.ages import read_ages
from psobp_engine.cohort.events import read_events
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault
from psobp_engine.tables.table import Table

_RECALL_SLACK = 1  # years by which a recalled onset age may pass the age last seen
_SOME_MONTHS = 0.5  # years: the wait for an onset in the same year of age as the exam


def read_outcome(table: Table, roles: Roles, sieve: Sieve) -> Outcome:
    """The outcome of every row. Those that have none are dropped from `sieve`."""
    if roles.onset_age is None:
        raise Refusal("no_onset_column", "Choose the column that holds the age at onset.")
    onset = read_ages(table[roles.onset_age])
    last = read_ages(table[roles.last_age]) if roles.last_age else onset
    if roles.event:
        seen = _marked_onsets(table[roles.event], onset, last, sieve)
    else:
        seen = _aged_onsets(onset, last, sieve)
    sieve.drop_bad_ages(last, ~seen)
    end = np.where(seen, onset.values, last.values)
    if roles.exam_age:
        outcome = _from_exam(read_ages(table[roles.exam_age]), onset, last, seen, end, sieve)
    else:
        outcome = _from_birth(onset, last, seen, end, sieve)
    sieve.drop_impossible(outcome.end == 0, Message("age_zero", "an age of 0"), onset)
    return outcome


def _marked_onsets(event: Column, onset: Column, last: Column, sieve: Sieve) -> Flags:
    """Who had the onset, as an event column says."""
    events = read_events(event)
    seen: Flags = events == 1
    sieve.drop_impossible(
        np.isnan(events), Message("no_event", "onset neither marked nor ruled out"), event
    )
    sieve.drop_impossible(
        (events == 0) & (onset.values < last.values),
        Message("healthy_with_onset", "marked healthy but given an onset age"),
        event,
    )
    sieve.drop_bad_ages(onset, True if last is onset else seen)
    sieve.drop_impossible(
        seen & np.isnan(onset.values), Message("case_without_age", "a case without an age"), onset
    )
    return seen


def _aged_onsets(onset: Column, last: Column, sieve: Sieve) -> Flags:
    """Without an event column, those who have an onset age had the onset."""
    seen: Flags = onset.faults != Fault.MISSING
    sieve.drop_bad_ages(onset)
    if last is onset:
        sieve.drop_unneeded(~seen, Message("no_onset_age", "no onset age"), onset)
    return seen


def _from_birth(onset: Column, last: Column, seen: Flags, end: Floats, sieve: Sieve) -> Outcome:
    sieve.drop_impossible(
        seen & (end > last.values + _RECALL_SLACK),
        Message("onset_after", "onset after the age last seen"),
        onset,
    )
    _drop_endless(end, last, sieve)
    return Outcome(start=np.zeros(len(end)), end=end, seen=seen)


def _from_exam(
    exam: Column, onset: Column, last: Column, seen: Flags, end: Floats, sieve: Sieve
) -> Outcome:
    start = exam.values
    _drop_endless(end, last, sieve)
    sieve.drop_bad_ages(exam)
    sieve.drop_impossible(np.isnan(start), Message("no_exam_age", "no exam age"), exam)
    sieve.drop_impossible(
        seen & (end < start), Message("onset_before", "onset before the exam"), onset
    )
    sieve.drop_impossible(end < start, Message("end_before", "last seen before the exam"), last)
    in_whole_years = (end[sieve.usable] % 1 == 0).all()
    if in_whole_years:
        end = np.where(seen & (end == start), end + _SOME_MONTHS, end)
    sieve.drop_impossible(end == start, Message("no_follow_up", "no time of follow-up"), onset)
    return Outcome(start=start, end=end, seen=seen)


def _drop_endless(end: Floats, last: Column, sieve: Sieve) -> None:
    sieve.drop_impossible(
        np.isnan(end), Message("no_last_age", "healthy but without an age last seen"), last
    )

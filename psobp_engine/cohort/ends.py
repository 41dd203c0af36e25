"""Who had the onset, and at what age each person's time ends."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.clock import Ages
from psobp_engine.cohort.events import Events
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault
from psobp_engine.tables.values.vocabulary import NO, UNSURE


class Ends(NamedTuple):
    onset: Ages
    last: Ages  # of those without an onset. It may be the same
    seen: Flags

    @property
    def ages(self) -> Floats:
        return np.where(self.seen, self.onset.values, self.last.values)


def find_ends(onset: Ages, last: Ages, events: Events | None, sieve: Sieve) -> Ends:
    if events:
        seen = _marked_onsets(events, onset, last, sieve)
    else:
        seen = _aged_onsets(onset, last, sieve)
    sieve.drop_bad_ages(last.column, ~seen & np.isnan(last.values))
    return Ends(onset, last, seen)


def tells_of_an_onset(onset_column: Column) -> Flags:
    """An age does, and so does "unknown". A blank does not, nor does a word such as "none"."""
    reading = onset_column.reading
    tells: Flags = reading.faults != Fault.MISSING
    for code in np.flatnonzero(reading.faults != Fault.NONE).tolist():
        text = fold(str(onset_column.cells.texts[code]))
        if text in UNSURE:
            tells[code] = True
        elif text in NO:
            tells[code] = False
    return tells[onset_column.cells.codes]


def drop_endless(ends: Ends, sieve: Sieve) -> None:
    ages = ends.ages
    _drop_cases_without_age(ends.seen, ends.onset, sieve)
    sieve.drop_impossible(
        np.isnan(ages),
        Message("no_last_age", "healthy but without an age last seen"),
        ends.last.column,
    )
    sieve.drop_impossible(
        np.isinf(ages), Message("past_any_age", "a follow-up past any age"), ends.onset.column
    )


def _marked_onsets(events: Events, onset: Ages, last: Ages, sieve: Sieve) -> Flags:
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
    _drop_cases_without_age(seen, onset, sieve)
    return seen


def _aged_onsets(onset: Ages, last: Ages, sieve: Sieve) -> Flags:
    """Without an event column, those who have an onset age had the onset."""
    seen = tells_of_an_onset(onset.column)
    sieve.drop_bad_ages(onset.column, seen)
    if last is onset:
        has_no_age = ~seen | (onset.column.faults == Fault.MISSING)
        sieve.drop_unneeded(has_no_age, Message("no_onset_age", "no onset age"), onset.column)
    return seen


def _drop_cases_without_age(seen: Flags, onset: Ages, sieve: Sieve) -> None:
    sieve.drop_impossible(
        seen & np.isnan(onset.values),
        Message("case_without_age", "a case without an age"),
        onset.column,
    )

"""Each row as (start age, end age, onset seen), or the reason why it cannot be."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.roles import Roles, Study, read_events
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.units import factor

OLDEST = 120.0


@dataclass(frozen=True)
class Outcome:
    study: Study
    start: Floats  # the exam age in a follow-up table, else 0
    end: Floats
    seen: Flags

    @property
    def wait(self) -> Floats:
        return self.end - self.start

    def __len__(self) -> int:
        return len(self.end)

    def take(self, rows: Ints | Flags) -> "Outcome":
        return Outcome(self.study, self.start[rows], self.end[rows], self.seen[rows])


@dataclass(frozen=True)
class Exclusion:
    reason: Message
    rows: Ints
    column: str | None
    impossible: bool  # a mistake in the data, as opposed to a row that this study has no use for


def read_ages(column: Column) -> Column:
    """The column as ages in years, whatever it was set up as."""
    if column.kind == Kind.DATE:
        raise Refusal(
            "date_for_age",
            "{column} holds dates, not ages. Derive an age from two dates, in the Data step or "
            "with --derive.",
            column=column.name,
        )
    if column.kind != Kind.NUMBER:
        column = infer_column(column.name, column.cells, Kind.NUMBER)
    setup = column.setup
    if factor(setup.unit, "years") not in (None, 1.0) and setup.spelling.bare_unit == "":
        setup = setup.but(unit="years", spelling=setup.spelling.but(bare_unit=setup.unit))
    setup = setup.but(low=max(setup.low or 0.0, 0.0), high=min(setup.high or OLDEST, OLDEST))
    ages = column if setup == column.setup else Column(setup, column.cells)
    require_settled([ages])
    return ages


class _Sieve:
    """Gives each excluded row the first reason that applies to it."""

    def __init__(self, rows: int) -> None:
        self.usable = np.ones(rows, bool)
        self.exclusions: list[Exclusion] = []

    def drop(
        self, where: Flags, reason: Message, column: Column | None, wrong: bool = True
    ) -> None:
        if len(rows := np.flatnonzero(where & self.usable)):
            self.usable[rows] = False
            self.exclusions.append(Exclusion(reason, rows, column.name if column else None, wrong))

    def drop_bad_ages(self, ages: Column, needed: Flags) -> None:
        for fault in (Fault.UNREADABLE, Fault.IMPLAUSIBLE):
            bad = needed & self.usable & (ages.faults == fault)
            values = {"column": ages.name, "text": ages.cells[int(bad.argmax())][:40]}
            reason = Message("text_for_age", "text such as “{text}” in {column}", **values)
            if fault == Fault.IMPLAUSIBLE:
                reason = Message(
                    "impossible_age", "an impossible age such as {text} in {column}", **values
                )
            self.drop(bad, reason, ages)


def read_outcome(table: Table, roles: Roles) -> tuple[Outcome, Flags, list[Exclusion]]:
    """Every row's outcome, which rows are usable, and why the others are not."""
    if roles.onset_age is None:
        raise Refusal("no_onset_column", "Choose the column that holds the age at onset.")
    sieve, everyone = _Sieve(len(table)), np.ones(len(table), bool)
    sieve.drop(table.left_out, Message("left_out", "left out by you"), None, wrong=False)
    onset = read_ages(table[roles.onset_age])
    end, seen = onset.values, onset.faults != Fault.MISSING
    if roles.event:
        event = table[roles.event]
        events = read_events(event)
        sieve.drop(
            np.isnan(events), Message("no_event", "onset neither marked nor ruled out"), event
        )
        if roles.last_age:
            late = (events == 0) & (end < read_ages(table[roles.last_age]).values)
            sieve.drop(
                late, Message("healthy_with_onset", "marked healthy but given an onset age"), event
            )
        seen = events == 1
    sieve.drop_bad_ages(onset, seen if roles.last_age else everyone)
    if roles.event:
        sieve.drop(
            seen & np.isnan(end), Message("case_without_age", "a case without an age"), onset
        )
    elif not roles.last_age:
        sieve.drop(~seen, Message("no_onset_age", "no onset age"), onset, wrong=False)
    last = read_ages(table[roles.last_age]) if roles.last_age else onset
    sieve.drop_bad_ages(last, ~seen)
    if roles.study == Study.SURVEY:
        sieve.drop(
            seen & (end > last.values + 1),
            Message("onset_after", "onset after the age last seen"),
            onset,
        )
    end = np.where(seen, end, last.values)
    sieve.drop(np.isnan(end), Message("no_last_age", "healthy but without an age last seen"), last)
    start = np.zeros(len(table))
    if roles.exam_age:
        exam = read_ages(table[roles.exam_age])
        start = exam.values
        sieve.drop_bad_ages(exam, everyone)
        sieve.drop(np.isnan(start), Message("no_exam_age", "no exam age"), exam)
        sieve.drop(seen & (end < start), Message("onset_before", "onset before the exam"), onset)
        sieve.drop(end < start, Message("end_before", "last seen before the exam"), last)
        if (end[sieve.usable] % 1 == 0).all():  # in whole years, a wait of 0 is some months
            end = np.where(seen & (end == start), end + 0.5, end)
        sieve.drop(end == start, Message("no_follow_up", "no time of follow-up"), onset)
    sieve.drop(end == 0, Message("age_zero", "an age of 0"), onset)
    return Outcome(roles.study, start, end, seen), sieve.usable, sieve.exclusions

"""The rows and attributes that take part, with an account of all that do not."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from psobp_engine.cohort.outcome import Exclusion, Outcome, read_ages, read_outcome
from psobp_engine.cohort.roles import OUTCOME_ROLES, Roles, Study, propose_roles, read_events
from psobp_engine.cohort.screening import leak, uninformative, unusable
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.problems import describe_cell, require_settled
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.table import Table, same_rows

MIN_PEOPLE = 20
MIN_ONSETS = 15
MAX_ATTRIBUTES = 500


@dataclass(frozen=True)
class People:
    """What fitting needs. A category's value is its level's position; a gap is NaN."""

    attributes: tuple[ColumnSetup, ...]
    values: Floats
    outcome: Outcome
    person: Ints
    rows: Ints  # in the table

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def names(self) -> list[str]:
        return [attribute.name for attribute in self.attributes]

    @property
    def distinct(self) -> int:
        """How many different people there are. `np.unique` would hold the GIL."""
        return int(np.count_nonzero(np.bincount(self.person)))

    def take(self, rows: Ints | Flags) -> "People":
        parts = self.values[rows], self.outcome.take(rows), self.person[rows], self.rows[rows]
        return People(self.attributes, *parts)

    def with_attributes(self, chosen: Sequence[int]) -> "People":
        attributes = tuple(self.attributes[at] for at in chosen)
        return replace(self, attributes=attributes, values=self.values[:, list(chosen)])


@dataclass(frozen=True)
class Cohort:
    """In a follow-up table, the exam age is the last attribute."""

    table: Table
    roles: Roles
    people: People
    exclusions: tuple[Exclusion, ...]
    left_out: Mapping[str, Message]  # columns that are not attributes, and why
    notices: tuple[Message, ...]

    @property
    def account(self) -> Message:
        parts = [Message("used", "{n:,} used", n=len(self.people))] + [
            Message("excluded", "{n:,} with {reason}", n=len(e.rows), reason=e.reason)
            if e.column
            else Message("count", "{n:,} {reason}", n=len(e.rows), reason=e.reason)
            for e in self.exclusions
        ]
        return Message("account", "{n:,} {n:row|rows}: {parts}", n=len(self.table), parts=parts)

    @property
    def story(self) -> tuple[Message, ...]:
        """The account, then the impossible rows, the columns left out and all other notices."""
        impossible = [
            Message(
                "impossible_rows",
                "Not used, with {reason}: {n:row|rows} {rows}.",
                reason=e.reason,
                n=len(e.rows),
                rows=self.table.source_rows[e.rows[:20]].tolist(),
            )
            for e in self.exclusions
            if e.impossible
        ]
        columns = [
            Message(
                "column_left_out", "{name} is not an attribute: {reason}.", name=name, reason=reason
            )
            for name, reason in self.left_out.items()
        ]
        return (self.account, *self.table.notes, *impossible, *columns, *self.notices)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever anything that training reads does."""
        people, outcome = self.people, self.people.outcome
        digest = hashlib.sha256(outcome.study.encode())
        for setup in people.attributes:
            digest.update(
                setup.model_dump_json(include={"name", "label", "unit", "levels"}).encode()
            )
        for array in (
            *people.values.T,
            outcome.start,
            outcome.end,
            outcome.seen,
            people.person,
            people.rows,
        ):
            digest.update(np.ascontiguousarray(array, np.float64).data)
        return digest.hexdigest()


def build_cohort(table: Table, roles: Roles) -> Cohort:
    for name in (*(getattr(roles, role) for role in OUTCOME_ROLES), *roles.used):
        if name:
            table[name]
    roles = roles.within(table)
    outcome, usable, exclusions = read_outcome(table, roles)
    left_out: dict[str, Message] = {}
    notices = list(_wasted_rows(table, roles, exclusions))
    columns = []
    for column in table.columns:
        if roles.role_of(column.name):
            continue
        if column.name in roles.unused:
            left_out[column.name] = Message("unused", "you left it out")
        elif reason := _objection(column, outcome, usable, column.name in roles.used, notices):
            left_out[column.name] = reason
        else:
            columns.append(column)
    if roles.exam_age:
        columns.append(read_ages(table[roles.exam_age]))
    rows = np.flatnonzero(usable)
    people = People(
        tuple(c.setup.but(levels=c.levels) for c in columns),
        np.array([column.values[rows] for column in columns]).reshape(len(columns), len(rows)).T,
        outcome.take(rows),
        _persons(table, roles, notices)[rows],
        rows,
    )
    notices += [notice for column in columns for notice in _bad_cells(table, column, usable)]
    return Cohort(table, roles, people, tuple(exclusions), left_out, tuple(notices))


def require_trainable(cohort: Cohort) -> None:
    people, outcome = cohort.people, cohort.people.outcome
    require_settled(cohort.table[name] for name in people.names)
    for notice in cohort.notices:
        if notice.code == "healthy_as_cases":
            raise Refusal(notice.code, notice.template, **notice.values)
    count = people.distinct
    if len(people) >= MIN_PEOPLE and np.ptp(outcome.wait[outcome.seen].tolist() or [0, 1]) == 0:
        raise Refusal(
            "constant_target",
            "{column} is constant: every onset comes at the same time, so there is nothing to "
            "learn.",
            column=cohort.roles.onset_age,
        )
    if count < MIN_PEOPLE or outcome.seen.sum() < MIN_ONSETS:
        raise Refusal(
            "too_few",
            "Too few rows: {people} different people with {onsets} onsets, where {min_people} "
            "people and {min_onsets} onsets are needed. {account}.",
            people=count,
            onsets=int(outcome.seen.sum()),
            min_people=MIN_PEOPLE,
            min_onsets=MIN_ONSETS,
            account=cohort.account,
        )
    if outcome.study == Study.FOLLOW_UP and not (cohort.roles.event or cohort.roles.last_age):
        raise Refusal(
            "follow_up_without_healthy",
            "A follow-up table must say who stayed healthy, or its risks would be far too high. "
            "Choose the event column, or the column with the age last seen.",
        )
    if not people.attributes:
        reasons = [
            Message("because", "{name}: {why}", name=n, why=w) for n, w in cohort.left_out.items()
        ]
        raise Refusal("no_attributes", "No column can be an attribute. {reasons}", reasons=reasons)
    if len(people.attributes) > MAX_ATTRIBUTES:
        raise Refusal(
            "too_many_attributes",
            "There are {n:,} attributes. The limit is {limit}.",
            n=len(people.attributes),
            limit=MAX_ATTRIBUTES,
        )


def _objection(
    column: Column, outcome: Outcome, usable: Flags, asked_for: bool, notices: list[Message]
) -> Message | None:
    if reason := unusable(column):
        return reason
    unsettled = Fault.AMBIGUOUS in column.reading.faults  # it stays, so that its question is put
    if not unsettled and (reason := uninformative(column.values[usable])):
        return reason
    reason = None if unsettled else leak(column, outcome, usable)
    if reason and asked_for:
        text = "{column} is used as you asked, but {reason}. Accuracy will look better than it is."
        notices.append(Message("leak_used", text, column=column.name, reason=reason))
        return None
    return reason


def _persons(table: Table, roles: Roles, notices: list[Message]) -> Ints:
    """For each row, the first row of the same person. Rows alike in all but identifiers are one."""
    own = np.arange(len(table))
    named = [table[roles.person]] if roles.person else []
    if not named:
        person = same_rows([c for c in table.columns if c.kind != Kind.IDENTIFIER], len(table))
    for column in named or [c for c in table.columns if c.kind == Kind.IDENTIFIER]:
        if roles.person and column.kind != Kind.IDENTIFIER:
            column = Column(ColumnSetup(name=column.name, kind=Kind.IDENTIFIER), column.cells)
        if damaged := int(np.sum(column.faults == Fault.DAMAGED)):
            text = (
                "{column} has {n:,} damaged {n:identifier|identifiers}, rounded by a spreadsheet. "
                "Such rows are not merged into one person."
            )
            notices.append(Message("damaged_ids", text, column=column.name, n=damaged))
        groups = np.where(np.isnan(column.values), own, same_rows([column], len(table)))
        if roles.person:
            return groups
        if len(table) / 50 <= np.sum(groups == own) < len(table):
            return groups[person]
    return person


def _bad_cells(table: Table, column: Column, usable: Flags) -> list[Message]:
    rows = np.flatnonzero(usable & np.isin(column.faults, (Fault.UNREADABLE, Fault.IMPLAUSIBLE)))
    if not len(rows):
        return []
    return [
        Message(
            "bad_cells",
            "{example}. Taken as missing in {n:row|rows} {rows}.",
            example=describe_cell(column, int(rows[0])),
            n=len(rows),
            rows=table.source_rows[rows[:20]].tolist(),
        )
    ]


def _wasted_rows(table: Table, roles: Roles, exclusions: list[Exclusion]) -> list[Message]:
    if roles.study != Study.CASES:
        return []
    healthy = sum(len(e.rows) for e in exclusions if e.reason.code == "no_onset_age")
    if event := propose_roles(table, Study.SURVEY).event:
        well = (read_events(table[event]) == 0) & ~table.left_out
        healthy = int(well.sum())
        if counted := int(np.sum(well & (table[roles.onset_age or ""].faults == Fault.NONE))):
            text = (
                "{n:,} {n:row|rows} that {column} marks as healthy would count as onsets. Choose "
                "it as the event column, or leave those rows out."
            )
            return [Message("healthy_as_cases", text, n=counted, column=event)]
        text = (
            "A cases-only model wastes the {n:,} healthy {n:row|rows} and cannot give a healthy "
            "person's risk. A follow-up or survey model uses them."
        )
    else:
        text = (
            "If the {n:,} {n:row|rows} without an onset age are of healthy people, a follow-up or "
            "survey model can use them."
        )
    return [Message("healthy_wasted", text, n=healthy)] if healthy > len(table) / 20 else []

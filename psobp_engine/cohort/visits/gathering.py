"""Gather a table's rows into visits: a person's rows of one day are one visit."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.persons import count_people, person_keys
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import VisitRoles
from psobp_engine.cohort.visits.timing import PersonRows, read_times, read_visit_ages
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.table import LISTED_ROWS, Table

_A_NAME = re.compile(r"name|姓名", re.IGNORECASE)


@dataclass(frozen=True)
class Visits:
    """In order of person, then of time. Neither depends on the order of the table's rows."""

    rows: Ints  # the table's usable rows, in that order
    visit_of: Ints  # each of those rows
    person: Ints  # of each visit, numbered from 0
    age: Floats

    def __len__(self) -> int:
        return len(self.person)

    @cached_property
    def lead_rows(self) -> Ints:
        """The row of the table that stands for each visit."""
        return self.rows[_starts(self.visit_of)]

    @cached_property
    def firsts(self) -> Ints:
        """Each person's first visit."""
        return _starts(self.person)

    def mean(self, values: Floats) -> Floats:
        """Each visit's mean of a column, without its gaps."""
        values = values[self.rows]
        if len(self.rows) == len(self):
            return values
        known = ~np.isnan(values)
        totals = np.bincount(self.visit_of[known], values[known], minlength=len(self))
        counts = np.bincount(self.visit_of[known], minlength=len(self))
        return np.where(counts > 0, totals / np.maximum(counts, 1), np.nan)

    def any(self, flags: Flags) -> Flags:
        found = np.zeros(len(self), bool)
        found[self.visit_of[flags[self.rows]]] = True
        return found

    def steps(self, values: Floats) -> Floats:
        """The changes from each visit to the same person's next, where both have a value."""
        steps: Floats = np.diff(values)[np.diff(self.person) == 0]
        return steps[~np.isnan(steps)]

    def latest(self, flags: Flags) -> Ints:
        """For each visit, its person's latest flagged one up to it, or -1."""
        latest = np.maximum.accumulate(np.where(flags, np.arange(len(self)), -1))
        return np.where(latest >= self.firsts[self.person], latest, -1)

    def first_of_each(self, flags: Flags) -> Ints:
        """Each person's first flagged visit, or `len(self)`."""
        places = np.where(flags, np.arange(len(self)), len(self))
        return np.minimum.reduceat(places, self.firsts)

    def last_of_each(self, flags: Flags) -> Ints:
        """Each person's last flagged visit, or -1."""
        return np.maximum.reduceat(np.where(flags, np.arange(len(self)), -1), self.firsts)

    def of_rows(self, flags: Flags, table_rows: int) -> Flags:
        """The rows of the flagged visits."""
        spread = np.zeros(table_rows, bool)
        spread[self.rows] = flags[self.visit_of]
        return spread


@dataclass(frozen=True)
class Gathered:
    visits: Visits
    people: int  # with those who have no usable row
    notices: list[Message]


def gather_visits(table: Table, roles: Roles, visit_roles: VisitRoles, sieve: Sieve) -> Gathered:
    """Rows without a person, a time or an age are dropped from `sieve`."""
    if roles.person is None:
        raise Refusal(
            "no_visit_person",
            "Visits need a column that says whose they are. Choose it in the Data step, or give "
            "psobp the option --person.",
        )
    keys = person_keys(table[roles.person])
    everyone = count_people(table[roles.person])
    sieve.drop_impossible(
        np.isnan(keys), Message("no_person", "no identifier, or a damaged one"), table[roles.person]
    )
    times = read_times(table, visit_roles, roles.exam_age)
    sieve.drop_impossible(
        np.isnan(times.years), Message("undated_visit", "no time of visit"), times.column
    )
    rows = np.flatnonzero(sieve.usable)
    rows = rows[np.lexsort((times.years[rows], keys[rows]))]
    people = PersonRows(rows, _numbered(keys[rows]))
    ages = read_visit_ages(table, visit_roles.birth, roles.exam_age, times, people, sieve)

    rows = rows[sieve.usable[rows]]
    if not len(rows):
        reasons = [exclusion.count for exclusion in sieve.exclusions]
        raise Refusal("no_visits_left", "No row can be used as a visit: {why}.", why=reasons)
    visit_of = _numbered(keys[rows], times.years[rows])
    leads = rows[_starts(visit_of)]
    visits = Visits(rows, visit_of, person=_numbered(keys[leads]), age=ages.values[leads])
    notices = [*_name_notices(roles.person), *ages.notices, *_same_day_notices(table, visits)]
    return Gathered(visits, everyone, notices)


def _name_notices(person: str) -> list[Message]:
    if not _A_NAME.search(person):
        return []
    notice = Message(
        "named_people",
        "People are told apart by {column}, so namesakes may count as one. A patient number is "
        "safer.",
        column=person,
    )
    return [notice]


def _numbered(*sorted_keys: Floats) -> Ints:
    """Number the runs in which all the keys stay the same."""
    is_new = np.zeros(len(sorted_keys[0]), bool)
    for keys in sorted_keys:
        is_new[1:] |= keys[1:] != keys[:-1]
    return np.cumsum(is_new)


def _starts(numbers: Ints) -> Ints:
    return np.flatnonzero(np.diff(numbers, prepend=-1))


def _same_day_notices(table: Table, visits: Visits) -> list[Message]:
    repeats = np.sort(np.delete(visits.rows, _starts(visits.visit_of)))
    if not len(repeats):
        return []
    notice = Message(
        "duplicate_visits",
        "{n:,} {n:row duplicates|rows duplicate} the person and time of another ({n:row|rows} "
        "{rows}). Their readings are averaged.",
        n=len(repeats),
        rows=table.source_rows[repeats[:LISTED_ROWS]].tolist(),
    )
    return [notice]

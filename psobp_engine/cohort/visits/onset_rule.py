"""Which visits show the onset, and so what became of each person."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.visit_roles import OnsetRule, VisitRoles
from psobp_engine.cohort.visits.gathering import Visits
from psobp_engine.cohort.visits.signs import signed_visits
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import LISTED_ROWS, Table
from psobp_engine.tables.values.units import factor

_LEAST_READING = 40  # mmHg. A column whose middle value is lower is in kPa, or holds grades
_ROUNDING = 1e-9  # a mean that should equal the threshold must reach it


@dataclass(frozen=True)
class Findings:
    """What each visit recorded. Pressures are the day's means, in mmHg."""

    systolic: Floats
    diastolic: Floats
    signed: Flags  # a diagnosis or treatment
    swapped: Flags  # for each row of the table: its pressures cannot be, and count as gaps

    @property
    def has_pressure(self) -> Flags:
        return ~np.isnan(self.systolic) | ~np.isnan(self.diastolic)

    @property
    def informative(self) -> Flags:
        return self.has_pressure | self.signed

    def is_high(self, rule: OnsetRule) -> Flags:
        high_systolic = self.systolic + _ROUNDING >= rule.systolic
        return high_systolic | (self.diastolic + _ROUNDING >= rule.diastolic)


class Courses(NamedTuple):
    """Each person's visits that matter, as places among all visits."""

    first: Ints  # the first informative one. Past the last visit if there is none
    found: Ints  # that found the onset; likewise
    last_healthy: Ints  # the last informative one before that, or -1
    seen: Flags
    could_start: Flags  # for each visit: it was normal, and a later one tells what followed


def read_findings(table: Table, roles: VisitRoles, visits: Visits) -> Findings:
    if roles.systolic is None:
        raise Refusal(
            "no_systolic",
            "Visits need the systolic pressure. Choose it in the Data step, or give psobp the "
            "option --systolic.",
        )
    systolic = _in_mmhg(table, roles.systolic)
    diastolic = _in_mmhg(table, roles.diastolic)
    swapped = systolic <= diastolic
    if 2 * swapped.sum() > np.sum(~np.isnan(systolic + diastolic)):
        raise Refusal(
            "swapped_columns",
            "{systolic} is mostly below {diastolic}. Check which pressure is which.",
            systolic=roles.systolic,
            diastolic=roles.diastolic,
        )
    return Findings(
        systolic=visits.mean(np.where(swapped, np.nan, systolic)),
        diastolic=visits.mean(np.where(swapped, np.nan, diastolic)),
        signed=signed_visits(table, roles, visits),
        swapped=swapped,
    )


def swapped_notices(table: Table, findings: Findings) -> list[Message]:
    rows = np.flatnonzero(findings.swapped)
    if not len(rows):
        return []
    notice = Message(
        "swapped_readings",
        "The systolic pressure is not above the diastolic in {n:row|rows} {rows}. Both are taken "
        "as missing.",
        n=len(rows),
        rows=table.source_rows[rows[:LISTED_ROWS]].tolist(),
    )
    return [notice]


def shows_onset(visits: Visits, findings: Findings, rule: OnsetRule) -> Flags:
    """A diagnosis or treatment needs no confirmation. A confirmed pair dates from its first."""
    high = findings.is_high(rule)
    if not rule.confirmed:
        return high | findings.signed
    informative = np.flatnonzero(findings.informative)
    this = informative[:-1]
    following = informative[1:]
    is_same_person = visits.person[this] == visits.person[following]
    confirmed = np.zeros(len(visits), bool)
    confirmed[this] = is_same_person & (high | findings.signed)[following]
    return (high & confirmed) | findings.signed


def follow(visits: Visits, findings: Findings, rule: OnsetRule) -> Courses:
    """The first visit that shows the onset is the one that found it, whatever follows."""
    places = np.arange(len(visits))
    shows = shows_onset(visits, findings, rule)
    counted = findings.informative
    if rule.confirmed:
        # Nothing can confirm a last visit. To count only the normal ones would understate risk.
        is_last = places == visits.last_of_each(counted)[visits.person]
        is_first = places == visits.first_of_each(counted)[visits.person]
        counted = counted & (is_first | ~is_last)
    found = visits.first_of_each(shows & counted)
    seen = found < len(visits)
    healthy = counted & (places < found[visits.person])
    last_healthy = visits.last_of_each(healthy)
    end = np.where(seen, found, last_healthy)
    return Courses(
        first=visits.first_of_each(counted),
        found=found,
        last_healthy=last_healthy,
        seen=seen,
        could_start=healthy & ~findings.is_high(rule) & (places < end[visits.person]),
    )


def _in_mmhg(table: Table, name: str | None) -> Floats:
    if name is None:
        return np.full(len(table), np.nan)
    column = table[name]
    require_settled([column])
    values = column.values * (factor(column.setup.unit, "mmHg") or np.nan)
    known = values[~np.isnan(values)]
    if column.kind != Kind.NUMBER or not len(known) or np.median(known) < _LEAST_READING:
        raise Refusal(
            "not_pressures",
            "{column} does not hold pressures in mmHg. If they are in kPa, set its unit.",
            column=column.name,
        )
    return values

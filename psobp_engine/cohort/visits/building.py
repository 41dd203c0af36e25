"""Each normal visit that has a later one is a row of the cohort, followed from that day."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.attributes import bad_cell_notices, people_of
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.restriction import meet_all, outside_reason
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.screening import Screening, screen_columns
from psobp_engine.cohort.visit_record import Flow, VisitRecord
from psobp_engine.cohort.visit_roles import VisitRoles
from psobp_engine.cohort.visits.gathering import Visits, gather_visits
from psobp_engine.cohort.visits.hindsight import is_hindsight, require_dated_signs
from psobp_engine.cohort.visits.known import KnownTable, known_table
from psobp_engine.cohort.visits.onset_rule import (
    Courses,
    Findings,
    follow,
    read_findings,
    swapped_notices,
)
from psobp_engine.cohort.visits.readings import further_readings, with_readings_averaged
from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.records import holds_words
from psobp_engine.tables.combining.stacking import source_column
from psobp_engine.tables.meaning import HISTORY, Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

_MAY_COUNT = (Meaning.NONE, Meaning.VISIT_TIME, Meaning.DATE, Meaning.AGE)
_NEARLY_ALWAYS = 0.98  # the rest may be slips
_ENOUGH_PAIRS = 10  # of visits, below which any measurement may always rise


def build_visit_cohort(table: Table, roles: Roles, visit_roles: VisitRoles, sieve: Sieve) -> Cohort:
    table = with_readings_averaged(table, visit_roles)
    gathered = gather_visits(table, roles, visit_roles, sieve)
    visits = gathered.visits
    findings = read_findings(table, visit_roles, visits)
    require_dated_signs(table, visit_roles, visits, findings.has_pressure)
    courses = follow(visits, findings, visit_roles.rule)
    known = known_table(table, roles, visits, findings)
    is_start = courses.could_start & _is_wanted(known, roles)[visits.lead_rows]
    _drop_other_rows(sieve, visits, findings, courses)
    sieve.drop_unneeded(~visits.of_rows(is_start, len(table)), outside_reason(roles.only))

    starts = np.flatnonzero(is_start)
    rows = visits.lead_rows[starts]
    outcome = _outcome(visits, courses, starts)
    screening = _screen(table, known, roles, visits, outcome, rows)
    measured = [known.table[column.name] for column in screening.attributes]
    columns = [*measured, *_useful_history(known, rows), known.age]
    notices = [*gathered.notices, *swapped_notices(table, findings), *screening.notices]
    for column in measured:
        notices += bad_cell_notices(table, table[column.name], ~table.left_out)

    exam = visits.first_of_each(is_start)
    person_of_row = np.full(len(table), -1)
    person_of_row[visits.rows] = visits.person[visits.visit_of]
    record = VisitRecord(
        flow=_flow(gathered.people, visits, courses, is_start),
        rule=visit_roles.rule,
        rows=visits.lead_rows,
        person=visits.person,
        age=visits.age,
        systolic=findings.systolic,
        diastolic=findings.diastolic,
        signed=findings.signed,
        exam=exam,
        last_healthy=courses.last_healthy,
        found=courses.found,
        patient_column=known.patient.name,
        person_of_row=person_of_row,
    )
    people = people_of(columns, rows, outcome, visits.person[starts], roles)
    return Cohort(
        table=known.table,
        roles=roles.but(exam_age=known.age.name),
        people=people,
        exclusions=tuple(sieve.exclusions),
        left_out=screening.left_out,
        notices=(*notices, *people.pooled.values()),
        visits=record,
        doubts=tuple(screening.doubts),
    )


def _is_wanted(known: KnownTable, roles: Roles) -> Flags:
    """Someone of 75.9 is still aged 75."""
    only = [
        each.but(high=float(np.nextafter(each.high + 1, 0)))
        if each.column == known.age.name and each.high is not None and each.high.is_integer()
        else each
        for each in roles.only
    ]
    return meet_all(known.table, only)


def _outcome(visits: Visits, courses: Courses, starts: Ints) -> Outcome:
    person = visits.person[starts]
    seen = courses.seen[person]
    last_healthy = courses.last_healthy[person]
    return Outcome(
        start=visits.age[starts],
        last_healthy=visits.age[last_healthy],
        end=visits.age[np.where(seen, courses.found[person], last_healthy)],
        seen=seen,
    )


def _drop_other_rows(sieve: Sieve, visits: Visits, findings: Findings, courses: Courses) -> None:
    """Account for the rows from which no follow-up starts."""

    def drop(flagged: Flags, reason: Message) -> None:
        sieve.drop_unneeded(visits.of_rows(flagged, len(sieve.usable)), reason)

    is_lead = np.zeros(len(sieve.usable), bool)
    is_lead[visits.lead_rows] = True
    sieve.drop_unneeded(~is_lead, Message("same_visit", "merged with another of that visit"))
    drop(~findings.informative, Message("no_pressure", "without a pressure"))
    is_after = np.arange(len(visits)) >= courses.found[visits.person]
    drop(is_after, Message("after_onset_found", "at or after an onset"))
    drop(~courses.could_start, Message("only_outcome", "telling only the outcome"))


def _flow(people: int, visits: Visits, courses: Courses, is_start: Flags) -> Flow:
    nowhere = len(visits)
    is_informative = courses.first < nowhere
    had_it = is_informative & (courses.found == courses.first)
    came_back = visits.first_of_each(courses.could_start) < nowhere
    included = visits.first_of_each(is_start) < nowhere
    return Flow(
        visits=len(visits),
        people=people,
        uninformative=people - int(is_informative.sum()),
        had_it_at_first=int(had_it.sum()),
        seen_once=int(np.sum(is_informative & ~had_it & ~came_back)),
        restricted=int(np.sum(came_back & ~included)),
        included=int(included.sum()),
        onsets=int(np.sum(included & courses.seen)),
    )


def _screen(
    source: Table, known: KnownTable, roles: Roles, visits: Visits, outcome: Outcome, rows: Ints
) -> Screening:
    """Judge the source's columns on the rows from which a follow-up starts."""
    left_out = further_readings(source, roles.visits or VisitRoles())
    candidates = []
    file_names = source_column(source)
    for column in source.columns:
        if column.name in left_out or column is file_names:
            continue
        is_automatic = not roles.role_of(column.name) and column.name not in roles.used
        if column.setup.meaning in HISTORY or (is_automatic and _counts_visits(column, visits)):
            left_out[column.name] = Message("counts_visits", "it only counts visits or time")
        elif is_automatic and column.setup.meaning is Meaning.DIAGNOSIS and holds_words(column):
            left_out[column.name] = Message("diagnoses", "it holds patients' diagnoses")
        elif is_automatic and is_hindsight(column, visits):
            left_out[column.name] = Message("hindsight", "it sums up later visits too")
        else:
            candidates.append(known.table[column.name].take(rows))
    starts = Table.of(source.name, tuple(candidates))
    screening = screen_columns(starts, roles, outcome, np.ones(len(rows), bool))
    return replace(screening, left_out=left_out | screening.left_out)


def _counts_visits(column: Column, visits: Visits) -> bool:
    """Whether it rises from each visit to the next, as a wave's number or a calendar year does."""
    if column.kind not in (Kind.NUMBER, Kind.CATEGORY) or column.setup.meaning not in _MAY_COUNT:
        return False
    steps = visits.steps(column.values[visits.lead_rows])
    return len(steps) >= _ENOUGH_PAIRS and bool(np.mean(steps > 0) >= _NEARLY_ALWAYS)


def _useful_history(known: KnownTable, rows: Ints) -> list[Column]:
    """None, unless some follow-up starts from a visit that has an earlier one."""
    if not known.patient.values[rows].any():
        return []
    return [column for column in known.history if not np.isnan(column.values[rows]).all()]

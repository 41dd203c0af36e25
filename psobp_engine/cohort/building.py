"""From a table and its roles to a cohort."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.ages import read_ages
from psobp_engine.cohort.attributes import bad_cell_notices, people_of
from psobp_engine.cohort.clock import with_exam_age
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.events import plain_events, varies_among
from psobp_engine.cohort.exclusions import Exclusion, Sieve
from psobp_engine.cohort.outcome_columns import read_outcome
from psobp_engine.cohort.persons import find_persons
from psobp_engine.cohort.pressure_direction import without_misleading_pressures
from psobp_engine.cohort.proposal import find_event_column
from psobp_engine.cohort.restriction import meet_all, outside_reason
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.screening import screen_columns
from psobp_engine.cohort.visits.building import build_visit_cohort
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import MEASURED, Meaning
from psobp_engine.tables.setup import Fault
from psobp_engine.tables.table import Table

_WORTH_A_NOTICE = 0.05  # the share of a table's rows that may go unused without a word


def build_cohort(table: Table, roles: Roles) -> Cohort:
    for name in (*roles.role_by_column, *roles.used):
        table[name]  # refuses a column that the table lacks
    roles = roles.within(table)
    sieve = Sieve(len(table))
    sieve.drop_unneeded(table.left_out, Message("left_out", "left out by you"))
    if roles.visits:
        return build_visit_cohort(table, roles, roles.visits, sieve)
    _require_ages(table, roles)
    return without_misleading_pressures(_build_from_rows(*with_exam_age(table, roles), sieve))


def _require_ages(table: Table, roles: Roles) -> None:
    for name in (roles.exam_age, roles.onset_age, roles.last_age):
        if name and table[name].setup.meaning in MEASURED:
            raise Refusal(
                "not_an_age",
                "{column} is marked as a measurement, not an age. Choose another column, or change "
                "its meaning.",
                column=name,
            )


def _build_from_rows(table: Table, roles: Roles, sieve: Sieve) -> Cohort:
    """From a table in which each row holds its own outcome."""
    sieve.drop_unneeded(~meet_all(table, roles.only), outside_reason(roles.only))
    outcome, coding, reading_notices = read_outcome(table, roles, sieve)
    roles = roles.but(event_coding=coding)
    screening = screen_columns(table, roles, outcome, sieve.usable)
    columns = list(screening.attributes)
    if roles.exam_age:
        columns.append(_exam_age(table[roles.exam_age]))
    persons = find_persons(table, roles)
    rows = np.flatnonzero(sieve.usable)
    people = people_of(columns, rows, outcome.take(rows), persons.first_row[rows], roles)
    notices = [*reading_notices, *screening.notices, *persons.notices, *people.pooled.values()]
    if not roles.study.censored:
        notices = _healthy_row_notices(table, roles, sieve.exclusions) + notices
    for column in columns:
        notices += bad_cell_notices(table, column, sieve.usable)
    return Cohort(
        table=table,
        roles=roles,
        people=people,
        exclusions=tuple(sieve.exclusions),
        left_out=screening.left_out,
        notices=tuple(notices),
        doubts=(*persons.doubts, *screening.doubts),
    )


def _exam_age(column: Column) -> Column:
    ages = read_ages(column)
    return replace(ages, setup=ages.setup.but(meaning=Meaning.EXAM_AGE))


def _healthy_row_notices(table: Table, roles: Roles, exclusions: list[Exclusion]) -> list[Message]:
    """What a cases-only study would do with healthy people: waste them, or take them for cases."""
    event = find_event_column(table)
    has_onset_age = table[roles.onset_age or ""].faults == Fault.NONE
    events = plain_events(event) if event else None
    if event and events is None and varies_among(event, has_onset_age & ~table.left_out):
        return [_mixed_cases(event)]
    if event is None or events is None:
        unused = sum(len(each.rows) for each in exclusions if each.reason.code == "no_onset_age")
        notice = Message(
            "healthy_wasted",
            "If the {n:,} {n:row|rows} without an onset age are of healthy people, a follow-up or "
            "survey model can use them.",
            n=unused,
        )
    else:
        healthy = (events == 0) & ~table.left_out
        if np.any(healthy & has_onset_age):
            return [_healthy_as_cases(event, int(np.sum(healthy & has_onset_age)))]
        unused = int(healthy.sum())
        notice = Message(
            "healthy_wasted",
            "A cases-only model wastes the {n:,} healthy {n:row|rows} and cannot give a healthy "
            "person's risk. A follow-up or survey model uses them.",
            n=unused,
        )
    return [notice] if unused > _WORTH_A_NOTICE * len(table) else []


def _mixed_cases(event: Column) -> Message:
    return Message(
        "healthy_as_cases",
        "Every row with an age would count as an onset, though they differ in {column}. Choose it "
        "as the event column, or set its meaning to none.",
        column=event.name,
    )


def _healthy_as_cases(event: Column, rows: int) -> Message:
    return Message(
        "healthy_as_cases",
        "{n:,} {n:row|rows} that {column} marks as healthy would count as onsets. Choose "
        "it as the event column, or leave those rows out.",
        n=rows,
        column=event.name,
    )

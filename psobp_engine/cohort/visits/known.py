"""The table as it was known at each visit: the day's means, earlier values, age and history."""

from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.cohort.ages import OLDEST
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import PRESSURE_ROLES, VisitRoles
from psobp_engine.cohort.visits.gathering import Visits, gather_visits
from psobp_engine.cohort.visits.history import history_column, history_of
from psobp_engine.cohort.visits.onset_rule import Findings
from psobp_engine.cohort.visits.readings import with_means
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import HISTORY, Meaning
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind, Spelling
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import Table

PATIENT_LEVELS = ("first-time", "returning")
_AGE_PLACES = 2


@dataclass(frozen=True)
class KnownTable:
    """It has the source's rows. Only a visit's lead row holds all that was known at it."""

    table: Table
    age: Column
    history: tuple[Column, ...]
    patient: Column  # first-time or returning


def known_table(table: Table, roles: Roles, visits: Visits, findings: Findings) -> KnownTable:
    def at_lead_rows(values: Floats) -> Floats:
        spread = np.full(len(table), np.nan)
        spread[visits.lead_rows] = values
        return spread

    kept = [column for column in table.columns if column.setup.meaning not in HISTORY]
    wanted = ["patient", *(meaning.value for meaning in HISTORY)]
    names = distinct_names([*(column.name for column in kept), *wanted])[len(kept) :]
    patient_name, *history_names = names
    age = _age_column(table, roles, visits)
    summary = history_of(visits, findings.systolic, findings.diastolic)
    history = tuple(
        history_column(name, meaning, at_lead_rows(summary.by_meaning()[meaning]))
        for name, meaning in zip(history_names, HISTORY, strict=True)
    )
    patient = _patient_column(patient_name, at_lead_rows(summary.earlier_visits) > 0)
    columns = [
        age if column.name == age.name else _as_known(column, roles, visits, findings.swapped)
        for column in kept
    ]
    if not roles.exam_age:
        columns.append(age)
    whole = replace(table, columns=(*columns, *history, patient))
    return KnownTable(whole, age, history, patient)


def age_column_of(table: Table, roles: Roles, visit_roles: VisitRoles) -> Column:
    """The age at each visit, as the cohort will have it."""
    gathered = gather_visits(table, roles, visit_roles, Sieve(len(table)))
    return _age_column(table, roles, gathered.visits)


def _as_known(column: Column, roles: Roles, visits: Visits, swapped: Flags) -> Column:
    """A gap takes the person's latest earlier value. A pressure is the visit's own, or none."""
    role = roles.role_of(column.name)
    is_measurement = column.kind in (Kind.NUMBER, Kind.CATEGORY) and role in (None, *PRESSURE_ROLES)
    if not is_measurement or Fault.AMBIGUOUS in column.reading.faults:
        return column
    if role and column.setup.meaning is not Meaning(role):
        column = Column(column.setup.but(meaning=Meaning(role)), column.cells)
    if role and swapped.any():
        rows = np.flatnonzero(swapped)
        column = column.written(rows, Cells.repeated("", len(rows)))
    column = _with_day_merged(column, visits)
    if role:
        return column
    leads = visits.lead_rows
    has_value = ~np.isnan(column.values[leads])
    if has_value.all():
        return column
    latest = visits.latest(has_value)
    sources = np.arange(len(column.cells))
    sources[leads[latest >= 0]] = leads[latest[latest >= 0]]
    return column.take(sources)


def _with_day_merged(column: Column, visits: Visits) -> Column:
    """Of the levels on one day, the highest stands for all. Numbers are averaged."""
    if len(visits.rows) == len(visits):
        return column
    values = column.values[visits.rows]
    highest = np.fmax.reduceat(values, np.searchsorted(visits.visit_of, np.arange(len(visits))))
    is_highest = values == highest[visits.visit_of]
    sources = np.arange(len(column.cells))
    sources[visits.lead_rows[visits.visit_of[is_highest]]] = visits.rows[is_highest]
    merged = column.take(sources)
    if column.kind == Kind.CATEGORY:
        return merged
    differing = np.unique(visits.visit_of[values < highest[visits.visit_of]])
    means = visits.mean(column.values)[differing]
    return with_means(merged, visits.lead_rows[differing], means) if len(differing) else merged


def _age_column(table: Table, roles: Roles, visits: Visits) -> Column:
    ages = np.full(len(table), np.nan)
    ages[visits.rows] = visits.age[visits.visit_of]
    setup = ColumnSetup(
        name=roles.exam_age or distinct_names([*table.names, "age_at_exam"])[-1],
        kind=Kind.NUMBER,
        meaning=Meaning.EXAM_AGE,
        unit="years",
        low=0,
        high=OLDEST,
        spelling=Spelling(decimal="."),
    )
    return Column(setup, Cells.of_numbers(ages.round(_AGE_PLACES)))


def _patient_column(name: str, is_returning: Flags) -> Column:
    setup = ColumnSetup(name=name, kind=Kind.CATEGORY, levels=PATIENT_LEVELS)
    return Column(setup, Cells.coded(PATIENT_LEVELS, np.where(is_returning, 1, 0)))

"""Read a table of visits for a model, which answers once a person, as of their latest visit."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.persons import person_keys
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import SIGN_ROLES, VISIT_ROLES, VisitRoles
from psobp_engine.cohort.visits.gathering import gather_visits
from psobp_engine.cohort.visits.known import known_table
from psobp_engine.cohort.visits.onset_rule import read_findings, shows_onset
from psobp_engine.cohort.visits.proposal import holds_visits, propose_visit_roles
from psobp_engine.cohort.visits.readings import with_readings_averaged
from psobp_engine.cohort.visits.signs import holds_times, rows_with_dated_sign, rows_with_sign
from psobp_engine.model.eligibility import with_table_eligibility
from psobp_engine.model.intake import read_patients
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Notes, Patients
from psobp_engine.model.published_risks import with_parents_column
from psobp_engine.model.table_pressures import with_table_pressures
from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.recipe import apply_setups
from psobp_engine.tables.table import Table

_HAD_ONSET = Message("had_onset", "A visit already shows the onset")


@dataclass(frozen=True)
class PatientTable:
    """A row for each answer."""

    table: Table
    age: str | None = None  # the column of ages that visits gave
    reasons: Notes = field(default_factory=Notes)  # why some rows get no forecast
    pressures: VisitRoles | None = None  # the columns whose readings are still to be averaged

    def read(
        self, model: Model, current_age: str | None = None, mapping: Mapping[str, str] | None = None
    ) -> Patients:
        table = self.table
        if self.pressures:
            table = with_readings_averaged(table, self.pressures)
        patients = read_patients(model, table, current_age or self.age, mapping)
        patients = with_table_pressures(model, patients, table, mapping)
        return with_table_eligibility(model, patients.refusing(self.reasons), table)


def patient_table(
    model: Model, table: Table, are_visits: bool = False, mapping: Mapping[str, str] | None = None
) -> PatientTable:
    """Unless the table is said to hold visits, only a model that reads them looks for any."""
    if model.published:
        table = with_parents_column(table)
    if not (are_visits or model.reads_visits):
        return PatientTable(table)
    like_visits = read_like_visits(model, table, mapping)
    roles = visit_roles_like(model, like_visits, mapping)
    visit_roles = roles.visits or VisitRoles()
    if are_visits or _has_dated_people(model, like_visits, roles):
        return _latest_visits(like_visits, roles, visit_roles)
    return PatientTable(
        table, reasons=_rows_past_onset(like_visits, visit_roles), pressures=visit_roles
    )


def read_like_visits(model: Model, table: Table, mapping: Mapping[str, str] | None = None) -> Table:
    """Codes for a gap, and units, must be known before values are averaged or carried forward."""
    setups = [*model.other_columns, *(each.setup for each in model.measurements)]
    names = {name: table[column].name for name, column in (mapping or {}).items()}
    return apply_setups(table, [each.but(name=names.get(each.name, each.name)) for each in setups])


def visit_roles_like(model: Model, table: Table, mapping: Mapping[str, str] | None = None) -> Roles:
    """The model's visit roles where the table has their columns, and otherwise its own."""
    earlier = model.roles
    for name, column in (mapping or {}).items():
        earlier = earlier.renamed(name, column)
    earlier = earlier.within(table)
    roles = propose_visit_roles(table, earlier.person)
    if earlier.visits is None or roles.visits is None:
        return roles
    visits = roles.visits.but(rule=earlier.visits.rule)
    for role in VISIT_ROLES:
        visits = visits.with_column(role, getattr(earlier.visits, role) or getattr(visits, role))
    for role in SIGN_ROLES:
        for sign in getattr(earlier.visits, role):
            visits = visits.with_sign(role, sign)
    return roles.but(visits=visits, exam_age=earlier.exam_age or roles.exam_age)


def _has_dated_people(model: Model, table: Table, roles: Roles) -> bool:
    """One visit for each person still needs its age worked out from the dates."""
    if holds_visits(table):
        return True
    # Under any other identifier, a few repeats may be namesakes or a household.
    if roles.person == model.roles.person and holds_visits(table, later_share=0):
        return True
    visits = roles.visits or VisitRoles()
    return all((roles.person, visits.birth, visits.visit_date, visits.systolic))


def _rows_past_onset(table: Table, roles: VisitRoles) -> Notes:
    """Each row is a person's only visit, which may record a diagnosis or treatment already."""
    shown = rows_with_dated_sign(table, roles)
    for role in SIGN_ROLES:
        for sign in getattr(roles, role):
            column = table[sign.column]
            if not holds_times(column):
                shown |= rows_with_sign(column, sign, role)
    reasons = Notes()
    reasons.add(shown, _HAD_ONSET)
    return reasons


def _latest_visits(table: Table, roles: Roles, visit_roles: VisitRoles) -> PatientTable:
    """The latest with a pressure, if any has one. People come in the order of the table."""
    table = with_readings_averaged(table, visit_roles)
    sieve = Sieve(len(table))
    sieve.drop_unneeded(table.left_out, Message("left_out", "left out by you"))
    visits = gather_visits(table, roles, visit_roles, sieve).visits
    findings = read_findings(table, visit_roles, visits)
    known = known_table(table, roles, visits, findings)
    with_pressure = visits.last_of_each(findings.has_pressure)
    any_visit = visits.last_of_each(np.ones(len(visits), bool))
    latest = visits.lead_rows[np.where(with_pressure >= 0, with_pressure, any_visit)]
    shows = shows_onset(visits, findings, visit_roles.rule)
    shows |= visits.any(rows_with_dated_sign(table, visit_roles))
    had_onset = visits.first_of_each(shows) < len(visits)

    rows = np.sort(np.append(latest, _rows_of_others(table, roles, sieve.usable)))
    reasons = Notes()
    reasons.add(np.isin(rows, latest[had_onset]), _HAD_ONSET)
    for exclusion in sieve.exclusions:
        reason = Message("unusable_visit", "No usable visit: {reason}", reason=exclusion.reason)
        reasons.add(np.isin(rows, exclusion.rows), reason)
    columns = (each.take(rows) for each in known.table.columns if each is not known.patient)
    one_each = replace(
        table,
        columns=tuple(columns),
        source_rows=table.source_rows[rows],
        left_out=table.left_out[rows],
    )
    return PatientTable(one_each, known.age.name, reasons)


def _rows_of_others(table: Table, roles: Roles, usable: Flags) -> Ints:
    """One for each person who has no usable row, and each row that names nobody."""
    keys = person_keys(table[roles.person or ""])
    rows = np.flatnonzero(~usable & ~np.isin(keys, keys[usable]))
    return rows[np.unique(keys[rows], return_index=True, equal_nan=False)[1]]

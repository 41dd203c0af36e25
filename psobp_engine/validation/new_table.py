"""Which of the ways that a model's own table was read also hold for a new one."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.durations import as_duration, in_years, stated_unit
from psobp_engine.cohort.events import carries_over, could_hold_events
from psobp_engine.cohort.horizons import reached_by_enough
from psobp_engine.cohort.proposal import find_last_healthy_column, propose_roles
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visits.proposal import holds_visits
from psobp_engine.model.model import Model
from psobp_engine.model.visit_intake import read_like_visits, visit_roles_like
from psobp_engine.tables.column import Column
from psobp_engine.tables.recipe import apply_setups, matching_column
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.table import Table

# Units of time differ at least fourfold, so follow-ups that differ by less are in the same one.
_LIKE_FOLLOW_UP = 3


def usual_roles(model: Model, table: Table) -> Roles:
    """The model's roles, without what was particular to the table that it learnt from."""
    if model.exam_age and not _has_outcome_column(model, table):
        like_visits = read_like_visits(model, table)
        if holds_visits(like_visits):
            return visit_roles_like(model, like_visits)
    knows_outcome_columns = model.roles.onset_age or model.roles.time
    if model.roles.visits or not knows_outcome_columns:
        return propose_roles(table, model.study)
    roles = model.roles.but(horizons=(), visit_gap=None, only=(), one_row_each=False)
    time_setup = _setup_of_time(model)
    time = matching_column(table, time_setup) if time_setup else None
    if time:
        roles = roles.but(time=time.name)
    table = apply_setups(table, _shared_setups(model, table))
    present = roles.within(table)
    roles = roles.but(person=present.person, exam_date=present.exam_date)
    if not (present.onset_age or present.time):  # its outcome is laid out otherwise
        roles = roles.but(event=present.event, last_age=present.last_age)
    if roles.exam_age and not present.last_healthy:
        last_healthy = find_last_healthy_column(table)
        roles = roles.but(last_healthy=last_healthy.name if last_healthy else None)
    if not (present.event and _coding_holds(roles, table[present.event])):
        roles = roles.but(event_coding=None)
    return roles


def read_like_training(model: Model, table: Table, roles: Roles) -> Table:
    """The table with the model's set-ups for its outcome, and the ages that those derive."""
    if roles.visits:
        return read_like_visits(model, table)
    table = apply_setups(table, _shared_setups(model, table))
    time_setup = _setup_of_time(model)
    if time_setup is None or roles.time is None:
        return table
    time = table.find(roles.time)
    if time is None or time is not matching_column(table, time_setup):
        return table
    like_training = _time_like_training(time, time_setup, model.population.follow_up)
    columns = (like_training if column is time else column for column in table.columns)
    return replace(table, columns=tuple(columns))


def _has_outcome_column(model: Model, table: Table) -> bool:
    name = model.roles.onset_age or model.roles.time
    return bool(name and table.find(name))


def _setup_of_time(model: Model) -> ColumnSetup | None:
    return next((each for each in model.other_columns if each.name == model.roles.time), None)


def _shared_setups(model: Model, table: Table) -> list[ColumnSetup]:
    """Not that of a written length of follow-up, nor one that would read dates as numbers."""
    time = model.roles.time
    setups = [setup for setup in model.other_columns if setup.derived or setup.name != time]
    if model.exam_age:
        setups.append(model.exam_age.setup)
    dates = [column for column in table.columns if column.kind == Kind.DATE]
    return [
        setup
        for setup in setups
        if setup.kind == Kind.DATE or matching_column(table, setup) not in dates
    ]


def _coding_holds(roles: Roles, event: Column) -> bool:
    coding = roles.event_coding
    return coding is not None and could_hold_events(event) and carries_over(coding, event)


def _time_like_training(time: Column, earlier: ColumnSetup, follow_up: float) -> Column:
    """Bare numbers take the earlier unit only if that gives a follow-up like the model's."""
    setup = time.setup.but(
        missing_codes=time.setup.missing_codes or earlier.missing_codes,
        spelling=time.setup.spelling.but(
            decimal=time.setup.spelling.decimal or earlier.spelling.decimal
        ),
    )
    duration = as_duration(Column(setup, time.cells))
    known = duration.values[~np.isnan(duration.values)]
    if duration.setup.unit or not len(known):
        return duration
    unit = stated_unit(earlier) or "years"
    longest = reached_by_enough(in_years(known, unit))
    if follow_up / _LIKE_FOLLOW_UP <= longest <= follow_up * _LIKE_FOLLOW_UP:
        return Column(duration.setup.but(unit=unit), duration.cells)
    return duration

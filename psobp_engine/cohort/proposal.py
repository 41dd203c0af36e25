"""A first guess at the roles, from what the columns mean."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.events import holds_events, read_events
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import CASES_ONLY, FOLLOW_UP, SURVEY, Study
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

# In a follow-up the end comes after the exam; in a survey the onset comes before it.
_LATER_PER_EARLIER = 2


@dataclass(frozen=True)
class _Candidates:
    onset: Column | None
    last: Column | None
    age: Column | None
    event: Column | None


def propose_roles(table: Table, study: Study | None = None) -> Roles:
    """Roles for the given kind of study, or else for the likeliest."""
    found = _candidates(table)
    study = study or _likeliest_study(found)
    columns = {"onset_age": found.onset, "event": found.event, "last_age": found.last}
    if "exam_age" in study.roles:
        columns["exam_age"] = found.age
    else:
        columns["last_age"] = found.last or found.age
    names = {role: column.name for role, column in columns.items() if column}
    return Roles.model_validate({role: names.get(role) for role in study.roles})


def find_event_column(table: Table) -> Column | None:
    meant = (column for column in table.columns if column.setup.meaning is Meaning.EVENT)
    return next(filter(holds_events, meant), None)


def _candidates(table: Table) -> _Candidates:
    onset = _number_meaning(table, Meaning.ONSET_AGE)
    last = _number_meaning(table, Meaning.LAST_AGE)
    if onset is None:  # one column then ends everyone's time
        onset = last
        last = None
    age = _number_meaning(table, Meaning.AGE)
    return _Candidates(onset, last, age, find_event_column(table))


def _number_meaning(table: Table, meaning: Meaning) -> Column | None:
    numbers = (column for column in table.columns if column.kind == Kind.NUMBER)
    return next((column for column in numbers if column.setup.meaning is meaning), None)


def _likeliest_study(found: _Candidates) -> Study:
    if found.onset is None:
        return CASES_ONLY
    tells_who_is_healthy = found.event or found.last
    if found.age and tells_who_is_healthy and _mostly_after(found.onset, found.age):
        return FOLLOW_UP
    if found.event:
        ages_of_healthy = found.onset.values[read_events(found.event) == 0]
        if np.isfinite(ages_of_healthy).any():
            return SURVEY
    return CASES_ONLY


def _mostly_after(later: Column, earlier: Column) -> bool:
    gap = later.values - earlier.values
    return bool(np.sum(gap > 0) > _LATER_PER_EARLIER * np.sum(gap < 0))

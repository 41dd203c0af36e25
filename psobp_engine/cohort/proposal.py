"""A first guess at the roles, from what the columns mean."""

from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.durations import holds_durations
from psobp_engine.cohort.events import could_hold_events, plain_events, varies_among
from psobp_engine.cohort.persons import with_evident_person
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import CASES_ONLY, FOLLOW_UP, SURVEY, Study
from psobp_engine.cohort.visits.proposal import holds_visits, propose_visit_roles
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table

# In a follow-up the end comes after the exam; in a survey the onset comes before it.
_LATER_PER_EARLIER = 2
_NEARLY_ALL = 0.95  # the rest may be slips
_MORE_THAN_GAPS = 0.2  # the share of rows without an onset age that shows them to be healthy


class _Dates(NamedTuple):
    exam: Column | None = None
    onset: Column | None = None  # or everyone's end
    last: Column | None = None


@dataclass(frozen=True)
class _Candidates:
    onset: Column | None
    last: Column | None
    age: Column | None
    event: Column | None
    time: Column | None
    last_healthy: Column | None
    dates: _Dates


def propose_roles(table: Table, study: Study | None = None) -> Roles:
    """Roles for the given kind of study, or else for the likeliest."""
    if study is None and holds_visits(table):
        return propose_visit_roles(table)
    found = _candidates(table)
    is_first_guess = study is None  # the person does not depend on the kind of study
    study = study or _likeliest_study(found)
    columns = {"onset_age": found.onset, "event": found.event, "last_age": found.last}
    if "exam_age" in study.roles:
        columns |= _follow_up_columns(found)
    else:
        columns["last_age"] = found.last or found.age
    names = {role: column.name for role, column in columns.items() if column}
    roles = Roles.model_validate({role: names.get(role) for role in study.roles})
    return with_evident_person(table, roles) if is_first_guess else roles


def find_event_column(table: Table) -> Column | None:
    """One that marks the onset, or failing that one that marks its absence."""
    for meaning in (Meaning.EVENT, Meaning.NO_EVENT):
        for column in table.columns:
            if column.setup.meaning is meaning and could_hold_events(column):
                return column
    return None


def find_last_healthy_column(table: Table) -> Column | None:
    meant = (column for column in table.columns if column.setup.meaning is Meaning.LAST_HEALTHY)
    return next((column for column in meant if column.kind in (Kind.NUMBER, Kind.DATE)), None)


def _candidates(table: Table) -> _Candidates:
    onset = _number_meaning(table, Meaning.ONSET_AGE)
    last = _number_meaning(table, Meaning.LAST_AGE)
    if onset is None:  # one column then ends everyone's time
        onset = last
        last = None
    event = find_event_column(table)
    return _Candidates(
        onset=onset,
        last=last,
        age=_number_meaning(table, Meaning.AGE),
        event=event,
        time=_length_of_follow_up(table),
        last_healthy=find_last_healthy_column(table),
        dates=_find_dates(table, event),
    )


def _follow_up_columns(found: _Candidates) -> dict[str, Column | None]:
    """The end as an age if the table has one, else as a length of time, else as a date."""
    columns = {"exam_age": found.age, "last_healthy": found.last_healthy}
    if found.last_healthy and found.last_healthy.kind == Kind.DATE:
        columns["exam_date"] = found.dates.exam
    if found.onset:
        return columns
    if found.time or not found.dates.onset:
        return columns | {"time": found.time}
    dates = found.dates
    return columns | {"exam_date": dates.exam, "onset_age": dates.onset, "last_age": dates.last}


def _find_dates(table: Table, event: Column | None) -> _Dates:
    """Among the dates other than of birth and of the last healthy visit, the exam's is first."""
    others = (Meaning.BIRTH, Meaning.LAST_HEALTHY)
    dates = [column for column in table.columns if column.kind == Kind.DATE]
    dates = [column for column in dates if column.setup.meaning not in others]
    for exam in dates:
        later = [column for column in dates if column is not exam]
        if all(_mostly_after(column, exam) for column in later):
            return _with_later_dates(exam, later, event)
    return _Dates()


def _with_later_dates(exam: Column, later: list[Column], event: Column | None) -> _Dates:
    """One later date ends everyone's time. Of two, the onset's is filled for the cases alone."""
    if len(later) == 1:
        return _Dates(exam, onset=later[0])
    events = plain_events(event) if event else None
    if len(later) == 2 and events is not None:
        for onset, last in permutations(later):
            is_filled = onset.faults != Fault.MISSING
            if np.mean(is_filled == (events == 1)) >= _NEARLY_ALL:
                return _Dates(exam, onset, last)
    return _Dates(exam)


def _length_of_follow_up(table: Table) -> Column | None:
    """Cells such as "3 mo" are not taken for numbers until their column has this role."""
    meant = (column for column in table.columns if column.setup.meaning is Meaning.FOLLOW_UP)
    return next(filter(holds_durations, meant), None)


def _number_meaning(table: Table, meaning: Meaning) -> Column | None:
    numbers = (column for column in table.columns if column.kind == Kind.NUMBER)
    return next((column for column in numbers if column.setup.meaning is meaning), None)


def _likeliest_study(found: _Candidates) -> Study:
    if found.onset is None:
        has_end = found.time or found.dates.onset
        is_followed = has_end and (found.event or found.last_healthy)
        return FOLLOW_UP if is_followed else CASES_ONLY
    tells_who_is_healthy = found.event or found.last or found.last_healthy
    if found.age and tells_who_is_healthy and _mostly_after(found.onset, found.age):
        return FOLLOW_UP
    if found.event and _may_give_the_healthy_an_age(found.onset, found.event):
        return SURVEY
    if found.last and not found.event and _ends_those_without(found.last, found.onset):
        return SURVEY
    return CASES_ONLY


def _may_give_the_healthy_an_age(onset: Column, event: Column) -> bool:
    has_age = ~np.isnan(onset.values)
    events = plain_events(event)
    if events is None:  # its coding is still to be asked
        return varies_among(event, has_age)
    return bool(np.any(has_age & (events == 0)))


def _ends_those_without(last: Column, onset: Column) -> bool:
    """Whether many rows have an age last seen in place of an onset age."""
    healthy = (onset.faults == Fault.MISSING) & (last.faults == Fault.NONE)
    return bool(healthy.mean() > _MORE_THAN_GAPS)


def _mostly_after(later: Column, earlier: Column) -> bool:
    gap = later.values - earlier.values
    return bool(np.sum(gap > 0) > _LATER_PER_EARLIER * np.sum(gap < 0))

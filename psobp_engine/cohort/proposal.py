"""A first guess at the roles, from what the columns mean."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.events import could_hold_events, plain_events, varies_among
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
    time: Column | None
    last_healthy: Column | None
    dates: tuple[Column, Column] | None  # of the exam and of the end


def propose_roles(table: Table, study: Study | None = None) -> Roles:
    """Roles for the given kind of study, or else for the likeliest."""
    found = _candidates(table)
    study = study or _likeliest_study(found)
    columns = {"onset_age": found.onset, "event": found.event, "last_age": found.last}
    if "exam_age" in study.roles:
        columns |= _follow_up_columns(found)
    else:
        columns["last_age"] = found.last or found.age
    names = {role: column.name for role, column in columns.items() if column}
    return Roles.model_validate({role: names.get(role) for role in study.roles})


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
    return _Candidates(
        onset=onset,
        last=last,
        age=_number_meaning(table, Meaning.AGE),
        event=find_event_column(table),
        time=_number_meaning(table, Meaning.FOLLOW_UP),
        last_healthy=find_last_healthy_column(table),
        dates=_exam_and_end_dates(table),
    )


def _follow_up_columns(found: _Candidates) -> dict[str, Column | None]:
    """The end as an age if the table has one, else as a length of time, else as a date."""
    columns = {"exam_age": found.age, "last_healthy": found.last_healthy}
    if found.onset:
        return columns
    if found.time or not found.dates:
        return columns | {"time": found.time}
    exam_date, end_date = found.dates
    return columns | {"exam_date": exam_date, "onset_age": end_date}


def _exam_and_end_dates(table: Table) -> tuple[Column, Column] | None:
    """Where just two dates are left beside those of birth and of the last healthy visit."""
    others = (Meaning.BIRTH, Meaning.LAST_HEALTHY)
    dates = [column for column in table.columns if column.kind == Kind.DATE]
    dates = [column for column in dates if column.setup.meaning not in others]
    if len(dates) != 2:
        return None
    first, second = dates
    if _mostly_after(second, first):
        return first, second
    return (second, first) if _mostly_after(first, second) else None


def _number_meaning(table: Table, meaning: Meaning) -> Column | None:
    numbers = (column for column in table.columns if column.kind == Kind.NUMBER)
    return next((column for column in numbers if column.setup.meaning is meaning), None)


def _likeliest_study(found: _Candidates) -> Study:
    if found.onset is None:
        is_followed = found.event and (found.time or found.dates)
        return FOLLOW_UP if is_followed else CASES_ONLY
    tells_who_is_healthy = found.event or found.last or found.last_healthy
    if found.age and tells_who_is_healthy and _mostly_after(found.onset, found.age):
        return FOLLOW_UP
    if found.event and _may_give_the_healthy_an_age(found.onset, found.event):
        return SURVEY
    return CASES_ONLY


def _may_give_the_healthy_an_age(onset: Column, event: Column) -> bool:
    has_age = ~np.isnan(onset.values)
    events = plain_events(event)
    if events is None:  # its coding is still to be asked
        return varies_among(event, has_age)
    return bool(np.any(has_age & (events == 0)))


def _mostly_after(later: Column, earlier: Column) -> bool:
    gap = later.values - earlier.values
    return bool(np.sum(gap > 0) > _LATER_PER_EARLIER * np.sum(gap < 0))

"""Whether a table holds visits, and a first guess at their roles."""

import re

import numpy as np

from psobp_engine.cohort.identity import MAX_ROWS_A_PERSON, mixes_people
from psobp_engine.cohort.persons import count_people
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import Sign, VisitRoles
from psobp_engine.cohort.visits.signs import ever_names_it, holds_times
from psobp_engine.cohort.visits.timing import holds_months
from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.records import holds_words
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table, same_rows
from psobp_engine.tables.values.clinical_words import (
    asks_about_hypertension,
    asks_if_diagnosed,
    asks_if_treated,
    dates_a_sign,
    is_about_pressure,
    lists_illnesses,
    lists_medicines,
)

_OF_AN_OUTCOME = (Meaning.ONSET_AGE, Meaning.LAST_AGE, Meaning.LAST_HEALTHY)
_NOT_OF_THE_VISIT = (Meaning.BIRTH, Meaning.DIAGNOSIS, Meaning.TREATMENT, *_OF_AN_OUTCOME)
_MORE_THAN_SLIPS = 0.05  # the share of rows that must be someone's later visit
_ENOUGH_VISITS = 10  # later ones, among which an age or an answer should change for somebody
_AT_THE_START = re.compile(r"base|entry|first|enrol|基线|入组|首次")


def holds_visits(table: Table, later_share: float = _MORE_THAN_SLIPS) -> bool:
    """Whether people come at several times, with a pressure, and no column gives the outcome."""
    meanings = {column.setup.meaning for column in table.columns}
    if Meaning.SYSTOLIC not in meanings or meanings & set(_OF_AN_OUTCOME):
        return False
    person = _person(table)
    time = (_visit_date(table, person) or _meant(table, Meaning.AGE)) if person else None
    if person is None or time is None:
        return False
    return _later_visits(table, person, time) > later_share * len(table)


def propose_visit_roles(table: Table, person_name: str | None = None) -> Roles:
    """Roles that cannot be guessed are left empty."""
    person = table[person_name] if person_name else _person(table)
    date = _visit_date(table, person)
    is_a_year = date is not None and date.kind == Kind.NUMBER
    others = [each for each in table.columns if each not in (person, date)]
    treated = [each for each in others if _is_treatment(each)]
    diagnosed = [
        each
        for each in others
        if _is_diagnosis(each) or (each not in treated and _records_it(each, table, person))
    ]
    visits = VisitRoles(
        visit_date=_name(date),
        visit_month=_name(_meant(table, Meaning.VISIT_MONTH)) if is_a_year else None,
        birth=_name(_meant(table, Meaning.BIRTH)),
        systolic=_name(_meant(table, Meaning.SYSTOLIC)),
        diastolic=_name(_meant(table, Meaning.DIASTOLIC)),
        diagnosed=tuple(Sign(column=each.name) for each in diagnosed),
        treated=tuple(Sign(column=each.name) for each in treated),
    )
    age = _meant(table, Meaning.EXAM_AGE) or _meant(table, Meaning.AGE)
    if age and person and date and not visits.birth and _may_be_todays(age, table, person, date):
        age = None
    return Roles(person=_name(person), exam_age=_name(age), visits=visits)


def _may_be_todays(age: Column, table: Table, person: Column, date: Column) -> bool:
    """An age that stays the same over the visits may be the age on the day of the export."""
    if _AT_THE_START.search(fold(age.name)):
        return False
    has_age = ~np.isnan(age.values)
    aged = Table.of(table.name, (person.take(has_age), date.take(has_age)))
    came_back = _later_visits(aged, *aged.columns) >= _ENOUGH_VISITS
    return came_back and _later_visits(table, person, age) == 0


def _person(table: Table) -> Column | None:
    """The identifier that tells most people apart, though it repeats. Namesakes share a name."""
    identifiers = [column for column in table.columns if column.kind == Kind.IDENTIFIER]
    counts = {column: count_people(column) for column in identifiers}
    fewest = len(table) / MAX_ROWS_A_PERSON
    plausible = [column for column in identifiers if counts[column] >= fewest]
    repeating = [column for column in plausible if _repeats(column, counts[column])]
    groups = [column for column in repeating if mixes_people(column, table)]
    plausible = [column for column in plausible if column not in groups]
    repeating = [column for column in repeating if column not in groups]
    return max(repeating or plausible, key=counts.__getitem__, default=None)


def _repeats(column: Column, distinct: int) -> bool:
    """A visit's own number repeats only in rows that were entered twice."""
    filled = np.sum(~np.isnan(column.values))
    return bool(filled - distinct > _MORE_THAN_SLIPS * filled)


def _visit_date(table: Table, person: Column | None) -> Column | None:
    """Of the columns that tell a time, the one that tells most of a person's rows apart."""
    times = [column for column in table.columns if _tells_a_time(column)]
    if person is None or len(times) < 2:
        return next(iter(times), None)
    times.sort(key=lambda column: column.kind != Kind.DATE)  # a date wins a tie
    return max(times, key=lambda column: _later_visits(table, person, column))


def _tells_a_time(column: Column) -> bool:
    meaning = column.setup.meaning
    if dates_a_sign(column.name):
        return False
    if column.kind == Kind.DATE:
        return meaning not in _NOT_OF_THE_VISIT
    if meaning is Meaning.FOLLOW_UP:  # the time of a visit, unlike a follow-up's length, can be 0
        return column.kind == Kind.NUMBER and np.mean(column.values == 0) > _MORE_THAN_SLIPS
    if meaning not in (Meaning.VISIT_TIME, Meaning.DATE):
        return False
    return column.kind == Kind.NUMBER or holds_months(column)


def _later_visits(table: Table, person: Column, time: Column) -> int:
    """How many rows are at a new time for someone who was seen already."""
    rows = np.arange(len(table))
    is_known = ~np.isnan(time.values)
    visits = np.sum(is_known & (same_rows([person, time], len(table)) == rows))
    return int(visits) - count_people(person.take(is_known))


def _is_diagnosis(column: Column) -> bool:
    if asks_if_diagnosed(column.name):
        return True
    if _holds_names(column) and lists_illnesses(column.name) and ever_names_it(column, "diagnosed"):
        return True
    is_meant = column.setup.meaning in (Meaning.DIAGNOSIS, Meaning.EVENT)
    return is_meant and _is_a_sign(column, "diagnosed")


def _is_treatment(column: Column) -> bool:
    if asks_if_treated(column.name):
        return True
    if _holds_names(column) and lists_medicines(column.name) and ever_names_it(column, "treated"):
        return True
    return column.setup.meaning is Meaning.TREATMENT and _is_a_sign(column, "treated")


def _holds_names(column: Column) -> bool:
    return column.setup.meaning is not Meaning.IDENTIFIER and holds_words(column)


def _records_it(column: Column, table: Table, person: Column | None) -> bool:
    """Whether an unusual header stands over the date of a diagnosis, or each visit's yes or no."""
    if dates_a_sign(column.name):
        return holds_times(column)
    if person is None or not asks_about_hypertension(column.name):
        return False
    if column.kind == Kind.NUMBER:
        is_an_answer = bool(np.isin(column.values[~np.isnan(column.values)], (0, 1)).all())
    else:
        is_an_answer = column.kind == Kind.CATEGORY and not holds_words(column)
    return is_an_answer and _later_visits(table, person, column) > 0


def _is_a_sign(column: Column, role: str) -> bool:
    setup = column.setup
    if column.kind == Kind.DATE:
        return False
    return is_about_pressure(f"{setup.name} {setup.label}") or ever_names_it(column, role)


def _meant(table: Table, meaning: Meaning) -> Column | None:
    """The first column of numbers or dates with this meaning."""
    meant = (each for each in table.columns if each.setup.meaning is meaning)
    readable = (Kind.NUMBER, Kind.DATE)
    return next((each for each in meant if each.kind in readable or holds_months(each)), None)


def _name(column: Column | None) -> str | None:
    return column.name if column else None

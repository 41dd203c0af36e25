"""Diagnoses and treatment, each of which shows the onset whatever the pressure."""

from collections.abc import Callable

import numpy as np

from psobp_engine.cohort.events import MAX_VALUES, coding_question, event_values
from psobp_engine.cohort.visit_roles import SIGN_ROLES, Sign, VisitRoles
from psobp_engine.cohort.visits.gathering import Visits
from psobp_engine.cohort.visits.timing import calendar_years, read_times
from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.clinical_words import (
    dates_a_sign,
    is_about_pressure,
    names_antihypertensive,
    names_hypertension,
)
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.vocabulary import BARE_ANSWERS, NO, YES, may_mark_absence

_WORDS: dict[str, Callable[[str], bool]] = {
    "diagnosed": names_hypertension,
    "treated": names_antihypertensive,
}
_STRAY_SHARE = 0.01  # of the cells: fewer odd ones among yes and no are slips, and say nothing


def signed_visits(table: Table, roles: VisitRoles, visits: Visits) -> Flags:
    """The visits that record a diagnosis or treatment, or come at or after its date."""
    signed = np.zeros(len(visits), bool)
    for role in SIGN_ROLES:
        for sign in getattr(roles, role):
            column = table[sign.column]
            if holds_times(column):
                signed |= _visits_since(column, table, roles, visits)
            else:
                signed |= visits.any(rows_with_sign(column, sign, role))
    return signed


def rows_with_dated_sign(table: Table, roles: VisitRoles) -> Flags:
    """The rows that give a date of diagnosis or treatment, even one after the last visit."""
    dated = np.zeros(len(table), bool)
    for sign in (*roles.diagnosed, *roles.treated):
        if holds_times(table[sign.column]):
            dated |= ~np.isnan(table[sign.column].values)
    return dated


def holds_times(column: Column) -> bool:
    """Whether a sign's column says when, and not whether."""
    if column.kind == Kind.DATE:
        return True
    return dates_a_sign(column.name) and calendar_years(column) is not None


def _visits_since(column: Column, table: Table, roles: VisitRoles, visits: Visits) -> Flags:
    times = read_times(table, roles, age_column=None) if roles.visit_date else None
    years = calendar_years(column)
    if times is None or years is None or not times.is_calendar:
        raise Refusal(
            "sign_without_calendar",
            "{column} holds dates, but the visits have none to compare them with. Take its role "
            'away in the Data step, or give psobp the option --diagnosed "".',
            column=column.name,
        )
    earliest = np.full(len(visits.firsts), np.inf)
    np.fmin.at(earliest, visits.person[visits.visit_of], years[visits.rows])
    return times.years[visits.lead_rows] >= earliest[visits.person]


def ever_names_it(column: Column, role: str) -> bool:
    return any(map(_WORDS[role], _keys(column).values()))


def rows_with_sign(column: Column, sign: Sign, role: str) -> Flags:
    keys = _keys(column)
    present = set(keys.values())
    if sign.values and _covers(sign, present):
        showing = {level_key(value) for value in sign.values}
        if all(key.isdecimal() for key in showing) and not may_mark_absence(column.name):
            showing |= {key for key in present & YES if not key.isdecimal()}  # another year's way
    else:
        named = set(filter(_WORDS[role], present))
        _require_plain(column, keys, named, role)
        showing = named | (present & YES)
    is_showing = np.zeros(len(column.cells.texts), bool)
    is_showing[[code for code, key in keys.items() if key in showing]] = True
    return is_showing[column.cells.codes]


def _covers(sign: Sign, present: set[str]) -> bool:
    """Whether an earlier answer still fits. Next year's file may be coded otherwise."""
    if sign.others is None:
        return True
    return present <= {level_key(value) for value in (*sign.values, *sign.others)}


def _keys(column: Column) -> dict[int, str]:
    """What each filled text says, by its code. A level that was merged says what it joined."""
    is_used = np.bincount(column.cells.codes, minlength=len(column.cells.texts)) > 0
    codes = np.flatnonzero(is_used & (column.reading.faults != Fault.MISSING)).tolist()
    merged = {level_key(spelling): level_key(level) for spelling, level in column.setup.merged}
    keys = map(level_key, column.cells.texts[codes].tolist())
    return {code: merged.get(key, key) for code, key in zip(codes, keys, strict=True)}


def _require_plain(column: Column, keys: dict[int, str], named: set[str], role: str) -> None:
    """A column is plain if it holds yes and no, or the names of illnesses or medicines."""
    present = set(keys.values())
    odd = present - YES - NO - named
    may_be_inverted = may_mark_absence(column.name) and bool(present & BARE_ANSWERS)
    is_coded = all(key.isdecimal() for key in odd)
    is_an_answer = is_coded or (is_about_pressure(column.name) and not named)
    odd_cells = np.isin(column.cells.codes, [code for code, key in keys.items() if key in odd])
    says_no = bool(present & NO)
    are_slips = not odd or (says_no and odd_cells.mean() < _STRAY_SHARE)
    is_unclear = may_be_inverted or (is_an_answer and not are_slips)
    if is_unclear and len(present) < MAX_VALUES:
        raise Refusal(
            "which_sign",
            "{question} Answer in the Data step, or give psobp the option --{role} {column}=VALUE.",
            question=coding_question(event_values(column)),
            role=role,
            column=column.name,
        )

"""Diagnoses and treatment, each of which shows the onset whatever the pressure."""

from collections.abc import Callable

import numpy as np

from psobp_engine.cohort.events import MAX_VALUES, coding_question, event_values
from psobp_engine.cohort.visit_roles import SIGN_ROLES, Sign, VisitRoles
from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.clinical_words import (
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


def signed_rows(table: Table, roles: VisitRoles) -> Flags:
    """The rows that record a diagnosis or treatment."""
    signed = np.zeros(len(table), bool)
    for role in SIGN_ROLES:
        for sign in getattr(roles, role):
            signed |= _rows_with(table[sign.column], sign, role)
    return signed


def ever_names_it(column: Column, role: str) -> bool:
    return any(map(_WORDS[role], _keys(column).values()))


def _rows_with(column: Column, sign: Sign, role: str) -> Flags:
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

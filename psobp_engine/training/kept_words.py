"""Which of a table's words a model file may keep: those that a crowd of rows shares."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from psobp_engine.cohort.extremes import CROWD
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import SIGN_ROLES, Sign
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.levels import level_key

_LONGEST_CODE = 1  # characters, as in "M" or "男". So short a text names nobody


def shared_words(column: Column, words: Iterable[str]) -> tuple[str, ...]:
    """Those of the words that are codes, or that fill a crowd of the column's cells."""
    words = tuple(words)
    if not words:
        return ()
    rows: Counter[str] = Counter()
    counts = np.bincount(column.cells.codes, minlength=len(column.cells.texts))
    for text, count in zip(column.cells.texts.tolist(), counts.tolist(), strict=True):
        rows[level_key(text)] += count
    return tuple(word for word in words if _is_code(word) or rows[level_key(word)] >= CROWD)


def _is_code(word: str) -> bool:
    return len(word) <= _LONGEST_CODE or word.lstrip("-").isdecimal()


def with_shared_spellings(setup: ColumnSetup, column: Column) -> ColumnSetup:
    """Without the merged spellings that are rare, or whose level is gone."""
    shared = shared_words(column, (spelling for spelling, _ in setup.merged))
    merged = [
        (spelling, level)
        for spelling, level in setup.merged
        if spelling in shared and level in setup.levels
    ]
    return setup.but(merged=tuple(merged))


def kept_roles(roles: Roles, table: Table) -> Roles:
    """A rare value that marks no onset is asked about again, if another table has it."""
    roles = roles.but(used=(), unused=())
    coding = roles.event_coding
    if roles.event and coding and coding.none:
        none = shared_words(table[roles.event], coding.none)
        roles = roles.but(event_coding=coding.but(none=none))
    if roles.visits:
        signs = {
            role: tuple(_kept_sign(sign, table) for sign in getattr(roles.visits, role))
            for role in SIGN_ROLES
        }
        roles = roles.but(visits=roles.visits.but(**signs))
    return roles


def _kept_sign(sign: Sign, table: Table) -> Sign:
    if sign.others is None:
        return sign
    return sign.but(others=shared_words(table[sign.column], sign.others))

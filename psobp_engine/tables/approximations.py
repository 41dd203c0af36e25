"""Say which cells were given a value that they do not quite state."""

from dataclasses import replace

import numpy as np

from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Texts, fold
from psobp_engine.tables.column import Column, in_chunks
from psobp_engine.tables.evidence import Evidence
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.dates import looks_like_month
from psobp_engine.tables.values.numbers import is_limit

_CHARACTERS_SEARCHED = 12  # a limit's sign or word starts within so many


def with_approximations_noted(table: Table) -> Table:
    """The table with a note on each column that has limits, or dates without a day."""
    notes = [note for note in map(_note_on, table.columns) if note]
    return replace(table, notes=(*table.notes, *notes))


def at_limit(column: Column) -> Flags:
    """The rows of a number column that hold a limit, such as "<0.5"."""
    limits = np.concatenate([_are_limits(chunk) for chunk in in_chunks(column.cells.texts)])
    if not limits.any():  # saves a pass over the rows
        return np.zeros(len(column.cells), bool)
    rows: Flags = limits[column.cells.codes]
    return rows


def _are_limits(texts: Texts) -> Flags:
    limits = np.zeros(len(texts), bool)
    unusual = np.flatnonzero(_have_words_or_signs(texts))
    limits[unusual] = [is_limit(fold(text)) for text in texts[unusual].tolist()]
    return limits


def _have_words_or_signs(texts: Texts) -> Flags:
    """Letters and "<" all come after "9". This is many times quicker than a search of the text."""
    code_points = texts.astype(f"U{_CHARACTERS_SEARCHED}").view(np.uint32)
    found = np.zeros(len(texts), bool)
    found[np.flatnonzero(code_points > ord("9")) // _CHARACTERS_SEARCHED] = True
    return found


def _note_on(column: Column) -> Message | None:
    if column.kind == Kind.NUMBER:
        return _limits_note(column)
    if column.kind == Kind.DATE:
        return _months_note(column)
    return None


def _limits_note(column: Column) -> Message | None:
    rows = np.flatnonzero(at_limit(column))
    if not len(rows):
        return None
    return Message(
        "at_limit",
        "{column}: a limit such as “{text}” counts as the number that it names ({n:,} "
        "{n:cell|cells}).",
        column=column.name,
        text=column.cells[rows[0]],
        n=len(rows),
    )


def _months_note(column: Column) -> Message | None:
    month = next(filter(looks_like_month, Evidence(column.cells).counts), None)
    if month is None:
        return None
    return Message(
        "mid_month",
        "{column}: a date without a day, such as “{text}”, counts as the 15th of its month.",
        column=column.name,
        text=month,
    )

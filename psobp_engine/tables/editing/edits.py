"""Edits. Each returns a new table, so undo is a list of tables.

`at` gives columns by their places in the table.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Cells, tidy, unguarded
from psobp_engine.tables.codes import may_hold_codes, with_codes, with_found_codes
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import derive
from psobp_engine.tables.editing.browsing import rows_holding
from psobp_engine.tables.editing.dependents import (
    following_rename,
    with_changed_columns,
    without_sources,
)
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.scale import with_range_of_meaning
from psobp_engine.tables.setup import ColumnSetup, Derivation, Kind
from psobp_engine.tables.sources.grid import columns_of
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import Replacement, Table, check_limits
from psobp_engine.tables.values.vocabulary import propose_meaning


def write_cells(table: Table, rows: Ints, at: Sequence[int], blocks: Sequence[Cells]) -> Table:
    """Write one block of cells into each of the columns."""
    changed = {
        place: _written(table.columns[place], rows, block)
        for place, block in zip(at, blocks, strict=True)
    }
    return with_changed_columns(table, changed)


def _written(column: Column, rows: Ints, block: Cells) -> Column:
    if column.setup.derived:
        raise Refusal(
            "derived_cell",
            "{column} is computed. Edit {sources} instead.",
            column=column.name,
            sources=column.setup.derived.sources,
        )
    if column.cells.origins and len(rows):  # a joined cell is one cell, on all its person's visits
        originals = column.cells.origins.copies_of(rows)
        copies = np.flatnonzero(originals >= 0)
        rows = np.append(rows, copies)
        block = block.take(np.append(np.arange(len(block)), originals[copies]))
    edited = column.written(rows, block)
    # An empty column is a number only for want of evidence. Its first contents decide.
    if column.kind == Kind.NUMBER and column.cells.blank().all():
        inferred = infer_column(column.name, edited.cells)
        if inferred.kind != Kind.NUMBER:
            return inferred
    return _with_new_codes(edited, block)


def _with_new_codes(edited: Column, block: Cells) -> Column:
    """A code that is typed or pasted in is found as one in the file would be."""
    if not may_hold_codes(block):
        return edited
    setup = with_codes(edited.setup, with_found_codes(edited.setup, edited.cells).found_codes)
    return edited if setup == edited.setup else Column(setup, edited.cells)


def fill(table: Table, areas: Iterable[tuple[Ints, Sequence[int]]], text: str) -> Table:
    """Write one text into every cell of each area, which is some rows of some columns."""
    for rows, at in areas:
        block = Cells.repeated(text, len(rows))
        table = write_cells(table, rows, at, [block] * len(at))
    return table


def parse_clipboard(text: str) -> list[Cells]:
    """The columns of a block copied from a spreadsheet."""
    lines = csv.reader(io.StringIO(text, newline=""), "excel-tab")
    rows = [line or [""] for line in lines]  # an empty line is one empty cell
    return [unguarded(cells) for cells in columns_of(rows)]


def paste(table: Table, rows: Ints, first: int, blocks: Sequence[Cells]) -> Table:
    """Write blocks from column `first` on, adding the rows and columns that they need."""
    extra_rows = len(blocks[0]) - len(rows)
    if extra_rows:
        rows = np.append(rows, len(table) + np.arange(extra_rows))
        table = insert_rows(table, before=len(table), count=extra_rows)
    at = range(first, first + len(blocks))
    while len(table.columns) < at.stop:
        name = distinct_names([*table.names, ""])[-1]  # as an empty header would be named
        table = add_column(table, before=len(table.columns), name=name)
    return write_cells(table, rows, at, blocks)


def replace_text(
    table: Table, at: Iterable[int], rows: Ints, old: str, new: str, whole: bool
) -> Table:
    """Replace text in these rows, whatever its letter case. Derived columns are passed over."""
    expression = re.escape(old)
    if whole:
        expression = rf"\A\s*{expression}\s*\Z"
    pattern = re.compile(expression, re.IGNORECASE)
    for place in at:
        column = table.columns[place]
        hit_rows = rows[rows_holding(column.cells, old, whole)[rows]]
        if not len(hit_rows) or column.setup.derived:
            continue
        found = column.cells.take(hit_rows).compact()
        # Through a function, so that a backslash in `new` is not taken for a group.
        texts = [pattern.sub(lambda _: new, text) for text in found.texts.tolist()]
        table = write_cells(table, hit_rows, [place], [Cells.coded(texts, found.codes)])
        # Other kinds of cell are about one patient, and must not reach a saved set-up.
        if len(rows) == len(table) and column.kind in (Kind.NUMBER, Kind.CATEGORY):
            made = Replacement(column=column.name, old=old, new=new, whole=whole)
            table = replace(table, replacements=(*table.replacements, made))
    return table


def insert_rows(table: Table, before: int, count: int) -> Table:
    """Insert blank rows."""
    check_limits(len(table) + count, len(table.columns))
    # The new rows start as copies of the first row, and are then blanked.
    copied_rows = np.insert(np.arange(len(table)), before, np.zeros(count, int))
    new_rows = np.arange(before, before + count)
    blanks = Cells.repeated("", count)
    columns = [each.take(copied_rows).written(new_rows, blanks) for each in table.columns]
    for column in columns:
        if column.cells.origins:  # `take` made them anew
            column.cells.origins.rows[new_rows] = 0
    return replace(
        table,
        columns=tuple(columns),
        source_rows=np.insert(table.source_rows, before, np.zeros(count, int)),
        left_out=np.insert(table.left_out, before, np.zeros(count, bool)),
    )


def delete_rows(table: Table, rows: Ints) -> Table:
    kept = np.ones(len(table), bool)
    kept[rows] = False
    if not kept.any():
        raise Refusal("last_row", "A table needs at least one row.")
    return replace(
        table,
        columns=tuple(column.take(kept) for column in table.columns),
        source_rows=table.source_rows[kept],
        left_out=table.left_out[kept],
    )


def leave_out(table: Table, rows: Ints, out: bool) -> Table:
    """Keep these rows out of training, or take them back."""
    left_out = table.left_out.copy()
    left_out[rows] = out
    return replace(table, left_out=left_out)


def add_column(table: Table, before: int, name: str, derivation: Derivation | None = None) -> Table:
    """Add a column that is derived from others, or else empty."""
    check_limits(len(table), len(table.columns) + 1)
    _require_free_name(table, name, owner=None)
    if derivation:
        column = derive(table, tidy(name), derivation)
    else:
        column = infer_column(tidy(name), Cells.repeated("", len(table)), Kind.NUMBER)
    return replace(table, columns=(*table.columns[:before], column, *table.columns[before:]))


def delete_columns(table: Table, at: Iterable[int]) -> Table:
    """A column derived from a deleted one keeps its values."""
    deleted = {table.columns[place].name for place in at}
    kept = [column for column in table.columns if column.name not in deleted]
    if not kept:
        raise Refusal("last_column", "A table needs at least one column.")
    return replace(table, columns=tuple(without_sources(column, deleted) for column in kept))


def set_up(table: Table, at: int, setup: ColumnSetup) -> Table:
    """Give a column another set-up, which may rename it or change its kind."""
    old = table.columns[at]
    if setup.name != old.name:
        _require_free_name(table, setup.name, owner=old)
    if setup.low is not None and setup.high is not None and setup.low > setup.high:
        raise Refusal("bad_range", "The plausible range must not end below its start.")
    setup = setup.but(name=tidy(setup.name))
    setup = setup.but(meaning=_meaning_after(old.setup, setup))
    if setup.kind != old.kind:
        setup = _inferred_afresh(setup, old.cells)
    if setup.meaning is not old.setup.meaning:
        setup = with_range_of_meaning(setup, old.setup.meaning, old.cells)
    changed = {at: Column(setup, old.cells)}
    changed.update(following_rename(table, old.name, setup.name))
    replacements = tuple(
        each.but(column=setup.name) if each.column == old.name else each
        for each in table.replacements
    )
    return with_changed_columns(replace(table, replacements=replacements), changed)


def _meaning_after(old: ColumnSetup, new: ColumnSetup) -> Meaning:
    """A new name or label that says something else brings its meaning. Otherwise it stays."""
    if new.meaning is not old.meaning:  # the user has just chosen it
        return new.meaning
    proposed = propose_meaning(new.name, new.label)
    proposed_before = propose_meaning(old.name, old.label)
    if proposed is Meaning.NONE or proposed is proposed_before:
        return old.meaning
    return proposed


def _inferred_afresh(setup: ColumnSetup, cells: Cells) -> ColumnSetup:
    """Units, levels and ranges belong to one kind. The rest carries over to another."""
    inferred = infer_column(setup.name, cells, setup.kind).setup
    settled = setup.spelling.model_dump(include={"decimal", "day_first"}, exclude_none=True)
    return inferred.but(
        spelling=inferred.spelling.but(**settled),
        meaning=setup.meaning,
        label=setup.label,
        missing_codes=setup.missing_codes,
        derived=setup.derived,
    )


def merge_levels(column: Column, levels: Sequence[str], into: str) -> ColumnSetup:
    """The set-up under which these levels count as one, in the place of the first."""
    into = tidy(into) or levels[0]

    def after_merging(level: str) -> str:
        return into if level in levels else level

    earlier = [(spelling, after_merging(level)) for spelling, level in column.setup.merged]
    added = [(level, into) for level in levels if level != into]
    remaining = dict.fromkeys(after_merging(level) for level in column.levels)
    return column.setup.but(levels=tuple(remaining), merged=(*earlier, *added))


def _require_free_name(table: Table, name: str, owner: Column | None) -> None:
    """Refuse a name that is blank, or that belongs to any column but `owner`."""
    namesake = table.find(tidy(name))
    is_taken = namesake is not None and namesake is not owner
    if is_taken or not tidy(name):
        raise Refusal(
            "bad_name", "A column needs a name of its own, and “{name}” is not one.", name=name
        )

"""Edits. Each returns a new table, so undo is a list of tables."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Cells, tidy, unguarded
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import compute, derive
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Derivation, Kind
from psobp_engine.tables.sources.grid import columns_of
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import Table, check_limits
from psobp_engine.tables.vocabulary import propose_meaning


def write_cells(table: Table, rows: Ints, at: Sequence[int], blocks: Sequence[Cells]) -> Table:
    """Write one block of cells into each of the columns numbered `at`."""
    changed = {}
    for place, block in zip(at, blocks, strict=True):
        column = table.columns[place]
        if column.setup.derived:
            raise Refusal(
                "derived_cell",
                "{column} is computed. Edit {sources} instead.",
                column=column.name,
                sources=column.setup.derived.sources,
            )
        changed[place] = column.written(rows, block)
        if column.kind == Kind.NUMBER and column.cells.blank().all():  # its first contents
            fresh = infer_column(column.name, changed[place].cells)
            changed[place] = changed[place] if fresh.kind == Kind.NUMBER else fresh
    return _with_columns(table, changed)


def fill(table: Table, areas: Iterable[tuple[Ints, Sequence[int]]], text: str) -> Table:
    for rows, at in areas:
        table = write_cells(
            table, rows, at, [Cells.coded([text], np.zeros(len(rows), int))] * len(at)
        )
    return table


def parse_clipboard(text: str) -> list[Cells]:
    """The columns of a block copied from a spreadsheet."""
    lines = csv.reader(io.StringIO(text, newline=""), "excel-tab")
    return [unguarded(cells) for cells in columns_of([line or [""] for line in lines])]


def paste(table: Table, rows: Ints, first: int, blocks: Sequence[Cells]) -> Table:
    """Write blocks from column `first` on, adding the rows and columns that they need."""
    if extra := len(blocks[0]) - len(rows):
        rows, table = (
            np.append(rows, len(table) + np.arange(extra)),
            insert_rows(table, len(table), extra),
        )
    while len(table.columns) < first + len(blocks):
        table = add_column(table, len(table.columns), distinct_names([*table.names, ""])[-1])
    return write_cells(table, rows, range(first, first + len(blocks)), blocks)


def replace_text(
    table: Table, at: Iterable[int], rows: Ints, old: str, new: str, whole: bool
) -> Table:
    """Replace text in these rows, whatever its letter case."""
    pattern = re.compile(rf"\A\s*{re.escape(old)}\s*\Z" if whole else re.escape(old), re.IGNORECASE)
    for place in at:
        column = table.columns[place]
        hit = rows[holding(column.cells, old, whole)[rows]]
        if len(hit) and not column.setup.derived:
            found = column.cells.take(hit).compact()
            texts = [pattern.sub(lambda _: new, text) for text in found.texts.tolist()]
            table = write_cells(table, hit, [place], [Cells.coded(texts, found.codes)])
    return table


def holding(cells: Cells, text: str, whole: bool = False) -> Flags:
    """The rows whose cell holds this text, whatever its letter case."""
    texts = cells.texts if text.lower() == text.upper() else np.strings.lower(cells.texts)
    found = (
        np.strings.strip(texts) == text.lower()
        if whole
        else np.strings.find(texts, text.lower()) >= 0
    )
    rows: Flags = found[cells.codes]
    return rows


def insert_rows(table: Table, before: int, count: int) -> Table:
    check_limits(len(table) + count, len(table.columns))
    order = np.insert(np.arange(len(table)), before, np.zeros(count, int))
    new, blank = np.arange(before, before + count), Cells.coded([""], np.zeros(count, int))
    return replace(
        table,
        columns=tuple(column.take(order).written(new, blank) for column in table.columns),
        source_rows=np.insert(table.source_rows, before, np.zeros(count, int)),
        left_out=np.insert(table.left_out, before, np.zeros(count, bool)),
    )


def delete_rows(table: Table, rows: Ints) -> Table:
    keep = np.ones(len(table), bool)
    keep[rows] = False
    if not keep.any():
        raise Refusal("last_row", "A table needs at least one row.")
    columns = tuple(column.take(keep) for column in table.columns)
    return replace(
        table, columns=columns, source_rows=table.source_rows[keep], left_out=table.left_out[keep]
    )


def leave_out(table: Table, rows: Ints, out: bool) -> Table:
    left_out = table.left_out.copy()
    left_out[rows] = out
    return replace(table, left_out=left_out)


def add_column(table: Table, before: int, name: str, derivation: Derivation | None = None) -> Table:
    check_limits(len(table), len(table.columns) + 1)
    name = _free_name(table, name, None)
    if derivation:
        column = derive(table, name, derivation)
    else:
        column = infer_column(name, Cells.coded([""], np.zeros(len(table), int)), Kind.NUMBER)
    return replace(table, columns=(*table.columns[:before], column, *table.columns[before:]))


def delete_columns(table: Table, at: Iterable[int]) -> Table:
    """A column derived from a deleted one keeps its values."""
    gone = {table.columns[place].name for place in at}
    columns = tuple(
        replace(column, setup=column.setup.but(derived=None))
        if column.setup.derived and gone & set(column.setup.derived.sources)
        else column
        for column in table.columns
        if column.name not in gone
    )
    if not columns:
        raise Refusal("last_column", "A table needs at least one column.")
    return replace(table, columns=columns)


def set_up(table: Table, at: int, setup: ColumnSetup) -> Table:
    old = table.columns[at]
    setup = setup.but(name=_free_name(table, setup.name, old))
    if setup.low is not None and setup.high is not None and setup.low > setup.high:
        raise Refusal("bad_range", "The plausible range must not end below its start.")
    setup = setup.but(meaning=_meaning_after(old.setup, setup))
    if setup.kind != old.kind:
        fresh = infer_column(setup.name, old.cells, setup.kind).setup
        setup = fresh.but(
            meaning=setup.meaning,
            label=setup.label,
            missing_codes=setup.missing_codes,
            derived=setup.derived,
        )
    changed = {at: Column(setup, old.cells)}
    for place, column in enumerate(table.columns):
        if (derived := column.setup.derived) and old.name in derived.sources:
            sources = tuple(setup.name if name == old.name else name for name in derived.sources)
            changed[place] = replace(
                column, setup=column.setup.but(derived=derived.but(sources=sources))
            )
    return _with_columns(table, changed)


def _meaning_after(old: ColumnSetup, new: ColumnSetup) -> Meaning:
    """A new name or label that says something else brings its meaning. Otherwise it stays."""
    proposed = propose_meaning(new.name, new.label)
    was_chosen = new.meaning is not old.meaning
    if was_chosen or proposed in (Meaning.NONE, propose_meaning(old.name, old.label)):
        return new.meaning
    return proposed


def merge_levels(column: Column, levels: Sequence[str], into: str) -> ColumnSetup:
    """The set-up under which these levels count as one, in the place of the first."""
    into = tidy(into) or levels[0]
    earlier = [(old, into if level in levels else level) for old, level in column.setup.merged]
    merged = (*earlier, *((level, into) for level in levels if level != into))
    order = dict.fromkeys(into if level in levels else level for level in column.levels)
    return column.setup.but(levels=tuple(order), merged=merged)


def _free_name(table: Table, name: str, own: Column | None) -> str:
    unchanged = own is not None and own.name == name
    if not unchanged and (not tidy(name) or table.find(tidy(name)) not in (None, own)):
        raise Refusal(
            "bad_name", "A column needs a name of its own, and “{name}” is not one.", name=name
        )
    return tidy(name)


def _with_columns(table: Table, changed: dict[int, Column]) -> Table:
    """Put these columns in, and recompute those derived from them."""
    columns = [changed.get(place, column) for place, column in enumerate(table.columns)]
    table, names = replace(table, columns=tuple(columns)), {c.name for c in changed.values()}
    stale = {
        place: Column(column.setup, compute(table, derived))
        for place, column in enumerate(columns)
        if (derived := column.setup.derived) and names & set(derived.sources)
    }
    return _with_columns(table, stale) if stale else table

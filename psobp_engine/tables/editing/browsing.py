"""Looking at a table: which rows in what order, finding text, and a column's distribution."""

import operator
import re
from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.editing.edits import holding
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

_COMPARISON = re.compile(r"(<=|>=|<|>|=) ?(-?[0-9]+(?:\.[0-9]+)?)")
_OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
}


@dataclass(frozen=True)
class Arrangement:
    """A filter is text to contain, "=text" to equal, or a comparison such as ">= 140"."""

    sort_by: str | None = None
    descending: bool = False
    filter_text: str = ""
    filter_in: str | None = None  # None: any column


def arrange(table: Table, how: Arrangement, control: Control) -> Ints:
    """The rows to show. Gaps sort last either way."""
    rows = np.arange(len(table))
    if how.filter_text.strip():
        only = table.find(how.filter_in) if how.filter_in else None
        shown = np.zeros(len(table), bool)
        for column in [only] if only else table.columns:
            control.checkpoint()
            shown |= _passes(column, how.filter_text.strip())
        rows = rows[shown]
    if how.sort_by and (sorting := table.find(how.sort_by)):
        keys = _sort_keys(sorting)[rows]
        rows = rows[np.argsort(-keys if how.descending else keys, kind="stable")]
    return rows


def _passes(column: Column, text: str) -> Flags:
    comparison = _COMPARISON.fullmatch(fold(text))
    if comparison and column.kind == Kind.NUMBER:
        return np.asarray(_OPERATORS[comparison[1]](column.values, float(comparison[2])))
    return holding(column.cells, text.removeprefix("=").strip(), whole=text.startswith("="))


def _sort_keys(column: Column) -> Floats:
    if column.kind not in (Kind.IDENTIFIER, Kind.TEXT):
        return column.values
    # Fixed-width text, unlike the cells' own, is sorted without the GIL.
    parts = np.array_split(column.cells.texts, len(column.cells.texts) // 50_000 + 1)
    width = min(max(int(np.strings.str_len(part).max(initial=1)) for part in parts), 40)
    texts = np.concatenate([part.astype(f"U{width}") for part in parts])
    order = np.argsort(texts, kind="stable")
    if np.all(np.strings.isdecimal(texts) | (texts == "")):  # so that 9 comes before 10
        order = order[np.argsort(np.strings.str_len(texts)[order], kind="stable")]
    ranks = np.empty(len(texts))
    ranks[order] = np.arange(len(texts))
    return np.where(texts == "", np.nan, ranks)[column.cells.codes]


def find_next(
    table: Table, rows: Ints, columns: list[int], text: str, whole: bool, after: tuple[int, int]
) -> tuple[int, int] | None:
    """The next (place in `rows`, column) that holds the text, reading on and then from the top."""
    found = np.zeros((len(rows), len(table.columns)), bool)
    for at in columns:
        found[:, at] = holding(table.columns[at].cells, text, whole)[rows]
    hits = np.flatnonzero(found)
    if not len(hits):
        return None
    width = len(table.columns)
    return divmod(
        int(hits[np.searchsorted(hits, after[0] * width + after[1], "right") % len(hits)]), width
    )


def histogram(values: Floats, levels: int = 0) -> tuple[Floats, Floats]:
    """Bar edges and heights: one bar a level, or about thirty for a number."""
    step = -(-len(values) // 200_000) or 1
    known = values[::step][~np.isnan(values[::step])]
    if levels:
        rows = np.bincount(known.astype(int), minlength=levels) * step
        return np.linspace(-0.5, levels - 0.5, levels + 1), rows.astype(np.float64)
    bins: int | Floats = 30
    if len(known) and not (known % 1).any():  # whole numbers get bars of whole width
        width = max(round(np.ptp(known) / 30), 1)
        bins = known.min() - 0.5 + width * np.arange(np.ptp(known) // width + 2)
    counts, edges = np.histogram(known, bins)
    return edges.astype(np.float64), np.asarray(counts * step, np.float64)

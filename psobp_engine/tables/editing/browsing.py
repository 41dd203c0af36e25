"""Looking at a table: which rows in what order, finding text, and a column's distribution."""

import math
import operator
import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import Cells, Texts, fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

_COMPARISON = re.compile(r"(?P<operator><=|>=|<|>|=) ?(?P<number>-?[0-9]+(?:\.[0-9]+)?)")
_OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
}
_TEXTS_AT_ONCE = 50_000  # numpy holds the GIL while it converts text
_SORTED_CHARACTERS = 40  # bounds the memory that one long note can take
_MOST_COUNTED_ROWS = 200_000  # more would take longer and draw the same picture
_BARS = 30  # enough to show a shape in a side panel


@dataclass(frozen=True)
class Arrangement:
    """A filter is text to contain, "=text" to equal, or a comparison such as ">= 140"."""

    sort_by: str | None = None
    descending: bool = False
    filter_text: str = ""
    filter_in: str | None = None  # None: any column


class FoundCell(NamedTuple):
    row: int  # its place among the rows that are shown
    column: int


class ColumnHistogram(NamedTuple):
    edges: Floats
    heights: Floats


def arrange(table: Table, how: Arrangement, control: Control) -> Ints:
    """The rows to show. Gaps sort last either way."""
    rows = _filtered_rows(table, how, control)
    column = table.find(how.sort_by) if how.sort_by else None
    if column is None:
        return rows
    keys = _sort_keys(column)[rows]
    if how.descending:
        keys = -keys
    return rows[np.argsort(keys, kind="stable")]


def _filtered_rows(table: Table, how: Arrangement, control: Control) -> Ints:
    text = how.filter_text.strip()
    if not text:
        return np.arange(len(table))
    chosen = table.find(how.filter_in) if how.filter_in else None
    columns = (chosen,) if chosen else table.columns
    shown = np.zeros(len(table), bool)
    for column in columns:
        control.checkpoint()
        shown |= _passes_filter(column, text)
    return np.flatnonzero(shown)


def _passes_filter(column: Column, text: str) -> Flags:
    comparison = _COMPARISON.fullmatch(fold(text))
    if comparison and column.kind == Kind.NUMBER:
        compare = _OPERATORS[comparison["operator"]]
        return np.asarray(compare(column.values, float(comparison["number"])))
    if text.startswith("="):
        return rows_holding(column.cells, text.removeprefix("=").strip(), whole=True)
    return rows_holding(column.cells, text, whole=False)


def rows_holding(cells: Cells, text: str, whole: bool) -> Flags:
    """The rows whose cell contains this text, or with `whole` equals it, in any letter case."""
    texts = cells.texts
    wanted = text.lower()
    if wanted != text.upper():  # digits and Chinese have no case, which saves this slow step
        texts = np.strings.lower(texts)
    if whole:
        equal: Flags = np.strings.strip(texts) == wanted
        return equal[cells.codes]
    containing: Flags = np.strings.find(texts, wanted) >= 0
    return containing[cells.codes]


def _sort_keys(column: Column) -> Floats:
    if column.kind in (Kind.IDENTIFIER, Kind.TEXT):  # their values are in no order
        return _ranks(column.cells.texts)[column.cells.codes]
    return column.values


def _ranks(texts: Texts) -> Floats:
    """Each text's place in sorted order; NaN if it is blank."""
    sortable = _fixed_width(texts)
    blank = sortable == ""
    order = np.argsort(sortable, kind="stable")
    if np.all(np.strings.isdecimal(sortable) | blank):  # so that 9 comes before 10
        lengths = np.strings.str_len(sortable)
        order = order[np.argsort(lengths[order], kind="stable")]
    ranks = np.empty(len(texts))
    ranks[order] = np.arange(len(texts))
    ranks[blank] = np.nan
    return ranks


def _fixed_width(texts: Texts) -> NDArray[np.str_]:
    """Fixed-width text, unlike the cells' own, is sorted without the GIL."""
    chunks = np.array_split(texts, len(texts) // _TEXTS_AT_ONCE + 1)
    longest = max(int(np.strings.str_len(chunk).max(initial=1)) for chunk in chunks)
    width = min(longest, _SORTED_CHARACTERS)
    return np.concatenate([chunk.astype(f"U{width}") for chunk in chunks])


def find_next(
    table: Table, rows: Ints, columns: list[int], text: str, whole: bool, after: tuple[int, int]
) -> FoundCell | None:
    """The next cell that holds the text, reading on from `after` and then from the top.

    `rows` are those shown, in their order. `after` is a place among them, and a column.
    """
    width = len(table.columns)
    found = np.zeros((len(rows), width), bool)
    for column in columns:
        found[:, column] = rows_holding(table.columns[column].cells, text, whole)[rows]
    hits = np.flatnonzero(found)  # cells are numbered in reading order
    if not len(hits):
        return None
    after_row, after_column = after
    following = np.searchsorted(hits, after_row * width + after_column, side="right")
    hit = int(hits[following] if following < len(hits) else hits[0])
    return FoundCell(row=hit // width, column=hit % width)


def histogram(values: Floats, levels: int = 0) -> ColumnHistogram:
    """One bar for each of a category's `levels`, or about thirty for a number.

    The heights of a long column are estimated from an even sample of its rows.
    """
    step = max(math.ceil(len(values) / _MOST_COUNTED_ROWS), 1)
    sample = values[::step]
    known = sample[~np.isnan(sample)]
    if levels:
        counts = np.bincount(known.astype(int), minlength=levels)
        edges = np.linspace(-0.5, levels - 0.5, levels + 1)
    else:
        counts, edges = np.histogram(known, _bins(known))
    return ColumnHistogram(edges.astype(np.float64), (counts * step).astype(np.float64))


def _bins(known: Floats) -> int | Floats:
    """Whole numbers get bars of whole width, or some bars would span more of them than others."""
    if not len(known) or np.any(known % 1 != 0):
        return _BARS
    span = np.ptp(known)
    width = max(round(span / _BARS), 1)
    bars = span // width + 1
    edges: Floats = known.min() - 0.5 + width * np.arange(bars + 1)
    return edges

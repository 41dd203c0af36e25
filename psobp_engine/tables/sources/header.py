"""Find a grid's header, and read the column names from it.

The rules rest on one contrast: a header holds words, and data hold values (numbers and dates).
Rows count as the grid does, and `filled` is the number of filled cells in each.
"""

from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import fold
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.values.dates import looks_like_date
from psobp_engine.tables.values.numbers import take_apart
from psobp_engine.tables.values.units import unit_named
from psobp_engine.tables.values.vocabulary import MISSING

# Titles and remarks take less than a page, so the header is among this many filled rows.
_ROWS_SEARCHED = 50
# The data's width is the median over this many last rows, which lie far from any title.
_ROWS_FOR_WIDTH = 500
# A title fills a cell or two. A row of the table fills more than this share of the data's width.
_WIDE_ROW_SHARE = 0.5
# Gaps make rows of data differ, so a row is compared with this many after it.
_ROWS_COMPARED = 5
# A header may name up to this share of its columns by a value, such as a year.
_MAX_VALUE_SHARE_IN_HEADER = 0.25
# Even a column with many gaps should show a value within this many rows below the header.
_ROWS_FOR_VALUE_COLUMNS = 10
_DASHES = frozenset("-–—")


@dataclass(frozen=True)
class Header:
    names: list[str]
    row: int
    height: int  # 2 with an underline, a row of units or a row of subheadings

    @property
    def data_start(self) -> int:
        return self.row + self.height


@dataclass(frozen=True)
class _WideRow:
    """A row near the top that is wide enough to be the header or data."""

    row: int
    texts: list[str]
    is_value: list[bool]  # for each cell
    filled: int


def is_value(text: str) -> bool:
    """Whether a cell is a number or a date, rather than words."""
    folded = fold(text)
    return take_apart(folded) is not None or looks_like_date(folded)


def find_header_row(grid: Grid, filled: Ints) -> int:
    """The first row of words that is about as wide as the data, above where the data begin."""
    wide_rows = _wide_rows(grid, filled)
    above_data = _rows_above_data(wide_rows)
    if not above_data:
        raise Refusal(
            "no_header",
            "Row {row} holds values, not column names. Add a header row, or set the header "
            "row to 0 to number the columns.",
            row=wide_rows[0].row + grid.first_row,
        )
    header = next(filter(_reads_as_names, above_data), above_data[0])
    if _is_under_headings(grid, header, filled):
        return header.row - 1
    return header.row


def _wide_rows(grid: Grid, filled: Ints) -> list[_WideRow]:
    """At least one: where no row near the top is wide, the first filled row stands in."""
    filled_rows = np.flatnonzero(filled)
    data_width = float(np.median(filled[filled_rows[-_ROWS_FOR_WIDTH:]]))
    top = filled_rows[:_ROWS_SEARCHED].tolist()
    wide = [row for row in top if filled[row] > _WIDE_ROW_SHARE * data_width]
    described = []
    for row in wide or top[:1]:
        texts = grid.tidy_row(row)
        described.append(_WideRow(row, texts, list(map(is_value, texts)), int(filled[row])))
    return described


def _rows_above_data(rows: list[_WideRow]) -> list[_WideRow]:
    """Data begin with a row that has values in just the columns where one of the next rows has."""
    for at, row in enumerate(rows):
        next_rows = rows[at + 1 : at + 1 + _ROWS_COMPARED]
        if any(row.is_value) and any(other.is_value == row.is_value for other in next_rows):
            return rows[:at]
    return rows


def _reads_as_names(row: _WideRow) -> bool:
    # A line such as "Clinic:, North, Exported:, 2026-03-02" is as wide as a narrow table.
    if any(text.endswith(":") for text in row.texts):
        return False
    return row.is_value.count(True) <= _MAX_VALUE_SHARE_IN_HEADER * row.filled


def _is_under_headings(grid: Grid, lower: _WideRow, filled: Ints) -> bool:
    """Whether this is a header's second row. Merged cells can leave the first too narrow."""
    if lower.row == 0 or all(lower.texts):
        return False
    upper_row = lower.row - 1
    if filled[upper_row] <= 1:  # a lone cell is a title
        return False
    return _are_subheadings(grid.tidy_row(upper_row), lower.texts)


def read_header(grid: Grid, row: int) -> Header:
    """The header that starts in `row`. The next row is part of it unless it reads as data."""
    upper = grid.tidy_row(row)
    single_row = Header(upper, row, height=1)
    third_row = row + 2
    if third_row >= len(grid):  # a second row would leave no data
        return single_row

    lower = grid.tidy_row(row + 1)
    if _is_underline(lower):
        return Header(upper, row, height=2)
    value_columns = _value_columns(grid, third_row)
    if _reads_as_data(lower, value_columns):
        return single_row
    if _are_units(lower, value_columns):
        return Header(_names_with_units(upper, lower), row, height=2)
    if _are_subheadings(upper, lower):
        return Header(_names_with_subheadings(upper, lower), row, height=2)
    return single_row


def _is_underline(texts: list[str]) -> bool:
    """Only dashes and blanks: a ruled line, or a row of units that has none."""
    return all(set(text) <= _DASHES for text in texts)


def _value_columns(grid: Grid, start: int) -> list[int]:
    """The columns that hold a value in one of the first rows from `start`."""
    end = min(start + _ROWS_FOR_VALUE_COLUMNS, len(grid))
    rows = [grid.tidy_row(row) for row in range(start, end)]
    return [at for at in range(len(grid.columns)) if any(is_value(row[at]) for row in rows)]


def _reads_as_data(texts: list[str], value_columns: list[int]) -> bool:
    """Data hold a value, or else a gap wherever a value belongs."""
    only_gaps = all(fold(texts[at]) in MISSING for at in value_columns)
    return only_gaps or any(map(is_value, texts))


def _are_units(texts: list[str], value_columns: list[int]) -> bool:
    """Every filled cell is in brackets, or a known unit stands above values."""
    all_in_brackets = all(text[0] in "([" and text[-1] in ")]" for text in texts if text)
    return all_in_brackets or any(_unit_in(texts[at]) for at in value_columns)


def _unit_in(text: str) -> str | None:
    return unit_named(text.strip("()[]"))


def _names_with_units(names: list[str], unit_texts: list[str]) -> list[str]:
    joined = []
    for name, text in zip(names, unit_texts, strict=True):
        unit = _unit_in(text)
        joined.append(f"{name} ({unit})" if unit else name)
    return joined


def _are_subheadings(upper: list[str], lower: list[str]) -> bool:
    """Whether `lower` is all words, and two of them stand side by side under one heading."""
    if any(is_value(text) for text in lower if text):
        return False
    return any(
        lower[at - 1] and lower[at] and _continues_heading(upper, at) for at in range(1, len(upper))
    )


def _continues_heading(headings: list[str], at: int) -> bool:
    """A merged heading is saved in its first cell only, or repeated in each."""
    return headings[at] in ("", headings[at - 1]) and any(headings[:at])


def _names_with_subheadings(upper: list[str], lower: list[str]) -> list[str]:
    """Each subheading after the heading that spans it, as in "pressure systolic"."""
    names = []
    heading = ""
    for above, subheading in zip(upper, lower, strict=True):
        is_spanned_from_left = subheading and not above
        if not is_spanned_from_left:
            heading = above
        names.append(heading if heading == subheading else f"{heading} {subheading}")
    return names

"""Find the rows that are not people: titles, the header again, totals and closing remarks.

Rows count as the grid does, and `filled` is the number of filled cells in each.
"""

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.sources.header import Header, is_value
from psobp_engine.tables.values.vocabulary import TOTALS

# Two searches go one item at a time, so they are bounded to keep a huge file quick to open.
_MAX_HEADER_COPIES = 10_000
_MAX_WORDS_PER_COLUMN = 50_000

# "Total" stands in the first column, or in the second beside a serial number.
_LABEL_COLUMNS = 2
# Grand totals and closing remarks lie within this many rows of the end.
_FOOTER_ROWS = 10

# A category has few levels, and this many rows are enough to count them.
_MAX_CATEGORY_LEVELS = 12
_ROWS_FOR_LEVELS = 2000
# A level recurs in more than this share of the rows. Subtotals are rarer.
_MIN_LEVEL_SHARE = 0.02

# A remark fills at most one cell in this many. A person's row fills more.
_COLUMNS_PER_REMARK_CELL = 3
_FOOTNOTE_MARKS = "#*`-=注"  # 注 means "note"


def find_extra_rows(grid: Grid, header: Header, filled: Ints) -> Flags:
    """For each row, whether it is neither the header itself nor data."""
    is_extra = _header_copies(grid, header.row)
    for cells in grid.columns[:_LABEL_COLUMNS]:
        is_extra |= _totals(cells)
    is_extra[_closing_remarks(grid, header.row, filled, is_extra)] = True
    is_extra[: header.row] = True  # titles
    is_extra[header.row : header.data_start] = False
    return is_extra


def _header_copies(grid: Grid, header_row: int) -> Flags:
    """A printed report repeats its header on each page."""
    names = grid.tidy_row(header_row)
    named_columns = (cells for cells in grid.columns if cells[header_row].strip())
    first = next(named_columns, grid.columns[0])
    is_first_name = first.texts == first[header_row]
    starts_alike = np.flatnonzero(is_first_name[first.codes])
    is_copy = np.zeros(len(grid), bool)
    for row in starts_alike[1:_MAX_HEADER_COPIES]:
        is_copy[row] = grid.tidy_row(row) == names
    return is_copy


def _totals(cells: Cells) -> Flags:
    """The rows that this column labels with a word such as "total" or "average"."""
    starts_with_letter = np.strings.isalpha(np.strings.slice(cells.texts, 1))
    word_codes = np.flatnonzero(starts_with_letter)[:_MAX_WORDS_PER_COLUMN]
    total_codes = [code for code in word_codes if TOTALS.fullmatch(fold(cells.texts[code]))]
    is_labelled = np.isin(cells.codes, total_codes)
    if is_labelled.any() and _is_category_level(cells, is_labelled):
        return np.zeros(len(cells), bool)
    return is_labelled


def _is_category_level(cells: Cells, is_labelled: Flags) -> bool:
    """Whether the label is just one of a few levels, as in good, average and poor."""
    rows = np.flatnonzero(is_labelled)
    only_once_in_footer = len(rows) == 1 and rows[0] >= len(cells) - _FOOTER_ROWS
    if only_once_in_footer:
        return False
    levels = set(cells.take(slice(_ROWS_FOR_LEVELS)).tolist())
    return len(levels) <= _MAX_CATEGORY_LEVELS and len(rows) / len(cells) > _MIN_LEVEL_SHARE


def _closing_remarks(grid: Grid, header_row: int, filled: Ints, is_extra: Flags) -> list[int]:
    """The remarks after the last row of data. Totals may stand among them."""
    filled_rows = np.flatnonzero(filled)
    footer = filled_rows[filled_rows > header_row][-_FOOTER_ROWS:].tolist()
    remarks = []
    for row in reversed(footer):
        if is_extra[row]:
            continue
        if not _is_remark(grid, row, filled):
            break
        remarks.append(row)
    return remarks


def _is_remark(grid: Grid, row: int, filled: Ints) -> bool:
    """A short row that opens with words, and is set apart by an empty row or by its wording."""
    is_short = filled[row] <= len(grid.columns) / _COLUMNS_PER_REMARK_CELL
    opening = next((text for text in grid.tidy_row(row) if text), "")
    if not is_short or is_value(opening):
        return False
    follows_empty_row = bool(filled[row - 1] == 0)
    is_prose = ":" in opening or " " in opening
    is_footnote = opening[:1] in _FOOTNOTE_MARKS
    return follows_empty_row or is_prose or is_footnote

"""Find the table within a grid: below any title, above any totals, without its empty rows."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells, fold, tidy
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.values.dates import looks_like_date
from psobp_engine.tables.values.numbers import take_apart
from psobp_engine.tables.values.units import unit_named
from psobp_engine.tables.vocabulary import MISSING, TOTALS

_TOP = 50


@dataclass(frozen=True)
class Layout:
    names: list[str]
    columns: list[Cells]
    source_rows: Ints
    header_row: int
    notes: tuple[Message, ...]


def find_layout(grid: Grid, header_row: int | None) -> Layout:
    """`header_row` counts as the file does. 0 means that there is none, and None "find it"."""
    blanks = [cells.blank() for cells in grid.columns]
    filled = len(blanks) - np.sum(blanks, axis=0) if blanks else np.zeros(0, int)
    names, start = list(grid.names or [""] * len(blanks)), 0
    keep: Flags = filled > 0
    skipped = np.zeros(len(grid), bool)
    if grid.names is None and header_row != 0 and keep.any():
        header = header_row - grid.first_row if header_row else _header(grid, filled)
        if not 0 <= header < len(grid):
            raise Refusal(
                "no_such_row", "There is no row {row} to take names from.", row=header_row
            )
        names, start = _names(grid, header)
        header_row = header + grid.first_row
        skipped = _furniture(grid, header, filled)
        skipped[:header], skipped[header:start] = True, False
    notes = _skipped_note(np.flatnonzero(skipped & keep) + grid.first_row)
    keep &= ~skipped
    keep[:start] = False
    if not keep.any():
        raise Refusal("no_rows", "The table is empty: it has no rows of data.")
    used = [at for at, blank in enumerate(blanks) if tidy(names[at]) or not blank[keep].all()]
    return Layout(
        distinct_names([names[at] for at in used]),
        [grid.columns[at].take(keep).compact() for at in used],
        np.flatnonzero(keep) + grid.first_row,
        header_row or 0,
        notes,
    )


def distinct_names(names: list[str]) -> list[str]:
    taken: dict[str, str] = {}
    for number, name in enumerate(names, start=1):
        stem = tidy(name) or f"column {number}"
        tries = (stem if k == 1 else f"{stem} ({k})" for k in count(1))
        free = next(attempt for attempt in tries if fold(attempt) not in taken)
        taken[fold(free)] = free
    return list(taken.values())


def _row(grid: Grid, row: int) -> list[str]:
    return [tidy(cells[row]) for cells in grid.columns]


def _is_value(text: str) -> bool:
    return take_apart(fold(text)) is not None or looks_like_date(fold(text))


def _header(grid: Grid, filled: Ints) -> int:
    """The first row of words that is about as wide as the data, above where the data begin."""
    rows = np.flatnonzero(filled)
    width = float(np.median(filled[rows[-10 * _TOP :]]))
    wide = [int(row) for row in rows[:_TOP] if filled[row] > width / 2] or [int(rows[0])]
    texts = [_row(grid, row) for row in wide]
    values = [[_is_value(text) for text in line] for line in texts]
    # Data begin with a row that has values in just the columns where one of the next rows has.
    begin = next(
        (k for k, own in enumerate(values) if any(own) and own in values[k + 1 : k + 6]), None
    )
    if begin == 0:
        raise Refusal(
            "no_header",
            "Row {row} holds values, not column names. Add a header row, or set the header "
            "row to 0 to number the columns.",
            row=wide[0] + grid.first_row,
        )
    # A line such as "Clinic:, North, Exported:, 2026-03-02" is as wide as a narrow table.
    named = (
        k
        for k, line in enumerate(texts[:begin])
        if sum(values[k]) <= filled[wide[k]] / 4 and not any(text.endswith(":") for text in line)
    )
    at = next(named, 0)
    header, lower = wide[at], texts[at]
    has_upper = header > 0 and filled[header - 1] > 1 and not all(lower)
    return header - 1 if has_upper and _completes(_row(grid, header - 1), lower) else header


def _completes(upper: list[str], lower: list[str]) -> bool:
    """Whether `lower` names the parts of headings in `upper` that span several columns."""
    gaps = [at for at in range(1, len(upper)) if lower[at] and upper[at] in ("", upper[at - 1])]
    words = all(not _is_value(text) for text in lower if text)
    return words and any(lower[at - 1] and any(upper[:at]) for at in gaps)


def _names(grid: Grid, header: int) -> tuple[list[str], int]:
    """The column names, and the row after them. A header may have two rows."""
    upper = _row(grid, header)
    if header + 2 >= len(grid):
        return upper, header + 1
    lower = _row(grid, header + 1)
    if all(set(text) <= set("-–—") for text in lower):  # a rule, or a row of units that has none
        return upper, header + 2
    units = [unit_named(text.strip("()[]")) for text in lower]
    below = [_row(grid, row) for row in range(header + 2, min(header + 12, len(grid)))]
    numeric = [at for at in range(len(upper)) if any(_is_value(row[at]) for row in below)]
    if not any(fold(lower[at]) not in MISSING for at in numeric) or any(map(_is_value, lower)):
        return upper, header + 1
    bracketed = all(text[0] in "([" and text[-1] in ")]" for text in lower if text)
    if bracketed or any(units[at] for at in numeric):
        return [f"{n} ({u})" if u else n for n, u in zip(upper, units, strict=True)], header + 2
    if not _completes(upper, lower):
        return upper, header + 1
    parents, parent = [], ""
    for top, bottom in zip(upper, lower, strict=True):
        parent = top or (parent if bottom else "")
        parents.append(parent)
    pairs = zip(parents, lower, strict=True)
    return [f"{top} {bottom}" if top != bottom else top for top, bottom in pairs], header + 2


def _furniture(grid: Grid, header: int, filled: Ints) -> Flags:
    """Rows below the header that are not people: totals, the header again, and closing notes."""
    found = np.zeros(len(grid), bool)
    first = next((cells for cells in grid.columns if cells[header].strip()), grid.columns[0])
    for row in np.flatnonzero((first.texts == first[header])[first.codes])[1:10_000]:
        found[row] = _row(grid, row) == _row(grid, header)
    rows = np.flatnonzero(filled)
    rows = rows[rows > header]
    leads = {int(row): next(filter(None, _row(grid, row)), "") for row in rows[-10:]}
    for cells in grid.columns[:2]:
        wordy = np.flatnonzero(np.strings.isalpha(np.strings.slice(cells.texts, 1)))[:50_000]
        totals = [code for code in wordy if TOTALS.fullmatch(fold(cells.texts[code]))]
        marked = np.isin(cells.codes, totals)
        if marked.any() and not _is_level(cells, marked):
            found |= marked
    for row, lead in reversed(leads.items()):
        remark = filled[row] <= len(grid.columns) / 3 or filled[row] == 1 < len(grid.columns) - 1
        set_apart = filled[row - 1] == 0 or ":" in lead or " " in lead or lead[:1] in "#*`-=注"
        if not (found[row] or (remark and set_apart and not _is_value(lead))):
            break
        found[row] = True
    return found


def _is_level(cells: Cells, marked: Flags) -> bool:
    """Whether a word such as "average" is just one of a category's few levels."""
    sample = Counter(cells.take(slice(2000)).tolist())
    last = np.flatnonzero(marked)[0] >= len(marked) - 10 and marked.sum() <= 1
    return len(sample) <= 12 and not last and bool(marked.mean() > 0.02)


def _skipped_note(rows: Ints) -> tuple[Message, ...]:
    if not len(rows):
        return ()
    text = "Skipped as titles, totals or remarks: {n:row|rows} {rows}."
    return (Message("skipped_rows", text, n=len(rows), rows=rows.tolist()),)

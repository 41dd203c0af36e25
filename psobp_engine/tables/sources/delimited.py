"""CSV and other delimited text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells, unguarded
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.table import check_limits

_COUNTED_BYTES = 4_000_000  # at a time: counting holds the GIL, and so the window
_SEPARATORS = [",", ";", "\t", "|", "，"]
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*\n', re.IGNORECASE)  # a first line such as sep=;
# Detection is slow, so it sees only enough text to get past any title.
_DETECTION_LINES = 60
_DETECTION_CHARACTERS = 20_000
_CELLS_AT_ONCE = 300_000  # a chunk holds the GIL, so it is kept short
_MIN_ROWS_AT_ONCE = 1000  # each chunk has a cost per column, which a wide table must spread
_SMALL_FILE_BYTES = 3_000_000  # Python reads this much in less time than pandas takes to load
_OTHER_LINES = 50  # for titles, the header and totals, which the limit on rows does not count


def read_delimited(data: bytes, encoding: str, start: str, control: Control) -> Grid:
    """Read `data`, whose first lines are `start`."""
    file_encoding = encoding
    separator = _find_separator(start)
    if not separator.isascii():  # pandas' fast parser takes one-byte separators only
        data = data.decode(encoding).replace(separator, ",").encode()
        encoding = "utf-8"
        start = start.replace(separator, ",")
        separator = ","
    widths = _line_widths(start, separator)
    width = max(widths)
    check_limits(_cautious_row_count(data, encoding) - _OTHER_LINES, width)
    columns = None
    if len(data) <= _SMALL_FILE_BYTES:
        columns = _read_regular_columns(data.decode(encoding), control, separator, width)
    if columns is None:
        columns = _read_columns(data, control, encoding=encoding, separator=separator, width=width)
    _refuse_overlong_rows(columns, widths)
    return Grid(columns, "delimited text", encoding=file_encoding)


def _find_separator(start: str) -> str:
    if hint := _EXCEL_HINT.match(start):
        return hint[1]
    first_lines = "\n".join(start.splitlines()[:_DETECTION_LINES])
    if evident := _evident_separator(first_lines):
        return evident
    import clevercsv  # late: it takes longer to load than most tables take to read

    sample = first_lines[:_DETECTION_CHARACTERS]
    dialect = clevercsv.Detector().detect(sample, delimiters=_SEPARATORS)
    if dialect and dialect.delimiter:
        return str(dialect.delimiter)
    return ","


def _evident_separator(lines: str) -> str | None:
    """The separator, where it has no rival: it is alone in the header, and splits lines evenly."""
    if not any(each in lines for each in _SEPARATORS if each != ","):
        return ","
    header = lines.partition("\n")[0]
    in_header = [each for each in _SEPARATORS if each in header]
    if len(in_header) != 1:
        return None
    widths = set(_line_widths(lines, in_header[0]))
    return in_header[0] if len(widths) == 1 and widths != {1} else None


def _line_widths(start: str, separator: str) -> list[int]:
    """The number of cells in each line that is not empty."""
    lines = csv.reader(io.StringIO(start), delimiter=separator, skipinitialspace=True)
    return [len(line) for line in lines if line] or [1]


def _cautious_row_count(data: bytes, encoding: str) -> int:
    """An estimate that errs low, to refuse a table that is far too large before parsing it."""
    starts = range(0, len(data), _COUNTED_BYTES)
    line_breaks = sum(data.count(b"\n", start, start + _COUNTED_BYTES) for start in starts)
    # A quoted cell may hold line breaks, and so may the bytes of a UTF-16 character.
    if b'"' in data or "16" in encoding:
        return line_breaks // 2
    return line_breaks


def _read_regular_columns(
    text: str, control: Control, separator: str, width: int
) -> list[Cells] | None:
    """What `_read_columns` gives. None for a text with a flaw, which is left to that to judge."""
    if "\0" in text or text.startswith("\ufeff"):
        return None
    lines = io.StringIO(text, newline="")
    rows = []
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            if len(row) > width:
                return None
            rows.append(row + [""] * (width - len(row)))
    except csv.Error:
        return None
    check_limits(len(rows) - _OTHER_LINES, width)
    columns = []
    for texts in zip(*rows, strict=True):
        control.checkpoint()
        columns.append(unguarded(Cells.of(texts)))
        control.report(Message("reading", "Reading"), len(columns) / width)
    return columns


def _read_columns(
    data: bytes, control: Control, *, encoding: str, separator: str, width: int
) -> list[Cells]:
    """Every cell as text, since pandas would turn 007 into 7 and the level None into a gap."""
    import pandas as pd

    stream = io.BytesIO(data)
    parts_by_column: list[list[Cells]] = [[] for _ in range(width)]
    rows_read = 0
    try:
        chunks = pd.read_csv(
            stream,
            sep=separator,
            encoding=encoding,
            names=range(width),
            dtype=object,
            na_filter=False,
            low_memory=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            chunksize=max(_CELLS_AT_ONCE // width, _MIN_ROWS_AT_ONCE),
        )
        for chunk in _read_ahead(chunks):
            control.checkpoint()
            control.report(Message("reading", "Reading"), stream.tell() / len(data))
            rows_read += len(chunk)
            check_limits(rows_read - _OTHER_LINES, width)
            for parts, name in zip(parts_by_column, chunk, strict=True):
                codes, texts = pd.factorize(chunk[name].to_numpy())
                parts.append(Cells.coded(texts, codes))
    except pd.errors.ParserError as error:
        raise _refusal_for(str(error)) from error
    return [unguarded(Cells.joined(parts)) for parts in parts_by_column]


def _read_ahead[Chunk](chunks: Iterator[Chunk]) -> Iterator[Chunk]:
    """pandas splits text without the GIL, so the next chunk is read while this one is coded."""
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(next, chunks, None)
        while (chunk := coming.result()) is not None:
            coming = reader.submit(next, chunks, None)
            yield chunk


def _refuse_overlong_rows(columns: list[Cells], line_widths: list[int]) -> None:
    """A row with more cells than the header has had one split, which shifts all that follow."""
    [(usual_width, _)] = Counter(line_widths).most_common(1)
    if usual_width == 1:  # most lines have no separator, so they show no header's width
        return
    header_width = next(width for width in line_widths if width >= usual_width)
    for cells in columns[header_width:]:
        filled_rows = np.flatnonzero(~cells.blank())
        if len(filled_rows):
            raise _overlong_row(int(filled_rows[0]) + 1)


def _overlong_row(row: int) -> Refusal:
    return Refusal(
        "overlong_row",
        "Row {row:,} has more cells than the header. A cell that holds the separator, such as "
        "61,5 in a comma-separated file, needs double quotes around it.",
        row=row,
    )


def _refusal_for(parser_error: str) -> Refusal:
    """pandas gives the place only in its error's text, where lines count from 1 and rows from 0."""
    if overlong := re.search(r"fields in line (\d+)", parser_error):
        return _overlong_row(int(overlong[1]))
    open_quote = re.search(r"starting at row (\d+)", parser_error)
    row = int(open_quote[1]) + 1 if open_quote else "?"
    return Refusal("open_quote", "A double quote in row {row} is never closed.", row=row)

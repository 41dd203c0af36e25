"""CSV and other delimited text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells, unguarded
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.table import check_limits

_Chunk = TypeVar("_Chunk")
_SEPARATORS = [",", ";", "\t", "|", "，"]
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*\n', re.IGNORECASE)
_CELLS_AT_ONCE = 300_000  # a chunk holds the GIL, so it is kept short


def read_delimited(data: bytes, encoding: str, start: str, control: Control) -> Grid:
    """Read `data`, whose first lines are `start`."""
    import pandas as pd

    hint = _EXCEL_HINT.match(start)
    separator = hint[1] if hint else _separator(start)
    if not separator.isascii():  # pandas' fast parser takes one-byte separators only
        data, encoding = data.decode(encoding).replace(separator, ",").encode(), "utf-8"
        start, separator = start.replace(separator, ","), ","
    lines = csv.reader(io.StringIO(start), delimiter=separator, skipinitialspace=True)
    widths = [len(line) for line in lines if line] or [1]
    # A quoted cell may hold line breaks, and so may the bytes of a UTF-16 character.
    one_a_row = b'"' not in data and "16" not in encoding
    check_limits(data.count(b"\n") // (1 if one_a_row else 2), max(widths))
    stream = io.BytesIO(data)
    parts: list[list[Cells]] = [[] for _ in range(max(widths))]
    rows = 0
    try:
        chunks = pd.read_csv(
            stream,
            sep=separator,
            encoding=encoding,
            names=range(len(parts)),
            dtype=object,
            na_filter=False,
            low_memory=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            chunksize=max(_CELLS_AT_ONCE // len(parts), 1000),
        )
        for chunk in _one_ahead(chunks):
            control.checkpoint()
            control.report(Message("reading", "Reading"), stream.tell() / len(data))
            check_limits(rows := rows + len(chunk), len(parts))
            for part, name in zip(parts, chunk, strict=True):
                codes, texts = pd.factorize(chunk[name].to_numpy())
                part.append(Cells.coded(texts, codes))
    except pd.errors.ParserError as error:
        raise _explain(str(error)) from error
    columns = [unguarded(Cells.joined(part)) for part in parts]
    _refuse_overlong_rows(columns, widths)
    return Grid(columns, "delimited text", encoding=encoding)


def _one_ahead(chunks: Iterator[_Chunk]) -> Iterator[_Chunk]:
    """pandas splits text without the GIL, so the next chunk is read while this one is coded."""
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(next, chunks, None)
        while (chunk := coming.result()) is not None:
            coming = reader.submit(next, chunks, None)
            yield chunk


def _separator(start: str) -> str:
    import clevercsv

    sample = "\n".join(start.splitlines()[:60])[:20_000]
    dialect = clevercsv.Detector().detect(sample, delimiters=_SEPARATORS)
    return str(dialect.delimiter) if dialect and dialect.delimiter else ","


def _refuse_overlong_rows(columns: list[Cells], widths: list[int]) -> None:
    """A row with more cells than the header has had one split, which shifts all that follow."""
    usual = Counter(widths).most_common(1)[0][0]
    header = next(width for width in widths if width >= usual)
    for cells in columns[header:]:
        if usual > 1 and len(rows := np.flatnonzero(~cells.blank())):
            raise _overlong(int(rows[0]) + 1)


def _overlong(row: int) -> Refusal:
    return Refusal(
        "overlong_row",
        "Row {row:,} has more cells than the header. A cell that holds the separator, such as "
        "61,5 in a comma-separated file, needs double quotes around it.",
        row=row,
    )


def _explain(error: str) -> Refusal:
    if line := re.search(r"fields in line (\d+)", error):
        return _overlong(int(line[1]))
    row = re.search(r"starting at row (\d+)", error)
    return Refusal(
        "open_quote",
        "A double quote in row {row} is never closed.",
        row=int(row[1]) + 1 if row else "?",
    )

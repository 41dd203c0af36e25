"""The one path from a file to a table. The format is chosen by content, never by name."""

import codecs
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.files import read_bytes
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import split_pressures
from psobp_engine.tables.inference import infer_columns
from psobp_engine.tables.sources.delimited import read_delimited
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.sources.layout import find_layout
from psobp_engine.tables.sources.query import read_query, without_password
from psobp_engine.tables.sources.rosetta import is_rosetta, read_rosetta
from psobp_engine.tables.sources.statistical import read_statistical
from psobp_engine.tables.sources.workbooks import read_html, read_workbook
from psobp_engine.tables.table import Table
from psobp_engine.tables.vocabulary import propose_meaning

MAX_FILE_BYTES = 1_000_000_000
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")
INVENTED_PREFIX = "INVENTED-"  # of every identifier in the sample, so that exports stay marked
_HTML = re.compile(r"\s*<.*?<table|\s*<table", re.IGNORECASE | re.DOTALL)


class ReadOptions(Frozen):
    """Each None is worked out from the file."""

    sheet: str | None = None
    header_row: int | None = None
    encoding: str | None = None
    decimal: Literal[".", ","] | None = None
    day_first: bool | None = None


@dataclass(frozen=True)
class Opened:
    """A table, and what was understood of its file."""

    table: Table
    format: str
    sheets: tuple[str, ...]
    understood: ReadOptions


def read_table(
    path: Path, options: ReadOptions | None = None, control: Control | None = None
) -> Table:
    return open_file(path, options or ReadOptions(), control or Control()).table


def open_file(path: Path, options: ReadOptions, control: Control) -> Opened:
    data = read_bytes(path, MAX_FILE_BYTES)
    try:
        grid = _grid(path.name, data, options, control)
    except (Refusal, Stopped):
        raise
    except (UnicodeError, LookupError) as error:
        raise Refusal(
            "bad_encoding",
            "{file} cannot be read as text in one encoding. Choose the encoding, or save the "
            "file again as UTF-8.",
            file=path.name,
        ) from error
    except Exception as error:  # each format's library fails in its own way
        raise _not_a_table(path.name) from error
    return table_from(path.name, grid, options, control)


def open_query(
    address: str, sql: str, password: str | None, options: ReadOptions, control: Control
) -> Opened:
    grid = read_query(address, sql, password, control)
    return table_from(
        without_password(address).rsplit("/", 1)[-1] or "query", grid, options, control
    )


def table_from(name: str, grid: Grid, options: ReadOptions, control: Control) -> Opened:
    control.report(Message("typing", "Working out the columns"), 1)
    layout = find_layout(grid, options.header_row)
    control.checkpoint()
    columns = tuple(_as_told(c, grid, options) for c in infer_columns(layout.names, layout.columns))
    invented = any(column.cells[0].startswith(INVENTED_PREFIX) for column in columns)
    left_out = np.zeros(len(layout.source_rows), bool)
    table = Table(name, columns, layout.source_rows, left_out, invented, layout.notes)
    understood = options.but(sheet=grid.sheet, header_row=layout.header_row, encoding=grid.encoding)
    return Opened(split_pressures(table), grid.format, grid.sheets, understood)


def _as_told(column: Column, grid: Grid, options: ReadOptions) -> Column:
    told = options.model_dump(include={"decimal", "day_first"}, exclude_none=True)
    label = grid.labels.get(column.name, column.setup.label)
    setup = column.setup.but(
        label=label,
        meaning=propose_meaning(column.name, label),
        spelling=column.setup.spelling.but(**told),
    )
    return replace(column, setup=setup)


def _grid(name: str, data: bytes, options: ReadOptions, control: Control) -> Grid:
    import chardet

    if not data or data.isspace():
        raise Refusal("empty_file", "{file} is empty.", file=name)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return read_workbook(name, data, options.sheet, control)
    if data.startswith(b"SQLite format 3"):
        raise Refusal("needs_query", "{file} is a database. Import it with a query.", file=name)
    if grid := read_statistical(data, options.encoding):
        return grid
    encoding = (
        options.encoding
        or chardet.detect(
            data, max_bytes=len(data), include_encodings=ENCODINGS, compat_names=False
        )["encoding"]
    )
    if encoding is None:
        raise _not_a_table(name)
    start = codecs.getincrementaldecoder(encoding)().decode(data[:200_000])
    start = start.replace("\r\n", "\n").replace("\r", "\n")
    if _HTML.match(start):
        return replace(read_html(data.decode(encoding), options.sheet), encoding=encoding)
    if is_rosetta(start):
        return replace(read_rosetta(data.decode(encoding)), encoding=encoding)
    if "\0" in start or start.lstrip().startswith(("{", "%PDF", "<?xml")):
        raise _not_a_table(name)
    return read_delimited(data, encoding, start, control)


def _not_a_table(name: str) -> Refusal:
    return Refusal(
        "not_a_table",
        "{file} is damaged, protected by a password, or not a table. These open: delimited "
        "text, xlsx, xls, ods, HTML, SPSS, Stata, SAS and ROSETTA text.",
        file=name,
    )

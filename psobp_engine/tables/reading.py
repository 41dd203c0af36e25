"""The one path from a file to a table. The format is chosen by content, never by name."""

import codecs
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.files import read_bytes
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.approximations import with_approximations_noted
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import split_pressures
from psobp_engine.tables.inference import infer_columns
from psobp_engine.tables.left_out import marked_rows, without_marks
from psobp_engine.tables.sources.addresses import backend_of, database_name
from psobp_engine.tables.sources.delimited import read_delimited
from psobp_engine.tables.sources.encoding import detect_encoding
from psobp_engine.tables.sources.grid import Grid, StatedFacts
from psobp_engine.tables.sources.layout import distinct_names, find_layout
from psobp_engine.tables.sources.query import read_query
from psobp_engine.tables.sources.rosetta import is_rosetta, read_rosetta
from psobp_engine.tables.sources.statements import first_table_name, split_statements
from psobp_engine.tables.sources.statistical import read_statistical
from psobp_engine.tables.sources.web_pages import is_html, read_html
from psobp_engine.tables.sources.workbooks import is_workbook, read_workbook
from psobp_engine.tables.sources.xml_workbooks import is_xml_workbook, read_xml_workbook
from psobp_engine.tables.stated import with_stated_facts
from psobp_engine.tables.table import Table, check_limits

MAX_FILE_BYTES = 1_000_000_000  # a file is held in memory whole
INVENTED_PREFIX = "INVENTED-"  # of every identifier in the sample, so that exports stay marked

_SQLITE_SIGNATURE = b"SQLite format 3"
_START_BYTES = 200_000  # enough of a text to show its format and its columns
_OTHER_DOCUMENT_STARTS = ("{", "%PDF", "<?xml")  # text that would pass for a table of one column


class ReadOptions(Frozen):
    """Each None is worked out from the file."""

    sheet: str | None = None
    header_row: int | None = None
    encoding: str | None = None
    decimal: Literal[".", ","] | None = None
    day_first: bool | None = None


@dataclass(frozen=True)
class OpenedTable:
    """A table, and what was understood of its file."""

    table: Table
    format: str
    sheets: tuple[str, ...]
    understood: ReadOptions
    hidden_sheets: tuple[str, ...] = ()


def read_table(
    path: Path, options: ReadOptions | None = None, control: Control | None = None
) -> Table:
    """The table in a file, for callers that need not know how it was read."""
    return open_file(path, options or ReadOptions(), control or Control()).table


def open_file(path: Path, options: ReadOptions, control: Control) -> OpenedTable:
    """Read a file of any supported format. Whatever is wrong with it raises a `Refusal`."""
    data = read_bytes(path, MAX_FILE_BYTES)
    try:
        grid = _read_grid(path.name, data, options, control)
    except Refusal, Stopped:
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
) -> OpenedTable:
    """Read the result of a query. The table is named after the database."""
    grid = read_query(address, sql, password, control)
    return table_from(database_name(address) or "query", grid, options, control)


def open_queries(
    address: str, sql: str, password: str | None, options: ReadOptions, control: Control
) -> list[Table]:
    """A table for each query between semicolons. Several are named after what they read from."""
    statements = split_statements(sql, backend_of(address))
    if not statements:
        raise Refusal("no_query", "Choose a table, or type a query.")
    if len(statements) == 1:
        return [open_query(address, statements[0], password, options, control).table]
    names = distinct_names([first_table_name(statement) or "query" for statement in statements])
    tables = []
    for name, statement in zip(names, statements, strict=True):
        try:
            grid = read_query(address, statement, password, control)
            tables.append(table_from(name, grid, options, control).table)
        except Refusal as refusal:
            raise Refusal(
                "one_query_failed",
                "Query {number} ({table}): {reason}",
                number=len(tables) + 1,
                table=name,
                reason=refusal.message,
            ) from None
    return tables


def table_from(name: str, grid: Grid, options: ReadOptions, control: Control) -> OpenedTable:
    """Find the table within a grid, and propose a set-up for each of its columns."""
    control.report(Message("typing", "Working out the columns"), 1)
    layout = find_layout(name, grid, options.header_row)
    check_limits(len(layout.source_rows), len(layout.names))
    left_out = marked_rows(layout)
    layout = without_marks(layout)
    control.checkpoint()
    inferred = infer_columns(layout.names, layout.columns)
    columns = tuple(_with_stated_facts(column, grid, options) for column in inferred)
    table = Table(
        name=name,
        columns=columns,
        source_rows=layout.source_rows,
        left_out=left_out,
        invented=any(column.cells[0].startswith(INVENTED_PREFIX) for column in columns),
        notes=layout.notes,
    )
    understood = options.but(sheet=grid.sheet, header_row=layout.header_row, encoding=grid.encoding)
    table = with_approximations_noted(split_pressures(table))
    return OpenedTable(table, grid.format, grid.sheets, understood, grid.hidden_sheets)


def _with_stated_facts(column: Column, grid: Grid, options: ReadOptions) -> Column:
    """What the file says of the column, and the user's choice of spelling, overrule inference."""
    column = with_stated_facts(column, grid.stated.get(column.name, StatedFacts()))
    chosen_spelling = options.model_dump(include={"decimal", "day_first"}, exclude_none=True)
    spelling = column.setup.spelling.but(**chosen_spelling)
    return replace(column, setup=column.setup.but(spelling=spelling))


def _read_grid(name: str, data: bytes, options: ReadOptions, control: Control) -> Grid:
    """Binary formats are known by their first bytes. Anything else is taken for text."""
    if not data or data.isspace():
        raise Refusal("empty_file", "{file} is empty.", file=name)
    if is_workbook(data):
        return read_workbook(name, data, options.sheet, control)
    if data.startswith(_SQLITE_SIGNATURE):
        raise Refusal("needs_query", "{file} is a database. Import it with a query.", file=name)
    grid = read_statistical(data, options.encoding)
    if grid is not None:  # one without rows is empty, not of another format
        return grid
    return _read_text_grid(name, data, options, control)


def _read_text_grid(name: str, data: bytes, options: ReadOptions, control: Control) -> Grid:
    """Text formats are known by their first lines. Anything else is taken for delimited text."""
    encoding = options.encoding or detect_encoding(data)
    if encoding is None:
        raise _not_a_table(name)
    start = _first_lines(data, encoding)
    if is_xml_workbook(start):
        grid = read_xml_workbook(data.decode(encoding), options.sheet, control)
        return replace(grid, encoding=encoding)
    if is_html(start):
        return replace(read_html(data.decode(encoding), options.sheet), encoding=encoding)
    if is_rosetta(start):
        return replace(read_rosetta(data.decode(encoding)), encoding=encoding)
    is_binary = "\0" in start
    if is_binary or start.lstrip().startswith(_OTHER_DOCUMENT_STARTS):
        raise _not_a_table(name)
    return read_delimited(data, encoding, start, control)


def _first_lines(data: bytes, encoding: str) -> str:
    decoder = codecs.getincrementaldecoder(encoding)()  # the cut may fall inside a character
    start = decoder.decode(data[:_START_BYTES])
    return start.replace("\r\n", "\n").replace("\r", "\n")


def _not_a_table(name: str) -> Refusal:
    return Refusal(
        "not_a_table",
        "{file} is damaged, protected by a password, or not a table. These open: delimited "
        "text, xlsx, xls, ods, HTML, SPSS, Stata, SAS and ROSETTA text.",
        file=name,
    )

"""The rows of an SQL query, read in a transaction that cannot write."""

from typing import TYPE_CHECKING, Any

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.sources import mysql, postgresql
from psobp_engine.tables.sources.addresses import Backend, backend_of
from psobp_engine.tables.sources.connection import read_only_connection
from psobp_engine.tables.sources.grid import Grid, columns_of
from psobp_engine.tables.sources.statements import split_statements
from psobp_engine.tables.table import check_limits

if TYPE_CHECKING:
    import sqlalchemy

_ROWS_AT_ONCE = 20_000  # between two chances to report progress and to stop


def read_query(address: str, sql: str, password: str | None, control: Control) -> Grid:
    """`address` is an SQLAlchemy URL, or the path of an SQLite file."""
    backend = backend_of(address)
    select = _only_a_select(_without_ending(sql, backend), backend)
    with read_only_connection(address, password, control) as connection:
        if backend is not Backend.POSTGRESQL or not postgresql.has_unknown_encoding(connection):
            return _run(connection, select, control)
        if not select.isascii():  # its own words must be sent before any result can be seen
            postgresql.require_utf8(connection)
            return _run(connection, select, control)
        postgresql.carry_bytes(connection)
        return postgresql.decoded(_run(connection, select, control))


def _without_ending(sql: str, backend: Backend) -> str:
    """Without a last semicolon and any comment after it. Several statements stay, to be refused."""
    statements = split_statements(sql, backend)
    return statements[0] if len(statements) == 1 else sql


def _run(connection: sqlalchemy.Connection, select: str, control: Control) -> Grid:
    streaming = connection.execution_options(stream_results=True, no_parameters=True)
    with streaming.exec_driver_sql(select) as result:
        try:
            return _fetch_grid(result, control)
        except Refusal, Stopped:
            if connection.engine.name == Backend.MYSQL:
                mysql.abandon(result)
            raise


def _only_a_select(statement: str, backend: Backend) -> str:
    if backend is Backend.MYSQL:
        return mysql.only_a_select(statement)
    # As a subquery, the text can be nothing but one SELECT.
    return f"SELECT * FROM (\n{statement}\n) chosen"


def _fetch_grid(result: sqlalchemy.CursorResult[Any], control: Control) -> Grid:
    names = list(result.keys())
    rows_read = 0
    chunks: list[list[Cells]] = []
    for rows in result.partitions(_ROWS_AT_ONCE):
        control.checkpoint()
        rows_read += len(rows)
        check_limits(rows_read, len(names))
        control.report(Message("fetched", "Fetched {rows:,} rows", rows=rows_read), 0)
        chunks.append(columns_of([[_hashable(value) for value in row] for row in rows]))
    control.checkpoint()  # an interrupted statement may end early without an error
    columns = [Cells.joined(parts) for parts in zip(*chunks, strict=True)]
    return Grid(columns, "query", names=names)


def _hashable(value: Any) -> Any:
    """Arrays, JSON and binary data become text, since cells are coded through a dictionary."""
    return str(value) if isinstance(value, list | dict | bytearray) else value

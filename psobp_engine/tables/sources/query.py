"""The rows of an SQL query, read in a transaction that cannot write."""

import sqlite3
from pathlib import Path
from typing import Any

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.sources.grid import Grid, columns_of
from psobp_engine.tables.table import check_limits

_DRIVERS = {"sqlite": "pysqlite", "postgresql": "psycopg", "oracle": "oracledb"}
_SQLITE_MAY = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, 33)  # recurse
_ROWS_AT_ONCE = 20_000


def without_password(address: str) -> str:
    """The address as it may be stored or shown."""
    url = _url(address)
    secret = [key for key in url.query if "pass" in key.lower() or "pwd" in key.lower()]
    return str(url._replace(password=None).difference_update_query(secret))


def read_query(address: str, sql: str, password: str | None, control: Control) -> Grid:
    """`address` is an SQLAlchemy URL, or the path of an SQLite file."""
    import sqlalchemy

    url = _url(address)
    if password and url.get_backend_name() != "sqlite":
        url = url.set(password=password)
    try:
        with _engine(url).connect() as connection:
            if url.get_backend_name() != "sqlite":
                connection.exec_driver_sql("SET TRANSACTION READ ONLY")
            # As a subquery, the text can be nothing but one SELECT.
            wrapped = f"SELECT * FROM (\n{sql.strip().rstrip(';')}\n) chosen"
            streaming = connection.execution_options(stream_results=True, no_parameters=True)
            return _collect(streaming.exec_driver_sql(wrapped), control)
    except ImportError as error:
        raise Refusal(
            "no_driver", "The database driver is missing. Install “{driver}”.", driver=error.name
        ) from None
    except sqlalchemy.exc.SQLAlchemyError as error:
        reason = str(getattr(error, "orig", error)).strip().split("\n")[0]
        raise Refusal(
            "query_failed",
            "The query failed: {reason}. It must be one SELECT statement.",
            reason=reason.replace(url.password, "***") if url.password else reason,
        ) from None


def _url(address: str) -> Any:
    import sqlalchemy

    if "://" not in address:
        return sqlalchemy.URL.create("sqlite", database=address)
    try:
        url = sqlalchemy.make_url(address.replace("postgres://", "postgresql://", 1))
    except (sqlalchemy.exc.ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in _DRIVERS:
        raise Refusal(
            "bad_address",
            "Give an SQLite file, postgresql://user@host/database or "
            "oracle://user@host/?service_name=name.",
        )
    return url


def _engine(url: Any) -> Any:
    import sqlalchemy

    backend = url.get_backend_name()
    options: dict[str, Any] = {"poolclass": sqlalchemy.NullPool}
    if backend == "sqlite":
        options["creator"] = lambda: _open_sqlite(Path(url.database or ""))
    elif backend == "postgresql":
        # A prepared statement cannot hold a second one, such as a COMMIT that ends READ ONLY.
        options["connect_args"] = {"connect_timeout": 10, "prepare_threshold": 0}
    engine = sqlalchemy.create_engine(
        url.set(drivername=f"{backend}+{_DRIVERS[backend]}"), **options
    )
    if backend == "sqlite":
        sqlalchemy.event.listen(engine, "engine_connect", _allow_reading_only)
    return engine


def _open_sqlite(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _allow_reading_only(connection: Any) -> None:
    connection.connection.driver_connection.set_authorizer(
        lambda action, *_: sqlite3.SQLITE_OK if action in _SQLITE_MAY else sqlite3.SQLITE_DENY
    )


def _collect(result: Any, control: Control) -> Grid:
    names, rows = list(result.keys()), 0
    parts: list[list[Cells]] = []
    with result:
        for chunk in result.partitions(_ROWS_AT_ONCE):
            control.checkpoint()
            check_limits(rows := rows + len(chunk), len(names))
            control.report(Message("fetched", "Fetched {rows:,} rows", rows=rows), 0)
            parts.append(columns_of([[_plain(value) for value in row] for row in chunk]))
    return Grid([Cells.joined(part) for part in zip(*parts, strict=True)], "query", names=names)


def _plain(value: Any) -> Any:
    return str(value) if isinstance(value, list | dict | bytearray) else value

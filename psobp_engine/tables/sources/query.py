"""The rows of an SQL query, read in a transaction that cannot write."""

import sqlite3
from pathlib import Path
from typing import TYPE_CHECKING, Any

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.sources.grid import Grid, columns_of
from psobp_engine.tables.table import check_limits

if TYPE_CHECKING:
    import sqlalchemy

_DRIVERS = {"sqlite": "pysqlite", "postgresql": "psycopg", "oracle": "oracledb"}
_SQLITE_READING_ACTIONS = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)
_CONNECT_SECONDS = 10  # Stop cannot interrupt connecting, so a wrong host must fail soon
_ROWS_AT_ONCE = 20_000  # between two chances to report progress and to stop


def without_password(address: str) -> str:
    """The address as it may be stored or shown."""
    url = _parse_address(address)
    secret_keys = [key for key in url.query if "pass" in key.lower() or "pwd" in key.lower()]
    # `URL.set` takes None to mean "unchanged", so it cannot remove a password.
    return str(url._replace(password=None).difference_update_query(secret_keys))


def read_query(address: str, sql: str, password: str | None, control: Control) -> Grid:
    """`address` is an SQLAlchemy URL, or the path of an SQLite file."""
    import sqlalchemy

    url = _parse_address(address)
    if password and not _is_sqlite(url):
        url = url.set(password=password)
    try:
        return _run_query(url, sql, control)
    except ImportError as error:
        raise Refusal(
            "no_driver", "The database driver is missing. Install “{driver}”.", driver=error.name
        ) from None
    except sqlalchemy.exc.SQLAlchemyError as error:
        raise Refusal(
            "query_failed",
            "The query failed: {reason}. It must be one SELECT statement.",
            reason=_reason_to_show(error, url.password),
        ) from None


def _parse_address(address: str) -> "sqlalchemy.URL":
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


def _is_sqlite(url: "sqlalchemy.URL") -> bool:
    return url.get_backend_name() == "sqlite"


def _reason_to_show(error: Exception, password: str | None) -> str:
    """The first line of the driver's own error, without the password."""
    driver_error = getattr(error, "orig", error)
    reason = str(driver_error).strip().split("\n")[0]
    return reason.replace(password, "***") if password else reason


def _run_query(url: "sqlalchemy.URL", sql: str, control: Control) -> Grid:
    statement = sql.strip().rstrip(";")
    # As a subquery, the text can be nothing but one SELECT.
    wrapped = f"SELECT * FROM (\n{statement}\n) chosen"
    with _create_engine(url).connect() as connection:
        if not _is_sqlite(url):
            connection.exec_driver_sql("SET TRANSACTION READ ONLY")
        streaming = connection.execution_options(stream_results=True, no_parameters=True)
        return _fetch_grid(streaming.exec_driver_sql(wrapped), control)


def _create_engine(url: "sqlalchemy.URL") -> "sqlalchemy.Engine":
    import sqlalchemy

    backend = url.get_backend_name()
    options: dict[str, Any] = {"poolclass": sqlalchemy.NullPool}
    if backend == "sqlite":
        options["creator"] = lambda: _open_sqlite_read_only(Path(url.database or ""))
    elif backend == "postgresql":
        # A prepared statement cannot hold a second one, such as a COMMIT that ends READ ONLY.
        options["connect_args"] = {"connect_timeout": _CONNECT_SECONDS, "prepare_threshold": 0}
    with_driver = url.set(drivername=f"{backend}+{_DRIVERS[backend]}")
    engine = sqlalchemy.create_engine(with_driver, **options)
    if backend == "sqlite":
        sqlalchemy.event.listen(engine, "engine_connect", _allow_reading_only)
    return engine


def _open_sqlite_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _allow_reading_only(connection: Any) -> None:
    def authorise(action: int, *_details: str | None) -> int:
        return sqlite3.SQLITE_OK if action in _SQLITE_READING_ACTIONS else sqlite3.SQLITE_DENY

    connection.connection.driver_connection.set_authorizer(authorise)


def _fetch_grid(result: "sqlalchemy.CursorResult[Any]", control: Control) -> Grid:
    names = list(result.keys())
    rows_read = 0
    chunks: list[list[Cells]] = []
    with result:
        for rows in result.partitions(_ROWS_AT_ONCE):
            control.checkpoint()
            rows_read += len(rows)
            check_limits(rows_read, len(names))
            control.report(Message("fetched", "Fetched {rows:,} rows", rows=rows_read), 0)
            chunks.append(columns_of([[_hashable(value) for value in row] for row in rows]))
    columns = [Cells.joined(parts) for parts in zip(*chunks, strict=True)]
    return Grid(columns, "query", names=names)


def _hashable(value: Any) -> Any:
    """Arrays, JSON and binary data become text, since cells are coded through a dictionary."""
    return str(value) if isinstance(value, list | dict | bytearray) else value

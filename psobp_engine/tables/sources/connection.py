"""A connection to a database, in a transaction that cannot write."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources import mysql, postgresql
from psobp_engine.tables.sources.addresses import Backend, backend_of, parse_address, sqlite_uri

if TYPE_CHECKING:
    import sqlalchemy

_DRIVERS = {
    Backend.SQLITE: "pysqlite",
    Backend.POSTGRESQL: "psycopg",
    Backend.MYSQL: "pymysql",
    Backend.ORACLE: "oracledb",
}
_SQLITE_READING_ACTIONS = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)
_CONNECT_SECONDS = 10  # Stop cannot interrupt connecting, so a wrong host must fail soon
_STOP_POLL_SECONDS = 0.1  # a stop then feels immediate


@contextmanager
def read_only_connection(
    address: str, password: str | None, control: Control
) -> Iterator[sqlalchemy.Connection]:
    """A stop interrupts the running statement. The database's errors become refusals."""
    import sqlalchemy

    backend = backend_of(address)
    url = parse_address(address).set(drivername=f"{backend}+{_DRIVERS[backend]}")
    if password and backend is not Backend.SQLITE:
        url = url.set(password=password)
    with _connect(url, backend) as connection, _interrupted_by_stop(connection, control):
        try:
            _forbid_writing(connection, backend)
            yield connection
        except sqlalchemy.exc.SQLAlchemyError as error:
            if control.stopped:
                raise Stopped from None
            if postgresql.is_encoding_error(error):
                raise Refusal(
                    "database_encoding",
                    "The database does not say how its text is encoded. Add the encoding to the "
                    "end of the address: ?client_encoding=EUC_CN for Chinese, or WIN1252 for "
                    "Western text.",
                ) from None
            raise Refusal(
                "query_failed",
                "The query failed: {reason}. It must be one SELECT statement.",
                reason=_reason_to_show(error, url.password),
            ) from None


def _connect(url: sqlalchemy.URL, backend: Backend) -> sqlalchemy.Connection:
    import sqlalchemy

    try:
        options = _engine_options(url, backend)
        return sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool, **options).connect()
    except ImportError as error:
        raise Refusal(
            "no_driver", "The database driver is missing. Install “{driver}”.", driver=error.name
        ) from None
    # A driver raises the last three for an unknown option, a bad value or a missing certificate.
    except (sqlalchemy.exc.SQLAlchemyError, TypeError, ValueError, OSError) as error:
        raise Refusal(
            "no_connection",
            "The database cannot be opened: {reason}.",
            reason=_reason_to_show(error, url.password),
        ) from None


def _engine_options(url: sqlalchemy.URL, backend: Backend) -> dict[str, Any]:
    match backend:
        case Backend.SQLITE:
            uri = sqlite_uri(Path(url.database or "").resolve())
            return {"creator": lambda: sqlite3.connect(uri, uri=True)}
        case Backend.POSTGRESQL:
            arguments = postgresql.connect_arguments(url)
            return {"connect_args": {"connect_timeout": _CONNECT_SECONDS, **arguments}}
        case Backend.MYSQL:
            arguments = mysql.connect_arguments(url.password)
            return {"connect_args": {"connect_timeout": _CONNECT_SECONDS, **arguments}}
        case Backend.ORACLE:
            return {}


def _forbid_writing(connection: sqlalchemy.Connection, backend: Backend) -> None:
    match backend:
        case Backend.SQLITE:
            _driver_of(connection).set_authorizer(_authorise_reading_only)
        case Backend.MYSQL:
            connection.exec_driver_sql("START TRANSACTION READ ONLY")
        case Backend.POSTGRESQL | Backend.ORACLE:
            connection.exec_driver_sql("SET TRANSACTION READ ONLY")


def _authorise_reading_only(action: int, *_details: str | None) -> int:
    return sqlite3.SQLITE_OK if action in _SQLITE_READING_ACTIONS else sqlite3.SQLITE_DENY


@contextmanager
def _interrupted_by_stop(connection: sqlalchemy.Connection, control: Control) -> Iterator[None]:
    """A server may work for minutes before its first row, and no checkpoint is passed meanwhile."""
    engine = connection.engine
    driver = _driver_of(connection)
    finished = threading.Event()

    def watch() -> None:
        while not finished.wait(_STOP_POLL_SECONDS):
            if control.stopped:
                # Each driver fails in its own way. The next checkpoint stops the work anyway.
                with suppress(Exception):
                    _interrupt(engine, driver)

    watcher = threading.Thread(target=watch, name="psobp-query", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()


def _interrupt(engine: sqlalchemy.Engine, driver: Any) -> None:
    match Backend(engine.name):
        case Backend.SQLITE:
            driver.interrupt()
        case Backend.POSTGRESQL:
            driver.cancel_safe(timeout=_CONNECT_SECONDS)
        case Backend.MYSQL:
            mysql.interrupt(engine, driver)
        case Backend.ORACLE:
            driver.cancel()


def _driver_of(connection: sqlalchemy.Connection) -> Any:
    return connection.connection.driver_connection


def _reason_to_show(error: Exception, password: str | None) -> str:
    """The first line of the driver's own error, without the password."""
    driver_error = getattr(error, "orig", error)
    match driver_error.args:
        case (int(), str(text)):  # PyMySQL puts the error's number first
            reason = text
        case _:
            reason = str(driver_error)
    first_line = reason.strip().split("\n")[0].removesuffix(".")
    return first_line.replace(password, "***") if password else first_line

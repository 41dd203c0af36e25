"""A SQL_ASCII database stores text as the bytes that it was given, in an encoding unknown to it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from psobp_engine.tables.sources.encoding import BYTE_FOR_BYTE, encoding_of_carried
from psobp_engine.tables.sources.grid import Grid

if TYPE_CHECKING:
    import sqlalchemy

_ENCODING_OPTION = "client_encoding"
_INVALID_BYTES = "22021"  # the server's code for text that is not in the client's encoding


def connect_arguments(url: sqlalchemy.URL) -> dict[str, Any]:
    """psycopg's arguments. Without an encoding it would give such a database's text as bytes."""
    return {
        _ENCODING_OPTION: url.query.get(_ENCODING_OPTION, "utf8"),
        # A prepared statement cannot hold a second one, such as a COMMIT that ends READ ONLY.
        "prepare_threshold": 0,
    }


def is_encoding_error(error: Exception) -> bool:
    return getattr(getattr(error, "orig", None), "sqlstate", None) == _INVALID_BYTES


def has_unknown_encoding(connection: sqlalchemy.Connection) -> bool:
    """Whether neither the database nor its address names an encoding."""
    driver: Any = connection.connection.driver_connection
    is_sql_ascii = driver.info.parameter_status("server_encoding") == "SQL_ASCII"
    return is_sql_ascii and _ENCODING_OPTION not in connection.engine.url.query


def require_utf8(connection: sqlalchemy.Connection) -> None:
    """Fail if the commonest stored values are not UTF-8. A query's words would match none."""
    connection.exec_driver_sql(
        "SELECT count(convert_to(most_common_vals::text, 'UTF8')) FROM pg_stats"
    )


def carry_bytes(connection: sqlalchemy.Connection) -> None:
    """From now on text arrives as `BYTE_FOR_BYTE`."""
    from psycopg.types.string import TextLoader

    connection.exec_driver_sql("SET client_encoding TO 'LATIN1'")
    driver: Any = connection.connection.driver_connection
    for json_type in ("json", "jsonb"):  # which psycopg would take for UTF-8
        driver.adapters.register_loader(json_type, TextLoader)


def decoded(grid: Grid) -> Grid:
    """A result that was fetched after `carry_bytes`, in its true encoding."""
    names = list(grid.names or ())
    texts_by_column = [cells.texts.tolist() for cells in grid.columns]
    encoding = encoding_of_carried(names + [text for texts in texts_by_column for text in texts])
    if encoding is None:
        return grid
    columns = [
        cells.with_texts(_decoded_texts(texts, encoding))
        for cells, texts in zip(grid.columns, texts_by_column, strict=True)
    ]
    return replace(grid, columns=columns, names=_decoded_texts(names, encoding), encoding=encoding)


def _decoded_texts(texts: list[str], encoding: str) -> list[str]:
    return [text.encode(BYTE_FOR_BYTE).decode(encoding, "replace") for text in texts]

"""What MySQL and MariaDB need to be read as safely as the other databases."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from psobp_engine.runtime.messages import Refusal

if TYPE_CHECKING:
    import sqlalchemy

# Quotes and comments are searched too: the server runs some comments, and where a quoted text
# ends depends on its settings.
_WRITES_A_FILE = re.compile("into.*(outfile|dumpfile)", re.IGNORECASE | re.DOTALL)
# Comments may come first, but not those that the server runs, which open with /*! or /*M!.
_OPENING_WITH = re.compile(
    r"(?:\s|(?:--|#)[^\n]*|/\*(?!M?!).*?\*/)*+WITH\s", re.IGNORECASE | re.DOTALL
)


def connect_arguments(password: str | None) -> dict[str, Any]:
    """PyMySQL's arguments. They overrule any options of the same names in the address."""
    from pymysql.constants import FIELD_TYPE
    from pymysql.converters import conversions

    arguments: dict[str, Any] = {
        "charset": "utf8mb4",  # "utf8" lacks the rarer Chinese characters
        "client_flag": 0,  # in particular, no second statement after a semicolon
        "init_command": None,  # it would run before the read-only transaction
        "local_infile": False,  # or the server could ask for this computer's files
        "conv": {**conversions, FIELD_TYPE.BIT: int.from_bytes},  # BIT(1) is a usual yes or no
    }
    if password:
        arguments["password"] = password.encode()  # PyMySQL would encode it as Latin-1
    return arguments


def only_a_select(statement: str) -> str:
    """The statement in a form that the server rejects unless it is one SELECT.

    It is not made a subquery, which would lose its ORDER BY and could not repeat a column's name.
    """
    if _WRITES_A_FILE.search(statement):  # which a read-only transaction allows
        raise Refusal(
            "query_writes_file", "A query can only read. Remove INTO OUTFILE or INTO DUMPFILE."
        )
    if _OPENING_WITH.match(statement):
        # MariaDB allows no brackets around it. MySQL's WITH … DELETE fails in the transaction.
        return statement
    return f"(\n{statement}\n)"


def interrupt(engine: sqlalchemy.Engine, driver: Any) -> None:
    """End the statement that PyMySQL's connection is running. That takes a second connection."""
    with engine.connect() as second:
        second.exec_driver_sql(f"KILL QUERY {driver.thread_id():d}")


def abandon(result: sqlalchemy.CursorResult[Any]) -> None:
    """Give up a result part-way. Merely closing it would download all of its other rows."""
    import sqlalchemy

    connection = result.connection
    with suppress(sqlalchemy.exc.SQLAlchemyError):
        interrupt(connection.engine, connection.connection.driver_connection)
        for _ in result:  # those already sent, and then the error that the interruption causes
            pass

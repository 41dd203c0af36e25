"""Where a database is: an SQLAlchemy URL, or the path of an SQLite file."""

import os
from enum import StrEnum
from pathlib import PurePath, PureWindowsPath
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, urlsplit

from psobp_engine.runtime.messages import Refusal
from psobp_engine.runtime.names import readable

if TYPE_CHECKING:
    import sqlalchemy


class Backend(StrEnum):
    """Each value is the name of SQLAlchemy's dialect."""

    SQLITE = "sqlite"
    POSTGRESQL = "postgresql"
    MYSQL = "mysql"  # MariaDB too, which this dialect recognises once connected
    ORACLE = "oracle"


_BACKEND_OF_SCHEME = {
    "sqlite": Backend.SQLITE,
    "postgresql": Backend.POSTGRESQL,
    "mysql": Backend.MYSQL,
    "mariadb": Backend.MYSQL,
    "oracle": Backend.ORACLE,
}


def parse_address(address: str) -> sqlalchemy.URL:
    """The address as a URL. One of any other kind of database is refused."""
    import sqlalchemy

    is_file_uri = address.startswith("file:/")
    if not is_file_uri and "://" not in address:
        return sqlalchemy.URL.create("sqlite", database=address)
    try:
        if is_file_uri:
            return sqlalchemy.URL.create("sqlite", database=_path_in(address))
        url = sqlalchemy.make_url(address.replace("postgres://", "postgresql://", 1))
    except sqlalchemy.exc.ArgumentError, ValueError:
        url = None
    if url is None or url.get_backend_name() not in _BACKEND_OF_SCHEME:
        raise Refusal(
            "bad_address",
            "Give an SQLite file, postgresql://user@host/database, mysql://user@host/database, "
            "mariadb://user@host/database or oracle://user@host/?service_name=name.",
        )
    return url


def _path_in(file_uri: str) -> str:
    parts = urlsplit(file_uri, allow_fragments=False)
    path = unquote(parts.path)
    if parts.netloc not in ("", "localhost"):
        return f"//{parts.netloc}{path}"
    return path[1:] if PureWindowsPath(path[1:]).drive.endswith(":") else path


def sqlite_uri(path: PurePath) -> str:
    """To open an absolute path for reading. SQLite refuses a share's server in the host's place."""
    written = path.as_posix()
    rooted = written if written.startswith("/") else f"/{written}"
    return f"file://{quote(os.fsencode(rooted), safe='/:')}?mode=ro"


def backend_of(address: str) -> Backend:
    return _BACKEND_OF_SCHEME[parse_address(address).get_backend_name()]


def database_name(address: str) -> str:
    """A file's name without its folders, or a database's name on its server. It may be empty."""
    url = parse_address(address)
    oracle_service = url.normalized_query.get("service_name", ("",))[0]
    return readable(PureWindowsPath(url.database or oracle_service).name)  # either kind of slash


def without_password(address: str) -> str:
    """The address as it may be stored or shown."""
    url = parse_address(readable(address))
    secret_keys = [key for key in url.query if "pass" in key.lower() or "pwd" in key.lower()]
    # `URL.set` takes None to mean "unchanged", so it cannot remove a password.
    return str(url._replace(password=None).difference_update_query(secret_keys))

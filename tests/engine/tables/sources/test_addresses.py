from pathlib import PureWindowsPath

import pytest

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources.addresses import (
    Backend,
    backend_of,
    database_name,
    parse_address,
    sqlite_uri,
    without_password,
)


def test_addresses_are_stored_without_passwords():
    stored = without_password("oracle://me:secret@db/?password=secret&service_name=x")
    assert stored == "oracle://me@db/?service_name=x"


@pytest.mark.parametrize("scheme", ["mysql", "mariadb", "mysql+mysqldb"])
def test_mysql_and_mariadb_are_read_alike(scheme):
    assert backend_of(f"{scheme}://me@db/clinic") is Backend.MYSQL


def test_another_kind_of_database_is_refused_with_those_that_work():
    with pytest.raises(Refusal, match="mysql://user@host/database"):
        backend_of("mssql://me@db/clinic")


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\share\a #1.db", "file:////server/share/a%20%231.db?mode=ro"),
        (r"C:\data\a.db", "file:///C:/data/a.db?mode=ro"),
    ],
)
def test_sqlite_is_given_a_windows_path_with_no_host(path, uri):
    assert sqlite_uri(PureWindowsPath(path)) == uri


@pytest.mark.parametrize("address", ["file:////server/share/a.db", "file://server/share/a.db"])
def test_a_file_address_may_name_a_windows_share(address):
    path = PureWindowsPath(parse_address(address).database)
    assert path == PureWindowsPath(r"\\server\share\a.db")


@pytest.mark.parametrize(
    ("address", "name"),
    [
        (r"C:\Users\王\体检 2024.db", "体检 2024.db"),
        ("/srv/体检.db", "体检.db"),
        ("postgresql://me:secret@db/clinic?sslmode=require", "clinic"),
        ("oracle://me@db/?service_name=his", "his"),
        ("mysql://me@db", ""),
    ],
)
def test_a_database_is_named_without_its_folders_or_options(address, name):
    assert database_name(address) == name


def test_a_malformed_file_address_is_refused():
    with pytest.raises(Refusal, match="Give an SQLite file"):
        parse_address("file://[data/a.db")

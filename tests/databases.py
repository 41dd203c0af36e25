"""Fixtures of databases: SQLite, and the servers that .ci/run starts and names."""

import os

import pytest
import sqlalchemy

_SERVER_VARIABLES = {"postgres": "PSOBP_TEST_POSTGRES", "mariadb": "PSOBP_TEST_MARIADB"}


def server_address(kind):
    address = os.environ.get(_SERVER_VARIABLES[kind])
    if not address:
        pytest.skip(f"{_SERVER_VARIABLES[kind]} names no server")
    return address


def execute(address, *statements):
    """Run statements that may write."""
    url = address.replace("postgresql:", "postgresql+psycopg:")
    url = url.replace("mariadb:", "mariadb+pymysql:")
    engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
    with engine.connect() as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT", no_parameters=True)
        for statement in statements:
            connection.exec_driver_sql(statement)


def _new_database(kind, folder):
    """The address of a database whose only table, `checks`, has two rows."""
    if kind == "sqlite":
        address = f"sqlite:///{folder / '体检 #1.db'}"
    else:
        server = server_address(kind)
        execute(server, "DROP DATABASE IF EXISTS psobp_test")
        if kind == "mariadb":
            execute(server, "CREATE DATABASE psobp_test CHARACTER SET utf8mb4")
        else:
            execute(server, "CREATE DATABASE psobp_test")
        address = server.rsplit("/", 1)[0] + "/psobp_test"
    execute(
        address,
        "CREATE TABLE checks (id TEXT, sex TEXT, w NUMERIC(4, 1), born DATE)",
        "INSERT INTO checks VALUES ('007', '女', 61.5, '1960-04-03'), ('008', '男', NULL, NULL)",
    )
    return address


@pytest.fixture(params=["sqlite", "postgres", "mariadb"])
def any_database(request, tmp_path):
    return _new_database(request.param, tmp_path)


@pytest.fixture(params=["postgres", "mariadb"])
def any_server(request, tmp_path):
    return _new_database(request.param, tmp_path)


@pytest.fixture
def postgres(tmp_path):
    return _new_database("postgres", tmp_path)


@pytest.fixture
def mariadb(tmp_path):
    return _new_database("mariadb", tmp_path)

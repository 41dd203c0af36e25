"""Queries, against SQLite and against the PostgreSQL that PSOBP_TEST_POSTGRES names."""

import os

import pytest
import sqlalchemy
from invent import cell_texts

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.reading import ReadOptions, open_query
from psobp_engine.tables.sources.query import without_password


def query(address, sql, password=None):
    return open_query(address, sql, password, ReadOptions(), Control()).table


@pytest.fixture
def postgres():
    url = os.environ.get("PSOBP_TEST_POSTGRES")
    if not url:
        pytest.skip("no PostgreSQL is running")
    return url


@pytest.fixture(params=["sqlite", "postgres"])
def address(request, tmp_path):
    """A database whose table `checks` has two rows."""
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path / '体检 #1.db'}"
    else:
        url = request.getfixturevalue("postgres")
    with_driver = url.replace("postgresql:", "postgresql+psycopg:")
    engine = sqlalchemy.create_engine(with_driver, poolclass=sqlalchemy.NullPool)
    with engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE IF EXISTS checks")
        connection.exec_driver_sql("CREATE TABLE checks (id TEXT, sex TEXT, w NUMERIC, born DATE)")
        connection.exec_driver_sql(
            "INSERT INTO checks VALUES ('007', '女', 61.5, '1960-04-03'), ('008', '男', NULL, NULL)"
        )
    return url


def test_a_query_gives_a_typed_table(address):
    table = query(address, "SELECT * FROM checks WHERE id LIKE '00%' AND id <> ':x' ORDER BY id;")
    assert cell_texts(table) == {
        "id": ["007", "008"],
        "sex": ["女", "男"],
        "w": ["61.5", ""],
        "born": ["1960-04-03", ""],
    }


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM checks",
        "SELECT 1; DELETE FROM checks",
        "SELECT 1) a; COMMIT; DELETE FROM checks; COMMIT; SELECT * FROM (SELECT 1",
        "WITH gone AS (DELETE FROM checks RETURNING *) SELECT * FROM gone",
    ],
)
def test_a_query_cannot_write(address, sql):
    with pytest.raises(Refusal, match="The query failed"):
        query(address, sql)
    assert len(query(address, "SELECT * FROM checks")) == 2


def test_a_query_may_be_recursive(address):
    sql = "WITH RECURSIVE up(n) AS (SELECT 1 UNION SELECT n + 1 FROM up WHERE n < 3) "
    assert len(query(address, sql + "SELECT n FROM up")) == 3


def test_a_missing_sqlite_file_is_not_created(tmp_path):
    with pytest.raises(Refusal):
        query(str(tmp_path / "none.db"), "SELECT 1")
    assert not list(tmp_path.glob("*.db"))


def test_a_password_in_the_address_stays_out_of_the_name_and_the_stored_address(postgres):
    password = sqlalchemy.make_url(postgres).password
    assert password not in query(postgres, "SELECT 1 AS n").name
    assert password not in without_password(postgres)


def test_the_password_can_be_given_apart_from_the_address(postgres):
    password = sqlalchemy.make_url(postgres).password
    assert len(query(without_password(postgres), "SELECT 1 AS n", password)) == 1


def test_a_wrong_password_is_not_repeated_in_the_refusal(postgres):
    with pytest.raises(Refusal, match="authentication failed") as caught:
        query(without_password(postgres), "SELECT 1", "hunter2")
    assert "hunter2" not in str(caught.value)


def test_addresses_are_stored_without_passwords():
    stored = without_password("oracle://me:secret@db/?password=secret&service_name=x")
    assert stored == "oracle://me@db/?service_name=x"

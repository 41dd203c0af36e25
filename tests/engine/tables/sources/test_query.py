"""Queries, against SQLite and against each server that is running."""

import threading
import time

import pytest
import sqlalchemy
from databases import execute
from invent import cell_texts

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables import table as limits
from psobp_engine.tables.reading import ReadOptions, open_queries, open_query
from psobp_engine.tables.sources.addresses import without_password

# With the table `numbers`, this has more rows than any test could wait for.
ENDLESS = "numbers a, numbers b, numbers c, numbers d, numbers e"
PROMPT_SECONDS = 10


def query(address, sql, password=None, control=None):
    return open_query(address, sql, password, ReadOptions(), control or Control()).table


def queries(address, sql):
    return open_queries(address, sql, None, ReadOptions(), Control())


@pytest.fixture
def with_numbers(any_database):
    values = ", ".join(f"({number})" for number in range(200))
    execute(any_database, "CREATE TABLE numbers (n INT)", f"INSERT INTO numbers VALUES {values}")
    return any_database


def test_a_query_gives_a_typed_table(any_database):
    table = query(
        any_database, "SELECT * FROM checks WHERE id LIKE '00%' AND id <> ':x' ORDER BY id;"
    )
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
def test_a_query_cannot_write(any_database, sql):
    with pytest.raises(Refusal, match="The query failed"):
        query(any_database, sql)
    assert len(query(any_database, "SELECT * FROM checks")) == 2


def test_a_query_may_be_recursive(any_database):
    sql = "WITH RECURSIVE up(n) AS (SELECT 1 UNION SELECT n + 1 FROM up WHERE n < 3) "
    assert len(query(any_database, sql + "SELECT n FROM up")) == 3


def test_a_missing_sqlite_file_is_not_created(tmp_path):
    with pytest.raises(Refusal):
        query(str(tmp_path / "none.db"), "SELECT 1")
    assert not list(tmp_path.glob("*.db"))


def test_a_password_in_the_address_stays_out_of_the_name_and_the_stored_address(any_server):
    password = sqlalchemy.make_url(any_server).password
    assert password not in query(any_server, "SELECT 1 AS n").name
    assert password not in without_password(any_server)


def test_the_password_can_be_given_apart_from_the_address(any_server):
    password = sqlalchemy.make_url(any_server).password
    assert len(query(without_password(any_server), "SELECT 1 AS n", password)) == 1


def test_a_wrong_password_is_not_repeated_in_the_refusal(any_server):
    with pytest.raises(Refusal, match=r"authentication failed|Access denied") as caught:
        query(without_password(any_server), "SELECT 1", "hunter2")
    assert "hunter2" not in str(caught.value)


def test_rows_keep_the_order_that_the_query_asks_for(any_database):
    table = query(any_database, "SELECT id FROM checks ORDER BY id DESC")
    assert cell_texts(table) == {"id": ["008", "007"]}


def test_a_join_may_repeat_a_column_name(any_database):
    table = query(any_database, "SELECT a.id, b.id FROM checks a JOIN checks b ON a.id = b.id")
    assert len(table.columns) == 2


def test_rare_characters_arrive_whole(any_database):
    execute(any_database, "UPDATE checks SET sex = '𠮷'")
    assert query(any_database, "SELECT sex FROM checks")["sex"].cells[0] == "𠮷"


def test_rows_are_streamed_and_a_stop_does_not_wait_for_the_rest(with_numbers, caplog):
    control = Control(lambda _: control.stop())
    started = time.monotonic()
    with pytest.raises(Stopped):
        query(with_numbers, f"SELECT a.n FROM {ENDLESS}", control=control)
    assert time.monotonic() - started < PROMPT_SECONDS
    assert not caplog.records


def test_a_stop_interrupts_a_query_before_its_first_row(with_numbers):
    control = Control()
    threading.Timer(0.3, control.stop).start()
    started = time.monotonic()
    with pytest.raises(Stopped):
        query(with_numbers, f"SELECT SUM(a.n + e.n) FROM {ENDLESS}", control=control)
    assert time.monotonic() - started < PROMPT_SECONDS


def test_too_many_rows_are_refused_without_reading_them_all(with_numbers, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 100)
    with pytest.raises(Refusal, match="The limits are"):
        query(with_numbers, f"SELECT a.n FROM {ENDLESS}")


def test_an_unknown_option_in_the_address_is_refused(any_server):
    with pytest.raises(Refusal, match="cannot be opened"):
        query(f"{any_server}?colour=red", "SELECT 1")


def test_several_queries_give_tables_named_after_what_they_read(any_database):
    tables = queries(any_database, "SELECT id FROM checks; SELECT sex FROM checks; SELECT 1 AS n;")
    assert [table.name for table in tables] == ["checks", "checks (2)", "query"]
    assert [table.names for table in tables] == [["id"], ["sex"], ["n"]]


def test_the_query_that_failed_among_several_is_named(any_database):
    with pytest.raises(Refusal, match=r"Query 2 \(checks \(2\)\): The query failed"):
        queries(any_database, "SELECT * FROM checks; DELETE FROM checks")
    assert len(query(any_database, "SELECT * FROM checks")) == 2


def test_a_text_without_a_query_is_refused(tmp_path):
    with pytest.raises(Refusal, match="type a query"):
        queries(str(tmp_path / "a.db"), "; -- nothing")


@pytest.mark.parametrize("ending", [" -- all", "; -- it's all", ";\n/* all; */\n", " -- a; b"])
def test_a_query_may_end_in_a_comment(ending, any_database):
    assert len(query(any_database, f"SELECT id FROM checks{ending}")) == 2


def test_an_sqlite_file_may_be_given_as_a_file_address(tmp_path):
    path = tmp_path / "体检 #1.db"
    execute(f"sqlite:///{path}", "CREATE TABLE checks AS SELECT 1 AS n")
    assert len(query(path.as_uri(), "SELECT n FROM checks")) == 1

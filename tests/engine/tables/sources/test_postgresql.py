import threading

import pytest
from databases import execute, server_address
from invent import cell_texts

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.reading import ReadOptions, open_query
from psobp_engine.tables.sources.catalogue import list_tables


def query(address, sql, control=None):
    return cell_texts(open_query(address, sql, None, ReadOptions(), control or Control()).table)


def sql_ascii_database(encoding):
    server = server_address("postgres")
    execute(
        server,
        "DROP DATABASE IF EXISTS psobp_ascii",
        "CREATE DATABASE psobp_ascii ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0",
    )
    address = server.rsplit("/", 1)[0] + "/psobp_ascii"
    escaped = {word: "".join(f"\\{byte:o}" for byte in word.encode(encoding)) for word in "男女"}
    execute(
        f"{address}?client_encoding=utf8",
        "CREATE TABLE checks (sex TEXT)",
        *(
            f"INSERT INTO checks VALUES (convert_from('{text}'::bytea, 'SQL_ASCII'))"
            for text in escaped.values()
        ),
    )
    return address


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_sql_ascii_database_is_read_in_its_true_encoding(encoding):
    address = sql_ascii_database(encoding)
    assert query(address, "SELECT sex FROM checks") == {"sex": ["男", "女"]}
    assert [table.name for table in list_tables(address, None, Control())] == ["checks"]


def test_a_chinese_query_of_a_sql_ascii_database_may_need_the_encoding_named():
    address = sql_ascii_database("gbk")
    sql = "SELECT sex FROM checks WHERE sex <> '女'"
    with pytest.raises(Refusal, match="client_encoding=EUC_CN"):
        query(address, sql)
    assert query(f"{address}?client_encoding=EUC_CN", sql) == {"sex": ["男"]}


def test_chinese_words_in_a_query_do_not_silently_miss_their_rows():
    address = sql_ascii_database("gbk")
    execute(f"{address}?client_encoding=utf8", "INSERT INTO checks TABLE checks", "ANALYZE checks")
    with pytest.raises(Refusal, match="client_encoding"):
        query(address, "SELECT count(*) AS n FROM checks WHERE sex <> '女'")


def test_a_chinese_query_of_utf8_in_a_sql_ascii_database_needs_no_option():
    sql = "SELECT sex FROM checks WHERE sex <> '女'"
    assert query(sql_ascii_database("utf-8"), sql) == {"sex": ["男"]}


def test_a_stop_ends_the_query_on_the_server(postgres):
    control = Control()
    threading.Timer(0.5, control.stop).start()
    with pytest.raises(Stopped):
        query(postgres, "SELECT pg_sleep(600)", control)
    sleeping = "SELECT count(*) AS n FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
    assert query(postgres, sleeping) == {"n": ["0"]}

"""What is particular to MySQL, against the MariaDB that PSOBP_TEST_MARIADB names."""

import pytest
import sqlalchemy
from databases import execute
from invent import cell_texts

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.reading import ReadOptions, open_query


def query(address, sql, password=None):
    return open_query(address, sql, password, ReadOptions(), Control()).table


def test_a_mysql_address_reaches_mariadb(mariadb):
    assert len(query(mariadb.replace("mariadb:", "mysql:"), "SELECT * FROM checks")) == 2


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT * FROM checks INTO OUTFILE 'copy'",
        "select id into\ndumpfile 'copy' from checks limit 1",
        "SELECT 1) INTO OUTFILE 'copy' FIELDS TERMINATED BY (','",
        "SELECT 1 /*!50000INTO*/ /*!50000OUTFILE 'copy' */",
    ],
)
def test_a_query_cannot_write_a_file(mariadb, sql):
    with pytest.raises(Refusal, match="can only read"):
        query(mariadb, sql)


@pytest.mark.parametrize(
    "sql",
    [
        "DROP TABLE checks",
        "SET GLOBAL max_connections = 20",
        "SELECT 1 INTO @kept",
        "/*!CREATE TABLE copied AS */ WITH one AS (SELECT 1) SELECT * FROM one",
        "WITH one AS (SELECT 1) SELECT * FROM one; DELETE FROM checks",
        "SELECT * FROM checks FOR UPDATE",
        "SELECT emptied()",
        "SELECT NEXTVAL(tickets)",
    ],
)
def test_nothing_else_can_be_changed_or_locked(mariadb, sql):
    function = "CREATE FUNCTION emptied() RETURNS INT BEGIN DELETE FROM checks; RETURN 1; END"
    # MyISAM cannot roll back, so only a refusal protects it.
    execute(mariadb, "ALTER TABLE checks ENGINE = MyISAM", function, "CREATE SEQUENCE tickets")
    with pytest.raises(Refusal, match="The query failed"):
        query(mariadb, sql)
    assert len(query(mariadb, "SELECT * FROM checks")) == 2


def test_options_in_the_address_cannot_allow_writing(mariadb):
    loosened = f"{mariadb}?client_flag=65536&autocommit=true&init_command=DELETE FROM checks"
    with pytest.raises(Refusal, match="The query failed"):
        query(loosened, "SELECT 1); COMMIT; DELETE FROM checks; (SELECT 1")
    assert len(query(mariadb, "SELECT * FROM checks")) == 2


def test_comments_may_come_before_a_with(mariadb):
    sql = "-- women\n/* only */ with few AS (SELECT * FROM checks LIMIT 1) SELECT * FROM few"
    assert len(query(mariadb, sql)) == 1


def test_a_bit_is_read_as_a_number(mariadb):
    execute(mariadb, "CREATE TABLE flags (smokes BIT(1))", "INSERT INTO flags VALUES (1), (0)")
    assert cell_texts(query(mariadb, "SELECT * FROM flags")) == {"smokes": ["1", "0"]}


def test_a_table_stored_in_gbk_is_read(mariadb):
    execute(mariadb, "ALTER TABLE checks CONVERT TO CHARACTER SET gbk")
    assert cell_texts(query(mariadb, "SELECT sex FROM checks")) == {"sex": ["女", "男"]}


def test_an_account_that_can_only_read_signs_in_with_a_chinese_password(mariadb):
    execute(
        mariadb,
        "CREATE OR REPLACE USER psobp_reader IDENTIFIED BY '密码'",
        "GRANT SELECT ON psobp_test.* TO psobp_reader",
    )
    address = str(sqlalchemy.make_url(mariadb)._replace(username="psobp_reader", password=None))
    assert len(query(address, "SELECT * FROM checks", "密码")) == 2

import pytest

from psobp_engine.tables.sources.addresses import Backend
from psobp_engine.tables.sources.statements import first_table_name, split_statements


@pytest.mark.parametrize(
    ("backend", "first"),
    [
        (Backend.SQLITE, "SELECT 'it''s; so', \"a;b\", [c;d]"),
        (Backend.SQLITE, "SELECT -- it's; so\n 1 /* and;\n so */"),
        (Backend.ORACLE, r"SELECT 'C:\' FROM dual"),
        (Backend.POSTGRESQL, r"SELECT $$a;b$$, $x$'$$;$x$, E'\';', 1 # 2"),
        (Backend.MYSQL, r"SELECT 'it\'s; so', `a;b`, 1--1"),
        (Backend.MYSQL, "SELECT # it's; so\n 1"),
    ],
)
def test_a_semicolon_within_quotes_or_a_comment_ends_nothing(backend, first):
    assert split_statements(f"{first}; SELECT '2'", backend) == [first, "SELECT '2'"]


def test_parts_without_sql_are_dropped():
    assert split_statements(";SELECT 1;;\n-- the end", Backend.SQLITE) == ["SELECT 1"]


@pytest.mark.parametrize(
    ("statement", "name"),
    [
        ("select * from visits_2018 where 1", "visits_2018"),
        ('SELECT * FROM "old"."体检 2018"', "体检 2018"),
        ("SELECT EXTRACT(YEAR FROM v.day) FROM `visits` v", "visits"),
        ("SELECT 1", None),
    ],
)
def test_a_query_is_named_after_its_first_table(statement, name):
    assert first_table_name(statement) == name

import pytest
from databases import execute

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.reading import ReadOptions, open_queries
from psobp_engine.tables.sources.catalogue import PREVIEW_ROWS, list_tables, preview_table


def listed(address):
    return {table.name: table for table in list_tables(address, None, Control())}


def preview(address, name):
    return preview_table(address, listed(address)[name], None, Control())


def test_tables_and_views_are_listed_by_name(any_database):
    execute(any_database, "CREATE VIEW adults AS SELECT * FROM checks")
    tables = listed(any_database)
    assert list(tables) == ["adults", "checks"]
    assert tables["adults"].is_view
    assert not tables["checks"].is_view


@pytest.mark.parametrize("name", ["order", "Mixed Case", "体检 100%", "a\"b`c'd;e", "a.b :x"])
def test_a_table_of_any_name_can_be_previewed_and_read(any_database, name):
    mark = "`" if any_database.startswith("mariadb") else '"'
    quoted = mark + name.replace(mark, mark + mark) + mark
    execute(any_database, f"CREATE TABLE {quoted} AS SELECT * FROM checks")
    assert len(preview(any_database, name)) == 2
    select = listed(any_database)[name].select
    tables = open_queries(any_database, select, None, ReadOptions(), Control())
    assert [len(table) for table in tables] == [2]


def test_a_preview_holds_only_the_first_rows(any_database):
    values = ", ".join(f"({number})" for number in range(200))
    execute(any_database, "CREATE TABLE numbers (n INT)", f"INSERT INTO numbers VALUES {values}")
    assert len(preview(any_database, "numbers")) == PREVIEW_ROWS


def test_an_empty_table_is_previewed_by_its_names(any_database):
    execute(any_database, "DELETE FROM checks")
    assert preview(any_database, "checks").names == ["id", "sex", "w", "born"]


def test_postgresql_lists_other_schemas_and_materialised_views(postgres):
    execute(postgres, 'CREATE SCHEMA "Lab"', 'CREATE MATERIALIZED VIEW "Lab".tests AS SELECT 1')
    assert list(listed(postgres)) == ["checks", "Lab.tests"]
    assert len(preview(postgres, "Lab.tests")) == 1


def test_mariadb_lists_every_database_where_the_address_names_none(mariadb):
    server = mariadb.removesuffix("psobp_test")
    assert len(preview(server, "psobp_test.checks")) == 2
    assert "mysql.user" not in listed(server)


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "a.db").write_text("id,sex\n1,male\n")
    with pytest.raises(Refusal, match="not a database"):
        listed(str(tmp_path / "a.db"))

"""The tables and views that a database holds, and the first rows of each."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from psobp_engine.runtime.control import Control
from psobp_engine.tables.sources.addresses import Backend, backend_of
from psobp_engine.tables.sources.connection import read_only_connection
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.sources.query import read_query

if TYPE_CHECKING:
    import sqlalchemy

PREVIEW_ROWS = 50  # enough to recognise a table, and quick over a slow network
_SYSTEM_SCHEMAS = {
    Backend.POSTGRESQL: ("information_schema",),  # SQLAlchemy leaves out the others
    Backend.MYSQL: ("information_schema", "mysql", "performance_schema", "sys"),
}


@dataclass(frozen=True)
class DatabaseTable:
    name: str  # after its schema's, unless that is the default schema
    is_view: bool
    select: str  # the query for all of it


def list_tables(address: str, password: str | None, control: Control) -> list[DatabaseTable]:
    """Tables and views by name, those of the default schema first."""
    import sqlalchemy

    backend = backend_of(address)
    tables = []
    with read_only_connection(address, password, control) as connection:
        inspector = sqlalchemy.inspect(connection)
        for schema in _schemas(inspector, backend):
            control.checkpoint()
            tables.extend(_tables_in(inspector, schema, backend))
    return tables


def preview_table(
    address: str, table: DatabaseTable, password: str | None, control: Control
) -> Grid:
    """The table's first rows. An empty table gives names and no columns."""
    if backend_of(address) is Backend.ORACLE:
        first_rows = f"{table.select} WHERE ROWNUM <= {PREVIEW_ROWS}"
    else:
        first_rows = f"{table.select} LIMIT {PREVIEW_ROWS}"
    return read_query(address, first_rows, password, control)


def _schemas(inspector: sqlalchemy.Inspector, backend: Backend) -> list[str | None]:
    """None stands for the default schema. What MySQL calls a schema is a whole database."""
    default = inspector.default_schema_name
    lists_others = backend is Backend.POSTGRESQL or (backend is Backend.MYSQL and default is None)
    if not lists_others:
        return [None]
    schemas: list[str | None] = []
    for schema in sorted(inspector.get_schema_names()):
        if schema == default:
            schemas.insert(0, None)
        elif schema not in _SYSTEM_SCHEMAS[backend]:
            schemas.append(schema)
    return schemas


def _tables_in(
    inspector: sqlalchemy.Inspector, schema: str | None, backend: Backend
) -> list[DatabaseTable]:
    views = set(inspector.get_view_names(schema))
    if backend in (Backend.POSTGRESQL, Backend.ORACLE):
        views.update(inspector.get_materialized_view_names(schema))
    tables = []
    for name in sorted(views.union(inspector.get_table_names(schema)), key=str.casefold):
        path = [name] if schema is None else [schema, name]
        quoted_path = ".".join(_quoted(part, inspector.dialect) for part in path)
        select = f"SELECT * FROM {quoted_path}"
        tables.append(DatabaseTable(".".join(path), is_view=name in views, select=select))
    return tables


def _quoted(name: str, dialect: sqlalchemy.Dialect) -> str:
    """SQLAlchemy's own quoting doubles each %, for parameters that these queries do not have."""
    if dialect.requires_name_normalize:  # Oracle's capitals are listed in lower case
        name = dialect.denormalize_name(name)
    mark = "`" if dialect.name == Backend.MYSQL else '"'
    escaped = name.replace(mark, mark + mark)
    return f"{mark}{escaped}{mark}"

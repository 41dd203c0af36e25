"""Jobs that turn a file into a project."""

from pathlib import Path

from psobp_engine.cohort.roles import propose_roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project import Project, is_project_file, load_project
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.sample import sample_table


def read(path: Path, control: Control) -> tuple[Project, bool] | None:
    """A project, and whether the file was one. None for a database, which needs a query."""
    if is_project_file(path):
        return load_project(path), True
    try:
        table = read_table(path, ReadOptions(), control)
    except Refusal as refusal:
        if refusal.message.code == "needs_query":
            return None
        if refusal.message.code != "no_header":
            raise
        table = read_table(path, ReadOptions(header_row=0), control)  # the grid shows the result
    for column in table.columns:  # now, since Python in a worker would slow the grid's first paint
        control.checkpoint()
        _ = column.reading
    return Project(table, propose_roles(table)), False


def read_copy(path: Path, _: Control) -> Project:
    return load_project(path)


def sample(_: Control) -> Project:
    table = sample_table()
    return Project(table, propose_roles(table))

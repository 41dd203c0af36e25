"""The work of the jobs that make a project: from a file, the sample or a copy of unsaved work."""

from dataclasses import dataclass
from pathlib import Path

from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project import Project, is_project_file, load_project
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.sample import sample_table
from psobp_engine.tables.table import Table


@dataclass(frozen=True)
class OpenedProject:
    """A project and where it came from. The sample and a query's result came from no file."""

    project: Project
    table_file: Path | None = None
    project_file: Path | None = None
    unsaved_copy: Path | None = None


def read_file(path: Path, control: Control) -> OpenedProject | None:
    """Read a table or a project. None for a database, which needs a query."""
    if is_project_file(path):
        return OpenedProject(load_project(path), project_file=path)
    table = _read_table(path, control)
    if table is None:
        return None
    # Interpret the cells now. Left to the review's worker, that would slow the grid's first paint.
    for column in table.columns:
        control.checkpoint()
        _ = column.reading
    return OpenedProject(Project(table, propose_roles(table)), table_file=path)


def read_unsaved_copy(path: Path, _: Control) -> OpenedProject:
    return OpenedProject(load_project(path), unsaved_copy=path)


def read_sample(_: Control) -> OpenedProject:
    table = sample_table()
    return OpenedProject(Project(table, propose_roles(table)))


def _read_table(path: Path, control: Control) -> Table | None:
    try:
        return read_table(path, ReadOptions(), control)
    except Refusal as refusal:
        if refusal.message.code == "needs_query":
            return None
        if refusal.message.code == "no_header":
            # The command line must refuse to guess. Here the grid shows what came of the guess.
            return read_table(path, ReadOptions(header_row=0), control)
        raise

"""The work of the jobs that make a project: from files, the sample or a copy of unsaved work."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from psobp_desktop.document.table_edit import TableOrigin
from psobp_desktop.document.table_files import read_as_one
from psobp_desktop.shell.custody import FileStamp
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.model_file import is_model_file
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import is_project_file, load_project
from psobp_engine.tables.sample_visits import sample_visits


@dataclass(frozen=True)
class OpenedProject:
    """A project and where it came from. The sample and a query's result came from no file."""

    project: Project
    table_file: Path | None = None  # the first, if there were several
    project_file: Path | None = None
    unsaved_copy: Path | None = None
    origin: TableOrigin = TableOrigin.ONE_TABLE
    password: str = field(default="", repr=False)
    stamp: FileStamp | None = None  # of the project's file, just before it was read


def read_file(path: Path, password: str, control: Control) -> OpenedProject | None:
    """Read a table or a project. None for a database, which needs a query."""
    if is_project_file(path):
        stamp = FileStamp.of(path)
        project = load_project(path, password)
        return OpenedProject(project, project_file=path, password=password, stamp=stamp)
    try:
        return _project_of_tables([path], control)
    except Refusal as refusal:
        if refusal.message.code == "needs_query":
            return None
        raise


def read_files(paths: Sequence[Path], control: Control) -> OpenedProject:
    """Read several tables, and combine them."""
    for path in paths:
        if is_project_file(path) or is_model_file(path):
            raise Refusal(
                "not_combinable",
                "Only tables can be opened together. Open {file} by itself.",
                file=path.name,
            )
    return _project_of_tables(paths, control)


def _project_of_tables(paths: Sequence[Path], control: Control) -> OpenedProject:
    read = read_as_one(paths, control)
    table = read.table
    # Interpret the cells now. Left to the review's worker, that would slow the grid's first paint.
    for column in table.columns:
        control.checkpoint()
        _ = column.reading
    project = Project(table, propose_roles(table))
    return OpenedProject(project, table_file=paths[0], origin=read.origin)


def read_unsaved_copy(path: Path, password: str, _: Control) -> OpenedProject:
    return OpenedProject(load_project(path, password), unsaved_copy=path, password=password)


def read_sample(_: Control) -> OpenedProject:
    table = sample_visits()
    return OpenedProject(Project(table, propose_roles(table)))

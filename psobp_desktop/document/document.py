"""What is open. Steps talk through this, never to each other."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.review import Review, review
from psobp_engine.cohort.roles import Roles
from psobp_engine.model.model import Model
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.storage.project import Project
from psobp_engine.tables.table import Table
from psobp_engine.training.run import Run

_QUICK_CELLS = 300_000


class Document(QObject):
    """An analyst's project: its table with undo, its settings and its runs."""

    table_changed = Signal()  # or its roles
    reviewed = Signal()
    settings_changed = Signal()
    runs_changed = Signal()  # or which one is current
    modified_changed = Signal()
    refused = Signal(object)
    said = Signal(str)
    step_wanted = Signal(str)

    def __init__(
        self, project: Project, source: Path | None, path: Path | None, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.project, self.source, self.path = project, source, path
        self.saved: Project | None = project
        self.run: Run | None = project.runs[-1] if project.runs else None
        self.review: Review | None = None
        self.experiments: dict[str, tuple[Cohort, Any]] = {}  # each one's last cohort and result
        self.reduced = False  # whether the Reduction step shows the present data and settings
        self.jobs, self.undo = Jobs(self), QUndoStack(self)
        self._start_review()

    @property
    def table(self) -> Table:
        return self.project.table

    @property
    def roles(self) -> Roles:
        return self.project.roles

    @property
    def settings(self) -> Settings:
        return self.project.settings.within(self.table.names)

    @property
    def modified(self) -> bool:
        return self.saved is None or vars(self.project) != vars(self.saved)

    @property
    def is_reviewed(self) -> bool:
        return bool(
            self.review and self.review.table is self.table and self.review.roles is self.roles
        )

    @property
    def cohort(self) -> Cohort | None:
        """The present data, if they can be trained on."""
        return (
            self.review.cohort
            if self.review and self.is_reviewed and not self.review.obstacle
            else None
        )

    def is_stale(self, run: Run) -> bool:
        if self.review is None:
            return False
        return self.review.cohort is None or self.review.cohort.fingerprint != run.fingerprint

    def edit(
        self,
        title: str,
        change: Callable[[Table], Table],
        roles: Callable[[Roles], Roles] = lambda r: r,
    ) -> None:
        """One undoable step. On a large table it is worked out off the window's thread."""
        self.jobs.finish(JobName.EDIT)
        table = self.table

        def push(edited: Table) -> None:
            self.undo.push(_Edit(self, title, edited, roles(self.roles).within(edited)))

        if len(table) * len(table.columns) > _QUICK_CELLS:
            self.jobs.start(JobName.EDIT, lambda _: change(table), push, self.refused.emit, title)
            return
        try:
            push(change(table))
        except Refusal as refusal:
            self.refused.emit(refusal.message)

    def set_roles(self, title: str, roles: Roles) -> None:
        self.jobs.finish(JobName.EDIT)
        if roles != self.roles:
            self.undo.push(_Edit(self, title, self.table, roles))

    def set_settings(self, settings: Settings) -> None:
        if settings != self.project.settings:
            self.update(settings=settings)
            self.settings_changed.emit()

    def add_run(self, run: Run) -> None:
        self.update(runs=(*self.project.runs, run))
        self.choose_run(run)

    def choose_run(self, run: Run | None) -> None:
        self.run = run
        self.runs_changed.emit()

    def delete_runs(self, gone: list[Run]) -> None:
        self.update(runs=tuple(run for run in self.project.runs if run not in gone))
        self.choose_run(next(reversed(self.project.runs), None) if self.run in gone else self.run)

    def describe_model(self, model: Model) -> None:
        """Put a reworded model in the place of the current run's."""
        if (old := self.run) and model != old.model:
            new = replace(old, model=model)
            self.update(runs=tuple(new if run is old else run for run in self.project.runs))
            self.choose_run(new)

    def write(
        self,
        path: Path,
        work: Callable[[Control], object],
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """Write a file off the window's thread. Writes take turns, so none replaces another."""

        def written(_: object) -> None:
            done()
            self.said.emit(tr("Saved {file}", file=path.name))

        self.jobs.finish(JobName.SAVE)
        self.jobs.start(JobName.SAVE, work, written, self._refuse, tr("Saving"))

    def mark_saved(self, project: Project | None, path: Path | None) -> None:
        self.saved, self.path = project, path
        self.modified_changed.emit()

    def update(self, **changes: object) -> None:
        self.project = replace(self.project, **changes)  # type: ignore[arg-type]
        self.modified_changed.emit()

    def show_table(self, table: Table, roles: Roles) -> None:
        self.jobs.cancel(JobName.EDIT)  # it started from the table that is now undone
        self.update(table=table, roles=roles)
        self.table_changed.emit()
        self._start_review()

    def _start_review(self) -> None:
        table, roles = self.table, self.roles

        def work(control: Control) -> Review:
            return review(table, roles, control)

        self.jobs.start(JobName.REVIEW, work, self._take_review, self._refuse)

    def _take_review(self, result: Review) -> None:
        self.review = result
        self.reviewed.emit()

    def _refuse(self, message: Message) -> None:
        self.refused.emit(message)


class _Edit(QUndoCommand):
    def __init__(self, document: Document, title: str, table: Table, roles: Roles) -> None:
        super().__init__(title)
        self._document = document
        self._before, self._after = (document.table, document.roles), (table, roles)

    def redo(self) -> None:
        self._document.show_table(*self._after)

    def undo(self) -> None:
        self._document.show_table(*self._before)

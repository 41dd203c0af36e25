"""An analyst's open project, and all that has been worked out from it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from psobp_desktop.document.experiments import ExperimentRecords
from psobp_desktop.document.reduction import FinishedReduction, ReductionInputs
from psobp_desktop.document.step_name import StepName
from psobp_desktop.document.table_edit import TableEdit, TableOrigin, TableState, settings_after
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
from psobp_engine.tables.reading import ReadOptions
from psobp_engine.tables.table import Table
from psobp_engine.training.run import Run

_QUICK_CELLS = 300_000  # an edit of a table up to this size is too brief to hold up the window


class Document(QObject):
    """Steps read its properties, call its methods and listen to its signals. Only it emits them."""

    table_changed = Signal()  # or its roles
    reviewed = Signal()
    settings_changed = Signal()
    runs_changed = Signal()  # or which one is in use
    modified_changed = Signal()
    refused = Signal(object)  # a Message, or translated text
    announced = Signal(str)
    step_wanted = Signal(object)  # a StepName

    def __init__(
        self,
        project: Project,
        source: Path | None,
        path: Path | None,
        parent: QObject,
        origin: TableOrigin = TableOrigin.ONE_TABLE,
    ) -> None:
        super().__init__(parent)
        self.source: Final = source  # the file that the table was read from
        self.jobs: Final = Jobs(self)
        self.undo: Final = QUndoStack(self)
        self.experiments: Final = ExperimentRecords()
        self._project = project
        self._saved: Project | None = project
        self._path = path
        self._origin = origin
        self._run = self._newest_run()
        self._review: Review | None = None
        self._reduction: FinishedReduction | None = None
        self._start_review()

    @property
    def project(self) -> Project:
        return self._project

    def _set_project(self, project: Project) -> None:
        self._project = project
        self.modified_changed.emit()

    # The table

    @property
    def table(self) -> Table:
        return self._project.table

    @property
    def roles(self) -> Roles:
        return self._project.roles

    @property
    def origin(self) -> TableOrigin:
        return self._origin

    @property
    def _state(self) -> TableState:
        return TableState(self.table, self.roles, self._origin)

    def edit(
        self,
        title: str,
        change: Callable[[Table], Table],
        roles: Callable[[Roles], Roles] = lambda roles: roles,
    ) -> None:
        """One undoable step. On a large table it is worked out off the window's thread."""
        self.jobs.finish(JobName.EDIT)
        table = self.table

        def push(edited: Table) -> None:
            kept_roles = roles(self.roles).within(edited)
            self._push_edit(title, TableState(edited, kept_roles, self._origin))

        if len(table) * len(table.columns) > _QUICK_CELLS:
            self.jobs.start(JobName.EDIT, lambda _: change(table), push, self.refuse, title)
            return
        try:
            push(change(table))
        except Refusal as refusal:
            self.refuse(refusal.message)

    def rebuild_table(
        self,
        title: str,
        work: Callable[[TableState, Control], TableState],
        refused: Callable[[Message], object],
        announcement: str = "",
    ) -> None:
        """One undoable step that may read files, so it is always off the window's thread."""

        def push(after: TableState) -> None:
            self._push_edit(title, after)
            if announcement:
                self.announced.emit(announcement)

        self.jobs.finish(JobName.EDIT)
        self.jobs.start(JobName.EDIT, partial(work, self._state), push, refused, title)

    def set_roles(self, title: str, roles: Roles) -> None:
        """One undoable step."""
        self.jobs.finish(JobName.EDIT)
        if roles != self.roles:
            self._push_edit(title, replace(self._state, roles=roles))

    def set_read_options(self, options: ReadOptions) -> None:
        self._set_project(replace(self._project, options=options))

    def _push_edit(self, title: str, after: TableState) -> None:
        self.undo.push(TableEdit(title, self._state, after, self._show_table))

    def _show_table(self, state: TableState) -> None:
        self.jobs.cancel(JobName.EDIT)  # it started from the table that is now undone
        self._origin = state.origin
        before = self._project
        settings = settings_after(before.settings, before.table, state.table)
        self._set_project(replace(before, table=state.table, roles=state.roles, settings=settings))
        self.table_changed.emit()
        if settings != before.settings:
            self.settings_changed.emit()
        self._start_review()

    # The review of the table

    @property
    def review(self) -> Review | None:
        """The latest one. Just after an edit, it is still of the table before."""
        return self._review.under(self._project.settings.preset) if self._review else None

    @property
    def is_reviewed(self) -> bool:
        if self._review is None:
            return False
        return self._review.table is self.table and self._review.roles is self.roles

    @property
    def cohort(self) -> Cohort | None:
        """The present data, if they can be trained on."""
        return self._reviewed_cohort() if self.is_reviewed else None

    def _reviewed_cohort(self) -> Cohort | None:
        found = self.review
        if found is None or found.obstacle:
            return None
        return found.cohort

    def _start_review(self) -> None:
        work = partial(review, self.table, self.roles)
        self.jobs.start(JobName.REVIEW, work, self._take_review, self.refuse)

    def _take_review(self, result: Review) -> None:
        self._review = result
        self.reviewed.emit()

    # Settings

    @property
    def settings(self) -> Settings:
        return self._project.settings.within(self.table.names)

    def set_settings(self, settings: Settings) -> None:
        if settings != self._project.settings:
            before = self.review
            self._set_project(replace(self._project, settings=settings))
            if self.review is not before:  # the presets differ in the pressures that they use
                self.reviewed.emit()
            self.settings_changed.emit()

    # The reduction

    @property
    def reduction(self) -> FinishedReduction | None:
        """The latest one, unless the settings or the reviewed data now differ from its own."""
        cohort = self._reviewed_cohort()
        if self._reduction is None or cohort is None:
            return None
        is_current = self._reduction.inputs == ReductionInputs.of(cohort, self.settings)
        return self._reduction if is_current else None

    def keep_reduction(self, reduction: FinishedReduction) -> None:
        self._reduction = reduction

    def keep_reduct_cost(self, cost: Message) -> None:
        if self._reduction:
            self._reduction = replace(self._reduction, cost=cost)

    def forget_reduction(self) -> None:
        self._reduction = None

    # Runs

    @property
    def run(self) -> Run | None:
        """The run in use, which the Results and Predict steps show."""
        return self._run

    def is_stale(self, run: Run) -> bool:
        """Whether the data have changed since the run was trained."""
        if self._review is None:
            return False
        cohort = self._review.cohort
        return cohort is None or not run.is_of(cohort)

    def add_run(self, run: Run) -> None:
        self._set_project(replace(self._project, runs=(*self._project.runs, run)))
        self.choose_run(run)

    def choose_run(self, run: Run | None) -> None:
        self._run = run
        self.runs_changed.emit()

    def delete_runs(self, gone: list[Run]) -> None:
        kept = tuple(run for run in self._project.runs if run not in gone)
        self._set_project(replace(self._project, runs=kept))
        self.choose_run(self._newest_run() if self._run in gone else self._run)

    def describe_model(self, model: Model) -> None:
        """Put a reworded model in the place of that of the run in use."""
        old = self._run
        if old is None or model == old.model:
            return
        new = replace(old, model=model)
        runs = tuple(new if run is old else run for run in self._project.runs)
        self._set_project(replace(self._project, runs=runs))
        self.choose_run(new)

    def _newest_run(self) -> Run | None:
        runs = self._project.runs
        return runs[-1] if runs else None

    # Files

    @property
    def path(self) -> Path | None:
        """The project's file, if it has one yet."""
        return self._path

    @property
    def modified(self) -> bool:
        # Projects compare by identity, but an edit that is undone leaves equal fields.
        return self._saved is None or vars(self._project) != vars(self._saved)

    def mark_saved(self, project: Project, path: Path | None) -> None:
        """`project` is what was written, which may be older than what is open by now."""
        self._saved = project
        self._path = path
        self.modified_changed.emit()

    def mark_unsaved(self) -> None:
        """For recovered work, which no file of the user's holds."""
        self._saved = None
        self.modified_changed.emit()

    def write(
        self,
        path: Path,
        work: Callable[[Control], object],
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """Write a file off the window's thread. Writes take turns, so none replaces another."""

        def written(_: object) -> None:
            done()
            self.announce_saved(path)

        self.jobs.finish(JobName.SAVE)
        self.jobs.start(JobName.SAVE, work, written, self.refuse, tr("Saving"))

    # Requests to the window

    def announce_saved(self, path: Path) -> None:
        self.announced.emit(tr("Saved {file}", file=path.name))

    def refuse(self, message: Message | str) -> None:
        """Show why something cannot be done, above whichever step is open."""
        self.refused.emit(message)

    def go_to(self, step: StepName) -> None:
        self.step_wanted.emit(step)

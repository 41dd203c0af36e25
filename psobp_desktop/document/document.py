"""An analyst's open project, and all that has been worked out from it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from psobp_desktop.document import runs
from psobp_desktop.document.step_name import StepName
from psobp_desktop.document.table_edit import TableEdit, TableOrigin, TableState, settings_after
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.review import Review, review
from psobp_engine.cohort.roles import Roles
from psobp_engine.model.model import Model
from psobp_engine.results.records import RunResults
from psobp_engine.results.reduction import FinishedReduction, ReductionInputs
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
    results_changed = Signal()  # any besides the runs themselves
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
        self._project = project
        self._saved: Project | None = project
        self._path = path
        self._origin = origin
        self._review: Review | None = None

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
    def has_table_edits(self) -> bool:
        done = map(self.undo.command, range(self.undo.index()))
        return any(isinstance(command, TableEdit) for command in done)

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
        after = replace(before, table=state.table, roles=state.roles, settings=settings)
        self._set_project(runs.with_renames_followed(after, before.table, after.runs))
        self.table_changed.emit()
        if settings != before.settings:
            self.settings_changed.emit()
        self.start_review()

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

    def start_review(self) -> None:
        """Every edit does this. The first time is left to whoever opens the document."""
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

    # Results that belong to no run

    def keep_results(self, **changes: Any) -> None:
        """Set fields of the project's `ProjectResults`."""
        results = replace(self._project.results, **changes)
        if results != self._project.results:
            self._set_project(replace(self._project, results=results))
            self.results_changed.emit()

    @property
    def reduction(self) -> FinishedReduction | None:
        """The latest one, unless the settings or the reviewed data now differ from its own."""
        latest = self._project.results.reduction
        cohort = self._reviewed_cohort()
        if latest is None or cohort is None:
            return None
        is_current = latest.inputs == ReductionInputs.of(cohort, self.settings)
        return latest if is_current else None

    def keep_reduction(self, reduction: FinishedReduction) -> None:
        self.keep_results(reduction=reduction)

    def keep_reduct_cost(self, cost: Message) -> None:
        if latest := self._project.results.reduction:
            self.keep_results(reduction=replace(latest, cost=cost))

    def forget_reduction(self) -> None:
        self.keep_results(reduction=None)

    # Runs

    @property
    def run(self) -> Run | None:
        """The run in use, which the Results and Predict steps show."""
        return self._project.run_in_use

    def is_stale(self, run: Run) -> bool:
        """Whether the data have changed since the run was trained."""
        if self._review is None:
            return False
        cohort = self._review.cohort
        return cohort is None or not run.is_of(cohort)

    def settings_of(self, run: Run) -> Settings:
        """The run's settings, under the names that their columns now have."""
        return runs.settings_of(self._project, run)

    def add_run(self, run: Run, started_on: Table | None = None) -> None:
        """`started_on` is the table as the run began, if it may have been edited meanwhile."""
        project = runs.with_run_added(self._project, run)
        if started_on is not None:
            project = runs.with_renames_followed(project, started_on, [run])
        self._show_runs(project)
        if self.run is not run:
            self.announced.emit(tr("The stopped run is kept. The validated one stays in use."))

    def choose_run(self, run: Run) -> None:
        self._show_runs(runs.with_run_in_use(self._project, run))

    def delete_runs(self, gone: list[Run]) -> None:
        """One undoable step."""
        positions = [at for at, run in enumerate(self._project.runs) if run in gone]
        if positions:
            title = tr("Delete runs")
            self.undo.push(
                runs.RunDeletion(title, positions, lambda: self._project, self._show_runs)
            )

    def remove_test(self, run: Run, position: int) -> None:
        """Remove one of the run's tests on other tables, as one undoable step."""
        test = self._project.results_of(run).tests[position]

        def change(changed: Callable[[RunResults], RunResults]) -> None:
            self.jobs.cancel(JobName.RESULTS)  # it may be splitting what is no longer shown
            self.change_run_results(run, changed)

        self.undo.push(runs.ExternalTestRemoval(tr("Remove this test"), position, test, change))

    def describe_model(self, model: Model) -> None:
        """Put a reworded model in the place of that of the run in use."""
        old = self.run
        if old and model != old.model:
            self._show_runs(runs.with_run_replaced(self._project, old, replace(old, model=model)))

    def change_run_results(self, run: Run, change: Callable[[RunResults], RunResults]) -> None:
        """Nothing happens if the run has been deleted. One whose model was reworded is found."""
        for present in self._project.runs:
            if present.trace is run.trace:
                results = change(self._project.results_of(present))
                self._set_project(runs.with_run_results(self._project, present, results))
                self.results_changed.emit()

    def _show_runs(self, project: Project) -> None:
        self._set_project(project)
        self.runs_changed.emit()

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

"""Changes to a project's runs. A change that is taken back leaves a project with equal fields."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtGui import QUndoCommand

from psobp_desktop.document.table_edit import settings_after
from psobp_engine.results.external_test import ExternalTest
from psobp_engine.results.records import RunResults
from psobp_engine.settings.settings import Settings
from psobp_engine.storage.project import Project
from psobp_engine.tables.table import Table
from psobp_engine.training.run import Run


def with_run_in_use(project: Project, run: Run | None) -> Project:
    unchosen = replace(project, chosen_run=None)
    return unchosen if unchosen.run_in_use is run else replace(project, chosen_run=run)


def with_run_added(project: Project, run: Run) -> Project:
    in_use = run if run.may_replace(project.run_in_use) else project.run_in_use
    return with_run_in_use(replace(project, runs=(*project.runs, run)), in_use)


def with_run_replaced(project: Project, old: Run, new: Run) -> Project:
    def present(run: Run) -> Run:
        return new if run is old else run

    return replace(
        project,
        runs=tuple(map(present, project.runs)),
        chosen_run=project.chosen_run and present(project.chosen_run),
        run_results={present(run): results for run, results in project.run_results.items()},
    )


def with_run_results(project: Project, run: Run, results: RunResults) -> Project:
    run_results = {**project.run_results, run: results}
    if results == RunResults():
        del run_results[run]
    return replace(project, run_results=run_results)


def settings_of(project: Project, run: Run) -> Settings:
    """The run's settings, under the names that their columns now have."""
    return project.results_of(run).renamed_settings or run.model.settings


def with_renames_followed(project: Project, before: Table, runs: Sequence[Run]) -> Project:
    """These runs' settings follow the columns that have been renamed since `before`."""
    for run in runs:
        settings = settings_after(settings_of(project, run), before, project.table)
        renamed = None if settings == run.model.settings else settings
        results = replace(project.results_of(run), renamed_settings=renamed)
        project = with_run_results(project, run, results)
    return project


class RunDeletion(QUndoCommand):
    """Outside undo, runs are only added at the end, so their positions stay true."""

    def __init__(
        self,
        title: str,
        positions: Sequence[int],
        project: Callable[[], Project],
        show: Callable[[Project], None],
    ) -> None:
        super().__init__(title)
        self._positions = sorted(positions)
        self._project = project
        self._show = show
        self._before = project()
        self._stand_in: Run | None = None  # in use just after the deletion

    def redo(self) -> None:
        before = self._before = self._project()
        kept = tuple(run for at, run in enumerate(before.runs) if at not in self._positions)
        results = {run: each for run, each in before.run_results.items() if run in kept}
        after = replace(before, runs=kept, chosen_run=None, run_results=results)
        if before.run_in_use in kept:
            after = with_run_in_use(after, before.run_in_use)
        self._stand_in = after.run_in_use
        self._show(after)

    def undo(self) -> None:
        """A run that was trained or chosen since the deletion stays in use."""
        project = self._project()
        in_use = project.run_in_use
        if in_use is self._stand_in:
            in_use = self._before.run_in_use
        runs = list(project.runs)
        for position in self._positions:
            run = self._before.runs[position]
            runs.insert(position, run)
            project = with_run_results(project, run, self._before.results_of(run))
        self._show(with_run_in_use(replace(project, runs=tuple(runs)), in_use))


class ExternalTestRemoval(QUndoCommand):
    """Outside undo, tests are only added at the end, so a position stays true."""

    def __init__(
        self,
        title: str,
        position: int,
        test: ExternalTest,
        change_results: Callable[[Callable[[RunResults], RunResults]], None],
    ) -> None:
        super().__init__(title)
        self._position = position
        self._test = test
        self._change_results = change_results

    def redo(self) -> None:
        self._change_results(self._without_test)

    def undo(self) -> None:
        self._change_results(self._with_test_shown)

    def _without_test(self, results: RunResults) -> RunResults:
        tests = list(results.tests)
        del tests[self._position]
        return replace(results, tests=tuple(tests), shown_test=None, split=None)

    def _with_test_shown(self, results: RunResults) -> RunResults:
        tests = list(results.tests)
        tests.insert(self._position, self._test)
        return replace(results, tests=tuple(tests), shown_test=self._position, split=None)

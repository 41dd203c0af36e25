"""Open whatever the user points at: tables, a database, a project or a model."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import add_recent, recall, remember
from psobp_desktop.widgets import dialogs
from psobp_engine.model.published import FRAMINGHAM_2008, framingham_2008
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.imports import lasting_imports
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.storage.model_file import is_model_file, load_model

if TYPE_CHECKING:
    from psobp_desktop.shell.project_sources import OpenedProject
    from psobp_engine.storage.project import Project


class Opener(QObject):
    """It only reads, and says what it found. The window decides whether to show that.

    Imports are late, so that the clinician's form does not wait for the table readers.
    """

    project_opened = Signal(object)  # an OpenedProject
    model_opened = Signal(object, object)  # a Model, and its Path if it is from a file
    refused = Signal(object)  # a Message

    def __init__(self, window: QWidget, jobs: Jobs) -> None:
        super().__init__(window)
        self._window = window
        self._jobs = jobs

    def choose_files(self) -> None:
        self.open_all(
            dialogs.ask_open_several(self._window, tr("Open tables, a project or a model"))
        )

    def open_all(self, paths: Sequence[Path]) -> None:
        """Several files are combined into one table."""
        if len(paths) == 1:
            self.open(paths[0])
        elif paths:
            self._once_loaded(partial(self._open_tables, paths))

    def open(self, path: Path) -> None:
        if is_model_file(path):
            self._open_model(path)
        else:
            self._once_loaded(partial(self._open_table_or_project, path))

    def open_sample(self) -> None:
        self._once_loaded(self._open_sample)

    def open_equation(self) -> None:
        self.model_opened.emit(framingham_2008(), None)

    def recover(self, copy: Path) -> None:
        """Open a copy of unsaved work."""
        from psobp_desktop.shell.project_sources import read_unsaved_copy
        from psobp_desktop.widgets.passwords import start_with_password

        def start(password: str, refused: Callable[[Message], object]) -> None:
            read = partial(read_unsaved_copy, copy, password)
            self._jobs.start(JobName.OPEN, read, self.project_opened.emit, refused, tr("Opening"))

        start_with_password(self._window, copy, start, self.refused.emit, tr("The unsaved work"))

    def import_query(self, database: Path | None = None) -> None:
        from psobp_desktop.data.query_dialog import QueryDialog

        dialog = QueryDialog(self._window, self._jobs, database)
        dialog.imported.connect(self._take_query_result)
        dialog.open()

    def check_model(self) -> None:
        """The model that was last open is proposed."""
        from psobp_desktop.results.update_dialog import UpdateDialog

        dialog = UpdateDialog(self._window)
        last_model = recall("last_model")
        if last_model == FRAMINGHAM_2008 or Path(last_model).is_file():
            dialog.use_model(Path(last_model))
        dialog.open()

    def _take_query_result(self, project: Project) -> None:
        from psobp_desktop.shell.project_sources import OpenedProject

        self.project_opened.emit(OpenedProject(project))

    def _once_loaded(self, go_on: Callable[[], None]) -> None:
        """Import what a project needs in a job, since the first time takes a fifth of a second."""
        self._jobs.start(
            JobName.OPEN, _load_project_code, lambda _: go_on(), self.refused.emit, tr("Opening")
        )

    def _open_tables(self, paths: Sequence[Path]) -> None:
        from psobp_desktop.shell.project_sources import read_files

        self._start(partial(read_files, paths))

    def _open_sample(self) -> None:
        from psobp_desktop.shell.project_sources import read_sample

        self._start(read_sample)

    def _start(self, read: Callable[[Control], OpenedProject]) -> None:
        done = self.project_opened.emit
        self._jobs.start(JobName.OPEN, read, done, self.refused.emit, tr("Opening"))

    def _open_table_or_project(self, path: Path) -> None:
        from psobp_desktop.shell.project_sources import read_file
        from psobp_desktop.widgets.passwords import start_with_password

        def done(opened: OpenedProject | None) -> None:
            if opened is None:
                self.import_query(path)
                return
            add_recent(path)
            self.project_opened.emit(opened)

        def start(password: str, refused: Callable[[Message], object]) -> None:
            read = partial(read_file, path, password)
            self._jobs.start(JobName.OPEN, read, done, refused, tr("Opening"))

        start_with_password(self._window, path, start, self.refused.emit)

    def _open_model(self, path: Path) -> None:
        """A model is small, so it needs no job."""
        from psobp_engine.model.wording import require_fit_for_patients

        try:
            model = load_model(path)
            require_fit_for_patients(model, path.name)
        except Refusal as refusal:
            remember("last_model", "")
            self.refused.emit(refusal.message)
            return
        self.model_opened.emit(model, path)


def _load_project_code(_: Control) -> None:
    if "psobp_desktop.shell.workspace" in sys.modules:
        return  # a project may be open, and that must not be made to last
    with lasting_imports():
        import psobp_desktop.data.step
        import psobp_desktop.shell.project_sources
        import psobp_desktop.shell.workspace  # noqa: F401

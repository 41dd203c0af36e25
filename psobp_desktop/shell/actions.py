"""Everything that the user can ask of the window. The menus and the start page both offer these."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMessageBox, QWidget

from psobp_desktop.runtime.language import LANGUAGES, tr
from psobp_desktop.runtime.preferences import Key, recall, remember
from psobp_desktop.shell.opener import Opener
from psobp_desktop.widgets import dialogs
from psobp_engine import __version__

if TYPE_CHECKING:  # the clinician's form has no project, and must not wait for these to load
    from psobp_desktop.shell.saving import Saving
    from psobp_desktop.shell.workspace import Workspace


class Actions(QObject):
    """Their texts are in the present language, so a change of language makes them anew."""

    close_wanted = Signal()
    restyle_wanted = Signal()  # the preferred language or appearance has changed

    def __init__(self, window: QWidget, opener: Opener, parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        self._opener = opener
        self._saving: Saving | None = None
        self._for_projects: list[QAction] = []

        self.open = self._action(tr("Open…"), opener.choose_files, "Ctrl+O")
        self.open_sample = self._action(tr("Open the sample"), opener.open_sample)
        self.open_equation = self._action(tr("Use the Framingham equation"), opener.open_equation)
        self.import_query = self._action(tr("Import from a database…"), opener.import_query)
        self.check_model = self._action(tr("Check a model on new data…"), opener.check_model)
        self.close = self._action(tr("Close"), self.close_wanted.emit, "Ctrl+W")
        self.quit = self._action(tr("Quit"), window.close, "Ctrl+Q")

        self.add_files = self._project_action(tr("Add files…"), lambda saving: saving.add_files())
        self.save_project = self._project_action(
            tr("Save project"), lambda saving: saving.save_project(), "Ctrl+S"
        )
        self.save_project_as = self._project_action(
            tr("Save project as…"), lambda saving: saving.save_project_as(), "Ctrl+Shift+S"
        )
        self.change_password = self._project_action(
            tr("Project password…"), lambda saving: saving.change_password()
        )
        self.export_table = self._project_action(
            tr("Export table…"), lambda saving: saving.export_table()
        )
        self.save_setup = self._project_action(
            tr("Save column set-up…"), lambda saving: saving.save_setup()
        )
        self.apply_setup = self._project_action(
            tr("Apply a saved set-up…"), lambda saving: saving.apply_setup()
        )

        self._undo_stacks = QUndoGroup(self)
        self.undo = self._undo_stacks.createUndoAction(self)
        self.undo.setShortcut(QKeySequence("Ctrl+Z"))
        self.redo = self._undo_stacks.createRedoAction(self)
        self.redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])

        system = {"": tr("Follow the system")}
        appearances = {"light": tr("Light"), "dark": tr("Dark")}
        self.languages = self._preference_actions("language", system | LANGUAGES)
        self.appearances = self._preference_actions("appearance", system | appearances)

        self.manual = self._action(tr("Manual"), self._show_manual, "F1")
        self.about = self._action(tr("About"), self._show_about)

    def open_file(self, path: Path) -> None:
        self._opener.open(path)

    def show_only_for_projects(self, action: QAction) -> None:
        self._for_projects.append(action)

    def follow(self, workspace: Workspace | None) -> None:
        """Act on this workspace's project from now on, or on none."""
        for action in self._for_projects:
            action.setVisible(workspace is not None)
        if workspace is None:
            self._saving = None
            self._undo_stacks.setActiveStack(None)  # type: ignore[arg-type]
            return
        self._saving = workspace.saving
        self._undo_stacks.addStack(workspace.document.undo)
        self._undo_stacks.setActiveStack(workspace.document.undo)

    def _action(self, text: str, run: Callable[[], object], keys: str = "") -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: run())  # Qt would pass `checked` as a first argument
        return action

    def _project_action(
        self, text: str, run: Callable[[Saving], object], keys: str = ""
    ) -> QAction:
        def run_on_open_project() -> None:
            if self._saving:
                run(self._saving)

        action = self._action(text, run_on_open_project, keys)
        self.show_only_for_projects(action)
        return action

    def _preference_actions(self, key: Key, titles: dict[str, str]) -> list[QAction]:
        """One for each value of a preference, with the present value ticked."""
        group = QActionGroup(self)
        for value, title in titles.items():
            action = self._action(title, partial(self._prefer, key, value))
            action.setCheckable(True)
            action.setChecked(recall(key) == value)
            group.addAction(action)
        return group.actions()

    def _prefer(self, key: Key, value: str) -> None:
        remember(key, value)
        self.restyle_wanted.emit()

    def _show_manual(self) -> None:
        from psobp_desktop.shell.manual import Manual

        Manual(self._window).show()

    def _show_about(self) -> None:
        about = tr(
            "PSO-BP Desktop {version}\n\nIt works offline. It supports a clinician's judgement and "
            "gives no diagnosis.\n\nBuilt with Qt for Python, under the LGPL.",
            version=__version__,
        )
        dialogs.tell(self._window, QMessageBox.Icon.Information, about)

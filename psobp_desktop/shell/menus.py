"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QMessageBox

from psobp_desktop.runtime.language import LANGUAGES, tr
from psobp_desktop.runtime.preferences import Key, recall, remember
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import action
from psobp_engine import __version__

if TYPE_CHECKING:
    from psobp_desktop.shell.window import Window
    from psobp_desktop.shell.workspace import Workspace


class Menus:
    def __init__(self, window: "Window") -> None:
        bar = QMenuBar()
        window.setMenuBar(bar)  # which deletes the last one, and all that it owns
        self._window, self._undo = window, QUndoGroup(bar)
        self._for_projects: list[QAction] = []

        file = bar.addMenu(tr("&File"))
        action(file, tr("Open…"), window.choose_file, "Ctrl+O")
        action(file, tr("Open the sample"), window.open_sample)
        action(file, tr("Import from a database…"), window.import_query)
        file.addSeparator()
        self._project(file, tr("Save project"), lambda w: w.saving.save_project(), "Ctrl+S")
        self._project(
            file, tr("Save project as…"), lambda w: w.saving.save_project(ask=True), "Ctrl+Shift+S"
        )
        self._project(file, tr("Export table…"), lambda w: w.saving.export_table())
        self._project(file, tr("Save column set-up…"), lambda w: w.saving.save_setup())
        self._project(file, tr("Apply a saved set-up…"), lambda w: w.saving.apply_setup())
        file.addSeparator()
        action(file, tr("Close"), window.show_start, "Ctrl+W")
        action(file, tr("Quit"), window.close, "Ctrl+Q")

        edit = bar.addMenu(tr("&Edit"))
        undo, redo = self._undo.createUndoAction(edit), self._undo.createRedoAction(edit)
        undo.setShortcut(QKeySequence("Ctrl+Z"))
        redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])
        edit.addActions([undo, redo])
        self._for_projects.append(edit.menuAction())

        view = bar.addMenu(tr("&View"))
        system = {"": tr("Follow the system")}
        self._choice(view.addMenu("Language / 语言"), "language", system | LANGUAGES)
        self._choice(
            view.addMenu(tr("Appearance")),
            "appearance",
            system | {"light": tr("Light"), "dark": tr("Dark")},
        )

        about = bar.addMenu(tr("&Help"))
        action(about, tr("Manual"), self._manual, "F1")
        action(about, tr("About"), self._about)

    def follow(self, workspace: "Workspace | None") -> None:
        for each in self._for_projects:
            each.setVisible(workspace is not None)
        if workspace:
            self._undo.addStack(workspace.document.undo)
        self._undo.setActiveStack(workspace.document.undo if workspace else None)  # type: ignore[arg-type]

    def _project(
        self, menu: QMenu, text: str, do: Callable[["Workspace"], object], keys: str = ""
    ) -> None:
        def run() -> None:
            if self._window.workspace:
                do(self._window.workspace)

        self._for_projects.append(action(menu, text, run, keys))

    def _choice(self, menu: QMenu, key: Key, choices: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for value, text in choices.items():
            each = action(menu, text, partial(self._choose, key, value))
            each.setCheckable(True)
            each.setChecked(recall(key) == value)
            group.addAction(each)

    def _choose(self, key: Key, value: str) -> None:
        remember(key, value)
        self._window.restyle()

    def _manual(self) -> None:
        from psobp_desktop.shell.manual import Manual

        Manual(self._window).show()

    def _about(self) -> None:
        text = tr(
            "PSO-BP Desktop {version}\n\nIt works offline. It supports a clinician's judgement and "
            "gives no diagnosis.\n\nBuilt with Qt for Python, under the LGPL.",
            version=__version__,
        )
        dialogs.tell(self._window, QMessageBox.Icon.Information, text)

"""Save the project, export its table, and keep or reuse its column set-up."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import add_recent
from psobp_desktop.widgets import dialogs
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project import SUFFIX, save_project
from psobp_engine.storage.setup_file import load_setup, save_setup
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.recipe import apply_setups
from psobp_engine.tables.table import Table


class Saving(QObject):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._parent = document, parent

    @property
    def _stem(self) -> str:
        return Path(self._document.table.name).stem

    def save_project(self, ask: bool = False) -> None:
        document = self._document
        path = None if ask else document.path
        path = path or dialogs.ask_save(
            self._parent, tr("Save project"), self._stem, {SUFFIX: tr("PSO-BP project")}
        )
        if not path:
            return
        document.jobs.finish(JobName.EDIT)
        project = document.project

        def done() -> None:
            document.mark_saved(project, path)
            add_recent(path)

        document.write(path, lambda _: save_project(project, path), done)

    def export_table(self) -> None:
        table, kinds = self._document.table, dialogs.sheet_kinds() | {".txt": tr("ROSETTA text")}
        if path := dialogs.ask_save(self._parent, tr("Export table"), f"{self._stem}-clean", kinds):
            self._document.write(
                path, lambda control: save_sheet(Sheet.of_table(table), path, control)
            )

    def save_setup(self) -> None:
        project = self._document.project
        if path := dialogs.ask_save(
            self._parent,
            tr("Save column set-up"),
            f"{self._stem}-setup",
            {".json": tr("Column set-up")},
        ):
            self._document.write(path, lambda _: save_setup(project, path))

    def apply_setup(self) -> None:
        document, source = self._document, self._document.source
        path = dialogs.ask_open(self._parent, tr("Apply a saved set-up"))
        if not path:
            return
        try:
            setup = load_setup(path)
        except Refusal as refusal:
            document.refuse(refusal.message)
            return
        # Reading again would lose edits, so the import settings apply only before any.
        reread = setup.options != ReadOptions() and not document.undo.index()

        def change(table: Table) -> Table:
            return apply_setups(
                read_table(source, setup.options) if source and reread else table, setup.columns
            )

        document.edit(tr("Apply a saved set-up"), change, lambda _: setup.roles)

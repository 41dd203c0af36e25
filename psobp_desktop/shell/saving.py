"""The open project's files: save it, export or add to its table, keep or reuse its set-up."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.document.table_edit import TableOrigin
from psobp_desktop.document.table_files import reshaped
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.shell.adding import add_files
from psobp_desktop.shell.custody import Custody
from psobp_desktop.shell.project_saving import ProjectSaver
from psobp_desktop.widgets import dialogs
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.setup_file import load_setup, save_setup
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.table import Table


class Saving(QObject):
    """An edit of a large table runs as a job, so whatever reads the table first waits for it."""

    def __init__(self, document: Document, custody: Custody, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self._parent = parent
        self._saver = ProjectSaver(document, custody, parent)

    @property
    def _stem(self) -> str:
        """What the proposed file names start with."""
        return Path(self._document.table.name).stem

    def save_project(self) -> None:
        self._saver.save()

    def save_project_as(self) -> None:
        self._saver.save_as()

    def change_password(self) -> None:
        self._saver.change_password()

    def export_table(self) -> None:
        self._document.jobs.finish(JobName.EDIT)
        table = self._document.table
        kinds = dialogs.sheet_kinds() | {".txt": tr("ROSETTA text")}
        path = dialogs.ask_save(self._parent, tr("Export table"), f"{self._stem}-clean", kinds)
        if path:
            self._document.write(
                path, lambda control: save_sheet(Sheet.of_table(table), path, control)
            )

    def add_files(self) -> None:
        if paths := dialogs.ask_open_several(self._parent, tr("Add files")):
            add_files(self._document, paths, refused=self._document.refuse)

    def save_setup(self) -> None:
        self._document.jobs.finish(JobName.EDIT)
        project = self._document.project
        kinds = {".json": tr("Column set-up")}
        stem = f"{self._stem}-setup"
        if path := dialogs.ask_save(self._parent, tr("Save column set-up"), stem, kinds):
            self._document.write(path, lambda _: save_setup(project, path))

    def apply_setup(self) -> None:
        """Give the open table the columns and roles of a saved set-up, as one undoable step."""
        document = self._document
        path = dialogs.ask_open(self._parent, tr("Apply a saved set-up"))
        if not path:
            return
        try:
            setup = load_setup(path)
        except Refusal as refusal:
            document.refuse(refusal.message)
            return
        document.jobs.finish(JobName.EDIT)
        # Reading again would lose edits, so the import options apply only before any.
        must_reread = not document.has_table_edits and setup.options != ReadOptions()
        source = document.source if document.origin is TableOrigin.ONE_TABLE else None

        def change(table: Table) -> Table:
            if source and must_reread:
                table = reshaped(read_table(source, setup.options), Control())
            return setup.applied_to(table)

        document.edit(tr("Apply a saved set-up"), change, roles=lambda _: setup.roles)

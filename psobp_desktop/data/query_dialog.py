"""Import the rows of a read-only query."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import recall, remember
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import button, disable_unless, label, row
from psobp_desktop.widgets.notice import Notices
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.storage.project import Project
from psobp_engine.tables.reading import ReadOptions, open_query
from psobp_engine.tables.sources.query import without_password


class QueryDialog(dialogs.FormDialog):
    imported = Signal(object)

    def __init__(self, parent: QWidget, jobs: Jobs, database: Path | None) -> None:
        super().__init__(parent, tr("Import from a database"), tr("Import"))
        self.resize(680, 380)
        self._jobs = jobs
        self.address = QLineEdit(
            str(database or recall("database")), placeholderText="postgresql://user@host/database"
        )
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.sql = QPlainTextEdit(
            placeholderText="SELECT * FROM health_checks", tabChangesFocus=True
        )
        self.notices, form = Notices(), QFormLayout()
        form.addRow(tr("Database"), row(self.address, button(tr("SQLite file…"), self._browse)))
        form.addRow(tr("Password"), self.password)
        form.addRow(tr("Query"), self.sql)
        hint = tr(
            "SQLite, PostgreSQL or Oracle. The query can only read. Neither it nor the password "
            "is stored."
        )
        self.lay_out(form, label(hint, "muted"), self.notices)
        self.rejected.connect(partial(jobs.cancel, JobName.OPEN))

    def accept(self) -> None:
        address, sql, password = (
            self.address.text().strip(),
            self.sql.toPlainText(),
            self.password.text(),
        )

        def work(control: Control) -> Project:
            table = open_query(address, sql, password, ReadOptions(), control).table
            return Project(table, propose_roles(table))

        disable_unless(self.ok, False, tr("Reading"))
        self._jobs.start(
            JobName.OPEN, work, partial(self._done, address), self._failed, tr("Reading")
        )

    def _browse(self) -> None:
        if path := dialogs.ask_open(self, tr("SQLite file…")):
            self.address.setText(str(path))

    def _done(self, address: str, project: Project) -> None:
        remember("database", without_password(address) if "://" in address else address)
        super().accept()
        self.imported.emit(project)

    def _failed(self, message: Message) -> None:
        disable_unless(self.ok, True, "")
        self.notices.set([message], "error")

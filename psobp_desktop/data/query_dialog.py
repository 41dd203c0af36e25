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
from psobp_engine.tables.sources.addresses import without_password


class QueryDialog(dialogs.FormDialog):
    imported = Signal(object)  # a Project

    def __init__(self, parent: QWidget, jobs: Jobs, database: Path | None) -> None:
        """Without a `database` file, it starts from the address that was last used."""
        super().__init__(parent, tr("Import from a database"), tr("Import"))
        self.resize(680, 380)
        self._jobs = jobs

        address = str(database) if database else recall("database")
        self.address = QLineEdit(address, placeholderText="postgresql://user@host/database")
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.sql = QPlainTextEdit(
            placeholderText="SELECT * FROM health_checks", tabChangesFocus=True
        )
        self.notices = Notices()

        form = QFormLayout()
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
        """Run the query. The dialog stays open until it has succeeded."""
        address = self.address.text().strip()
        sql = self.sql.toPlainText()
        password = self.password.text()

        def run_query(control: Control) -> Project:
            table = open_query(address, sql, password, ReadOptions(), control).table
            return Project(table, propose_roles(table))

        disable_unless(self.ok, enabled=False, why_not=tr("Reading"))
        self._jobs.start(
            JobName.OPEN,
            run_query,
            done=partial(self._succeeded, address),
            refused=self._failed,
            title=tr("Reading"),
        )

    def _browse(self) -> None:
        path = dialogs.ask_open(self, tr("SQLite file…"))
        if path:
            self.address.setText(str(path))

    def _succeeded(self, address: str, project: Project) -> None:
        is_url = "://" in address
        remember("database", without_password(address) if is_url else address)
        super().accept()
        self.imported.emit(project)

    def _failed(self, message: Message) -> None:
        disable_unless(self.ok, enabled=True, why_not="")
        self.notices.set([message], "error")

"""Import a database's tables, or the rows of read-only queries."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from psobp_desktop.data.database_browser import DatabaseBrowser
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
from psobp_engine.tables.combining.combine import combine, needs_reshaping
from psobp_engine.tables.reading import ReadOptions, open_queries
from psobp_engine.tables.sources.addresses import without_password
from psobp_engine.tables.sources.catalogue import DatabaseTable

_QUERY_HEIGHT = 96  # pixels: about five lines, which leaves the rest for the tables


class QueryDialog(dialogs.FormDialog):
    imported = Signal(object)  # a Project

    def __init__(self, parent: QWidget, jobs: Jobs, database: Path | None) -> None:
        """Without a `database` file, it offers the last address, and connects only when asked."""
        super().__init__(parent, tr("Import from a database"), tr("Import"))
        self.resize(860, 600)
        self._jobs = jobs

        address = str(database) if database else recall("database")
        self.address = QLineEdit(address, placeholderText="postgresql://user@host/database")
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.browser = DatabaseBrowser(jobs)
        self.sql = QPlainTextEdit(
            placeholderText="SELECT * FROM health_checks", tabChangesFocus=True
        )
        self.sql.setMaximumHeight(_QUERY_HEIGHT)
        self.notices = Notices()
        self._arrange()

        self.address.textChanged.connect(self.browser.clear)
        self.browser.chosen.connect(self._write_queries)
        self.browser.refused.connect(self._show_error)
        self.finished.connect(self.browser.stop)
        self.rejected.connect(partial(jobs.cancel, JobName.OPEN))
        if database:
            self._show_tables()

    def accept(self) -> None:
        """Run the queries. The dialog stays open until they have succeeded."""
        address = self.address.text().strip()
        sql = self.sql.toPlainText()
        if not sql.strip() and not self.browser.has_tables:
            self._show_tables()  # so that Enter after the password leads on
            return
        self.notices.clear()
        disable_unless(self.ok, enabled=False, why_not=tr("Reading"))
        self._jobs.start(
            JobName.OPEN,
            partial(_read_project, address, sql, self.password.text()),
            done=partial(self._succeeded, address),
            refused=self._failed,
            title=tr("Reading"),
        )

    def _arrange(self) -> None:
        choose_file = button(tr("SQLite file…"), self._choose_file)
        show_tables = button(tr("Show tables"), self._show_tables)
        form = QFormLayout()
        form.addRow(tr("Database"), row(self.address, choose_file))
        form.addRow(tr("Password"), row(self.password, show_tables))
        form.addRow(self.browser)
        form.addRow(tr("Query"), self.sql)
        hint = tr(
            "SQLite, PostgreSQL, MySQL, MariaDB or Oracle. Put a semicolon between queries to "
            "combine them. A query can only read. Neither it nor the password is stored."
        )
        self.lay_out(form, label(hint, "muted"), self.notices)

    def _choose_file(self) -> None:
        path = dialogs.ask_open(self, tr("SQLite file…"))
        if path:
            self.address.setText(str(path))
            self._show_tables()

    def _show_tables(self) -> None:
        self.notices.clear()
        self.browser.browse(self.address.text().strip(), self.password.text())

    def _write_queries(self, tables: list[DatabaseTable]) -> None:
        self.notices.clear()
        # Unlike setPlainText, this lets Undo bring back a query that was typed.
        self.sql.selectAll()
        self.sql.insertPlainText(";\n".join(table.select for table in tables))

    def _succeeded(self, address: str, project: Project) -> None:
        is_url = "://" in address
        remember("database", without_password(address) if is_url else address)
        super().accept()
        self.imported.emit(project)

    def _failed(self, message: Message) -> None:
        disable_unless(self.ok, enabled=True, why_not="")
        self._show_error(message)

    def _show_error(self, message: Message) -> None:
        self.notices.set([message], "error")


def _read_project(address: str, sql: str, password: str, control: Control) -> Project:
    tables = open_queries(address, sql, password, ReadOptions(), control)
    table = tables[0]
    if len(tables) > 1 or needs_reshaping(table):
        table = combine(tables, control)
    return Project(table, propose_roles(table))

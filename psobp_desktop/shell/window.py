"""The main window. It shows one page: the start page, an analyst's project, or a model."""

import gc
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox, QWidget

from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr, use_language
from psobp_desktop.runtime.preferences import add_recent, recall, remember
from psobp_desktop.shell import errors
from psobp_desktop.shell.menus import Menus
from psobp_desktop.shell.status import Status
from psobp_desktop.widgets import dialogs, theme
from psobp_desktop.widgets.basics import column, holder
from psobp_desktop.widgets.notice import Notices
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.model_file import is_model_file, load_model

if TYPE_CHECKING:
    from psobp_desktop.shell.workspace import Workspace
    from psobp_engine.storage.project import Project


def _free_closed_pages() -> None:
    """Their tables are held in reference cycles, and full collections are otherwise rare."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1440, 880)))
        self.jobs, self.notices, self.page = Jobs(self), Notices(margin=8), QWidget()
        self.workspace: Workspace | None = None
        self._reporting, self._title = False, ""
        self._layout = column(self.notices, self.page, spacing=0)
        self.setCentralWidget(holder(self._layout))
        self.status = Status()
        self.setStatusBar(self.status)
        self.menus = Menus(self)

    def start(self, path: Path | None) -> None:
        last_model = Path(recall("last_model"))
        if path or not last_model.is_file():
            self.show_start()
        if path or last_model.is_file():
            self.open(path or last_model)

    def show_start(self) -> None:
        from psobp_desktop.shell.start_page import StartPage

        if self._may_leave():
            self._show(StartPage(self))

    def choose_file(self) -> None:
        if path := dialogs.ask_open(self, tr("Open a table, a project or a model")):
            self.open(path)

    def open(self, path: Path) -> None:
        if is_model_file(path):
            self._open_model(path)
            return
        from psobp_desktop.shell import opening

        self.jobs.start(
            JobName.OPEN,
            partial(opening.read, path),
            partial(self._opened, path),
            self.notices.refuse,
            tr("Opening"),
        )

    def open_sample(self) -> None:
        from psobp_desktop.shell import opening

        self.jobs.start(
            JobName.OPEN, opening.sample, self.show_project, self.notices.refuse, tr("Opening")
        )

    def import_query(self, database: Path | None = None) -> None:
        from psobp_desktop.data.query_dialog import QueryDialog

        dialog = QueryDialog(self, self.jobs, database)
        dialog.imported.connect(self.show_project)
        dialog.open()

    def recover(self, copy: Path) -> None:
        from psobp_desktop.shell import opening

        show = partial(self.show_project, recovered=copy)
        self.jobs.start(
            JobName.OPEN, partial(opening.read_copy, copy), show, self.notices.refuse, tr("Opening")
        )

    def show_project(
        self,
        project: "Project",
        source: Path | None = None,
        path: Path | None = None,
        recovered: Path | None = None,
    ) -> None:
        from psobp_desktop.document.document import Document
        from psobp_desktop.shell.recovery import Recovery, offer_recovery
        from psobp_desktop.shell.workspace import Workspace

        if self._may_leave():
            document = Document(project, source, path, self)
            if recovered:
                document.mark_unsaved()
            document.modified_changed.connect(self._retitle)
            document.refused.connect(self.notices.refuse)
            document.table_changed.connect(self.notices.clear)
            document.announced.connect(self.status.flash)
            self._show(Workspace(document, Recovery(document, recovered)))
            if not recovered:  # a launch with a file passes the start page by
                offer_recovery(self.notices, self.recover)
            remember("last_model", "")

    def restyle(self) -> None:
        """Rebuild the page in the preferred language and appearance. Nothing open is lost."""
        from psobp_desktop.predict.page import PredictPage

        use_language(recall("language"))
        theme.apply(recall("appearance"))
        self.menus, old = Menus(self), self.page
        self.status.cancel.setText(tr("Cancel"))
        if self.workspace:
            self._show(self.workspace.rebuilt())
        elif isinstance(old, PredictPage):
            page = PredictPage(old.model)
            page.form.fill(old.form.entries())
            self._show(page, self._title)
        else:
            self.show_start()

    def report_error(self, error: BaseException) -> None:
        errors.log_error(error)
        if self._reporting:
            return
        self._reporting = True
        text = tr(
            "Something went wrong in the app. The details, without any patient data, are in {log}.",
            log=str(errors.log_path()),
        )
        try:
            if self.workspace and self.workspace.recovery.save_now():
                text += "\n\n" + tr("Your work is still open, and a copy of it has been kept.")
            dialogs.tell(self, QMessageBox.Icon.Warning, text)
        finally:
            self._reporting = False

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave():
            event.ignore()
            return
        self.jobs.shut_down()
        self._show(QWidget())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open(
            Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile())
        )

    def _opened(self, path: Path, found: "tuple[Project, bool] | None") -> None:
        if found is None:
            self.import_query(path)
            return
        project, is_project = found
        add_recent(path)
        self.show_project(project, None if is_project else path, path if is_project else None)

    def _open_model(self, path: Path) -> None:
        from psobp_desktop.predict.page import PredictPage, require_fit_for_clinic

        try:
            model = require_fit_for_clinic(load_model(path), path.name)
        except Refusal as refusal:
            remember("last_model", "")
            if not self.page.children():
                self.show_start()
            self.notices.refuse(refusal.message)
            return
        if self._may_leave():
            self.jobs.cancel(JobName.OPEN)
            page = PredictPage(model)
            self._show(page, path.name)
            page.form.setFocus()
            add_recent(path)
            remember("last_model", str(path.resolve()))

    def _may_leave(self) -> bool:
        return self.workspace is None or self.workspace.may_close()

    def _show(self, page: QWidget, title: str = "") -> None:
        workspace = cast("Workspace", page) if hasattr(page, "document") else None
        if (old := self.workspace) and not (workspace and workspace.document is old.document):
            old.close_document()
            QTimer.singleShot(0, self, _free_closed_pages)
        self.notices.clear()
        self._layout.replaceWidget(self.page, page)
        self._layout.setStretchFactor(page, 1)
        self.page.hide()
        self.page.deleteLater()
        self.page, self.workspace, self._title = page, workspace, title
        self.status.follow([self.jobs] + ([workspace.document.jobs] if workspace else []))
        self.menus.follow(workspace)
        self._retitle()

    def _retitle(self) -> None:
        document = self.workspace.document if self.workspace else None
        name = (
            (document.path.name if document.path else dialogs.table_title(document.table))
            if document
            else self._title
        )
        self.setWindowTitle(f"{name}[*] – PSO-BP Desktop" if name else "PSO-BP Desktop[*]")
        self.setWindowModified(bool(document and document.modified))

"""The main window. It shows one page: the start page, an analyst's project, or a model.

Each page is imported when first shown, so that a launch loads only the one that it needs.
"""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QMessageBox, QWidget

from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr, use_language
from psobp_desktop.runtime.preferences import add_recent, recall, remember
from psobp_desktop.shell import errors
from psobp_desktop.shell.actions import Actions
from psobp_desktop.shell.menus import add_menus
from psobp_desktop.shell.opener import Opener
from psobp_desktop.shell.recovery_offers import RecoveryOffers
from psobp_desktop.shell.status import Status
from psobp_desktop.widgets import dialogs, theme
from psobp_desktop.widgets.basics import column, holder
from psobp_desktop.widgets.fitting import Overflow, resize_within_screen
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model.model import Model
from psobp_engine.model.published import FRAMINGHAM_2008
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.names import readable

if TYPE_CHECKING:
    from psobp_desktop.shell.project_sources import OpenedProject
    from psobp_desktop.shell.workspace import Workspace

_PREFERRED_SIZE = QSize(1440, 880)  # on a smaller screen, the window fills it
_SMALLEST_SIZE = QSize(640, 400)  # pages scroll, so this is only what is still of use
_FREEING_DELAY_MS = 300  # the next page is drawn first, so that the two pauses do not add up


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST_SIZE)
        resize_within_screen(self, _PREFERRED_SIZE)
        self.jobs = Jobs(self)
        self.notices = Notices(margin=8)
        self.page = QWidget()  # blank until `start`
        self.workspace: Workspace | None = None  # the page, while that is a project
        self._model_name = ""  # its file's name, while the page is a model
        self._is_reporting_error = False
        self.opener = Opener(self, self.jobs)
        self.recovery_offers = RecoveryOffers(self.opener.recover)
        self._layout = column(self.recovery_offers, self.notices, self.page, spacing=0)
        self.setCentralWidget(Overflow(holder(self._layout)))
        self.status = Status()
        self.setStatusBar(self.status)
        self.opener.project_opened.connect(self.show_project)
        self.opener.model_opened.connect(self._show_model)
        self.opener.refused.connect(self._show_refusal)
        self._build_menus()

    def fill_small_screen(self) -> None:
        """Maximise where the preferred size does not fit: the desktop knows its own frames best."""
        if self.size() != _PREFERRED_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def start(self, paths: Sequence[Path] = ()) -> None:
        """Show the first page. A clinician who left a model open goes straight back to it."""
        last_model = recall("last_model")
        if paths:
            self.show_start()
            self.show()  # a password may be asked for, and its dialog belongs over the window
            self.opener.open_all(paths)
        elif last_model == FRAMINGHAM_2008:
            self.opener.open_equation()
        elif Path(last_model).is_file():
            self.opener.open(Path(last_model))
        else:
            self.show_start()

    def show_start(self) -> None:
        from psobp_desktop.shell.start_page import StartPage

        if self._may_leave():
            self._close_project()
            self._show_page(StartPage(self._actions))

    def show_project(self, opened: OpenedProject) -> None:
        from psobp_desktop.document.document import Document
        from psobp_desktop.shell.custody import Custody
        from psobp_desktop.shell.recovery import Recovery
        from psobp_desktop.shell.workspace import Workspace

        if not self._may_leave():
            return
        self._close_project()  # first, since it may have the lock of the same file
        path = opened.project_file
        if path and opened.stamp and opened.stamp.is_outdated():  # as by the save just offered
            self.show_start()
            self.opener.open(path)
            return
        custody = Custody(opened.password, opened.stamp)
        is_open_elsewhere = path is not None and not custody.lock(path)
        document = Document(
            opened.project,
            source=opened.table_file,
            path=None if is_open_elsewhere else path,
            parent=self,
            origin=opened.origin,
        )
        adopted = None
        if opened.unsaved_copy:
            adopted = self.recovery_offers.take(opened.unsaved_copy)
            document.mark_unsaved()
        document.modified_changed.connect(self._retitle)
        document.refused.connect(self.notices.refuse)
        document.table_changed.connect(self.notices.clear)
        document.announced.connect(self.status.flash)
        recovery = Recovery(document, custody, adopted)
        self._show_workspace(Workspace(document, custody, recovery, self.page.parentWidget()))
        document.start_review()  # only now: its Python would slow the building of the page
        if path and is_open_elsewhere:
            self._explain_copy(path)
        remember("last_model", "")

    def _explain_copy(self, path: Path) -> None:
        explanation = tr(
            "{file} is open in another window, so this is a copy. To keep changes, save it under "
            "another name.",
            file=path.name,
        )
        save_as = self._actions.save_project_as
        self.notices.add(explanation, "warning", {save_as.text(): save_as.trigger})

    def restyle(self) -> None:
        """Rebuild the page in the preferred language and appearance. Nothing open is lost."""
        from psobp_desktop.predict.page import PredictPage

        use_language(recall("language"))
        theme.apply(recall("appearance"))
        self._build_menus()
        self.status.retranslate()
        if self.workspace:
            self._show_workspace(self.workspace.rebuilt())
        elif isinstance(self.page, PredictPage):
            page = PredictPage(self.page.model)
            page.form.fill(self.page.form.entries())
            self._show_page(page, self._model_name)
        else:
            self.show_start()

    def report_error(self, error: BaseException) -> None:
        """Log an unexpected error, keep a copy of the work, and tell the user."""
        errors.log_error(error)
        if self._is_reporting_error:  # one that recurs on a timer would pile up dialogs
            return
        self._is_reporting_error = True
        report = tr(
            "Something went wrong in the app. The details, without any patient data, are in {log}.",
            log=str(errors.log_path()),
        )
        try:
            if self.workspace and self.workspace.recovery.save_now():
                report += "\n\n" + tr("Your work is still open, and a copy of it has been kept.")
            dialogs.tell(self, QMessageBox.Icon.Warning, report)
        finally:
            self._is_reporting_error = False

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave():
            event.ignore()
            return
        self.jobs.shut_down()
        self._close_project()
        self._show_page(QWidget())
        self.recovery_offers.release()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = _local_files(event.mimeData())
        if self.workspace:
            self._add_or_open(self.workspace, paths)
        else:
            self.opener.open_all(paths)

    def _add_or_open(self, workspace: Workspace, paths: list[Path]) -> None:
        """Tables that are dropped on visits join them if they can."""
        from psobp_desktop.shell.adding import add_files, takes_dropped

        def open_instead(why: Message) -> None:
            self.status.flash(tr("Not added to the open table: {reason}", reason=why))
            self.opener.open_all(paths)

        if takes_dropped(workspace.document, paths):
            add_files(workspace.document, paths, refused=open_instead)
        else:
            self.opener.open_all(paths)

    def _build_menus(self) -> None:
        bar = QMenuBar()
        self.setMenuBar(bar)  # which deletes the last one, and the actions that it owns
        self._actions = Actions(self, self.opener, parent=bar)
        self._actions.close_wanted.connect(self.show_start)
        self._actions.restyle_wanted.connect(self.restyle)
        add_menus(bar, self._actions)

    def _show_model(self, model: Model, path: Path | None) -> None:
        from psobp_desktop.predict.page import PredictPage

        if not self._may_leave():
            return
        self.jobs.cancel(JobName.OPEN)
        page = PredictPage(model)
        self._close_project()
        self._show_page(page, readable(path.name) if path else model.id)
        page.form.setFocus()
        if path is None:
            remember("last_model", model.id)
            return
        add_recent(path)
        remember("last_model", str(path.resolve()))

    def _show_refusal(self, message: Message) -> None:
        is_blank = not self.page.children()  # at launch, when the last model no longer opens
        if is_blank:
            self.show_start()
        self.notices.refuse(message)

    def _may_leave(self) -> bool:
        return self.workspace is None or self.workspace.may_close()

    def _close_project(self) -> None:
        if self.workspace:
            self.workspace.close_document()
            self.workspace = None
            QTimer.singleShot(_FREEING_DELAY_MS, self, _free_closed_pages)

    def _show_workspace(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._show_page(workspace)

    def _show_page(self, page: QWidget, model_name: str = "") -> None:
        self.notices.clear()
        self.recovery_offers.refresh()
        self._layout.replaceWidget(self.page, page)
        self._layout.setStretchFactor(page, 1)
        self.page.hide()
        self.page.deleteLater()
        self.page = page
        self._model_name = model_name
        runners = [self.jobs]
        if self.workspace:
            runners.append(self.workspace.document.jobs)
        self.status.follow(runners)
        self._actions.follow(self.workspace)
        self._retitle()

    def _retitle(self) -> None:
        name = self._name_of_page()
        # Qt shows a star in place of [*] while the window is marked as modified.
        self.setWindowTitle(f"{name}[*] – PSO-BP Desktop" if name else "PSO-BP Desktop[*]")
        self.setWindowModified(self.workspace is not None and self.workspace.document.modified)

    def _name_of_page(self) -> str:
        if self.workspace is None:
            return self._model_name
        document = self.workspace.document
        if document.path:
            return readable(document.path.name)
        return dialogs.table_title(document.table)


def _local_files(dragged: QMimeData) -> list[Path]:
    return sorted(Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile())


def _free_closed_pages() -> None:
    """Their tables are held in reference cycles, and full collections are otherwise rare."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()

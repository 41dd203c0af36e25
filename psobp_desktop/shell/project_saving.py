"""Save the open project, without overwriting what another window or program has saved."""

from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import add_recent
from psobp_desktop.shell.custody import Custody, FileStamp
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.passwords import NewPasswordDialog
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.storage.project_file import SUFFIX, save_project

_Button = QMessageBox.StandardButton


class ProjectSaver:
    """Each way in first waits for a save under way, which may change the file or the password."""

    def __init__(self, document: Document, custody: Custody, parent: QWidget) -> None:
        self._document = document
        self._custody = custody
        self._parent = parent

    def save(self) -> None:
        """Save to the project's file, and ask for one only if it has none."""
        self._document.jobs.finish(JobName.SAVE)
        if self._document.path:
            self._save_to(self._document.path, self._custody.password)
        else:
            self.save_as()

    def save_as(self) -> None:
        """The first save offers a password."""
        self._document.jobs.finish(JobName.SAVE)
        path = self._ask_path()
        if path is None:
            return
        if self._document.path or self._custody.password:
            self._save_to(path, self._custody.password)
        elif (password := self._ask_new_password()) is not None:
            self._save_to(path, password)

    def change_password(self) -> None:
        """Set, change or remove it. The project is saved, so that this holds at once."""
        self._document.jobs.finish(JobName.SAVE)
        password = self._ask_new_password()
        if password is None:
            return
        if path := self._document.path or self._ask_path():
            self._save_to(path, password)

    def _ask_new_password(self) -> str | None:
        return NewPasswordDialog(self._parent, has_password=bool(self._custody.password)).answer()

    def _ask_path(self, stem: str = "") -> Path | None:
        kinds = {SUFFIX: tr("PSO-BP project")}
        stem = stem or Path(self._document.table.name).stem
        return dialogs.ask_save(self._parent, tr("Save project"), stem, kinds)

    def _save_to(self, path: Path, password: str) -> None:
        target: Path | None = path
        if self._custody.was_changed_by_others(path):
            target = self._ask_another_path(
                path,
                tr(
                    "{file} was changed elsewhere after you opened it. To keep both versions, save "
                    "yours under another name.",
                    file=path.name,
                ),
            )
        if target is None:
            return
        if self._custody.lock(target):
            self._write(target, password)
        else:
            self._document.refuse(
                tr(
                    "{file} is open in another window, so it was not replaced. Save under another "
                    "name.",
                    file=target.name,
                )
            )

    def _ask_another_path(self, path: Path, reason: str) -> Path | None:
        """The user may still pick the same file, and confirm to the chooser that it is replaced."""
        buttons = _Button.Save | _Button.Cancel
        if dialogs.ask(self._parent, reason, buttons, QMessageBox.Icon.Warning) != _Button.Save:
            return None
        return self._ask_path(f"{path.stem}-copy")

    def _write(self, path: Path, password: str) -> None:
        document = self._document
        document.jobs.finish(JobName.EDIT)
        project = document.project

        def work(_: Control) -> FileStamp | None:
            save_project(project, path, password)
            return FileStamp.of(path)

        def done(stamp: FileStamp | None) -> None:
            self._custody.release(keep=path)
            self._custody.note_saved(stamp, password)
            document.mark_saved(project, path)
            add_recent(path)
            document.announce_saved(path)

        def refused(message: Message) -> None:
            self._custody.release(keep=document.path)
            document.refuse(message)

        document.jobs.start(JobName.SAVE, work, done, refused, tr("Saving"))

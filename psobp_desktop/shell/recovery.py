"""Keep a copy of unsaved work, to offer back after a crash."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.shell.custody import Custody
from psobp_desktop.shell.recovery_offers import LockedCopy, new_copy
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.copy_key import CopyKey
from psobp_engine.storage.project_file import save_unsaved_copy

_DELAY_MS = 1500  # a burst of edits is copied once, and a crash loses only the last moments


class Recovery(QObject):
    """Keeps one document's copy up to date, and under the project's password if it has one.

    A recovered document goes on using the copy that it came from, which is `adopted`.
    """

    def __init__(self, document: Document, custody: Custody, adopted: LockedCopy | None) -> None:
        super().__init__(document)
        self._document = document
        self._custody = custody
        self._copy = adopted or new_copy()
        self._key = self._new_key()
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._update_copy)
        document.modified_changed.connect(self._schedule)
        custody.password_changed.connect(self._follow_password)

    def save_now(self) -> bool:
        """Write the copy on this thread, and say whether that worked."""
        try:
            save_unsaved_copy(self._document.project, self._copy.path, self._key)
        except Refusal:
            return False
        return True

    def discard(self) -> None:
        """For when the document closes, with its jobs shut down."""
        self._timer.stop()
        self._remove()
        self._copy.lock.release()

    def _new_key(self) -> CopyKey | None:
        password = self._custody.password
        return CopyKey(password) if password else None

    def _follow_password(self) -> None:
        """A password changes only with a save, so the copy from before it can go."""
        self._document.jobs.finish(JobName.RECOVERY)
        self._remove()
        self._key = self._new_key()
        self._schedule()

    def _remove(self) -> None:
        with suppress(OSError):
            self._copy.path.unlink()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _update_copy(self) -> None:
        jobs = self._document.jobs
        project = self._document.project
        key = self._key
        if jobs.get(JobName.RECOVERY):
            self._timer.start()  # the last copy is still being written
        elif self._document.modified:
            jobs.start(
                JobName.RECOVERY,
                lambda _: save_unsaved_copy(project, self._copy.path, key),
                done=lambda _: None,
                refused=lambda _: None,  # the user asked for no copy, so is not interrupted
            )
        else:
            self._remove()

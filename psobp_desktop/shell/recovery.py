"""Keep a copy of unsaved work, to offer back after a crash."""

import datetime
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer

from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import home
from psobp_desktop.widgets.notice import Notices
from psobp_engine.runtime.files import remove_drafts
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project_file import SUFFIX, save_project

if TYPE_CHECKING:  # the start page offers recovery, and needs no document
    from psobp_desktop.document.document import Document

_DELAY_MS = 1500  # a burst of edits is copied once, and a crash loses only the last moments
_MOST_OFFERED = 3  # more would crowd the page; the others follow as these are dealt with


def _folder() -> Path:
    return home() / "unsaved"


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # only a process that is gone makes it stale
    return lock


def abandoned_work() -> list[Path]:
    """Copies that no running window owns, newest first."""
    # A copy and its lock share a stem, and a crash may have left only one of them.
    copies = {path.with_suffix(SUFFIX) for path in _folder().glob("[!.]*")}
    unowned = [copy for copy in copies if _lock_for(copy).tryLock(0)]
    for copy in unowned:
        remove_drafts(copy)
    complete = [copy for copy in unowned if copy.exists()]
    return sorted(complete, key=lambda copy: copy.stat().st_mtime, reverse=True)


def offer_recovery(notices: Notices, recover: Callable[[Path], None]) -> None:
    """Add a notice for each abandoned copy, with the choice to recover or discard it."""

    def discard(copy: Path) -> None:
        copy.unlink(missing_ok=True)
        notices.clear()
        offer_recovery(notices, recover)

    for copy in abandoned_work()[:_MOST_OFFERED]:
        when = datetime.datetime.fromtimestamp(copy.stat().st_mtime)
        offer = tr("Unsaved work from {when} was kept.", when=f"{when:%Y-%m-%d %H:%M}")
        choices = {tr("Recover"): partial(recover, copy), tr("Discard"): partial(discard, copy)}
        notices.add(offer, "warning", choices)


class Recovery(QObject):
    """Keeps one document's copy up to date, and locked so that no other window offers it.

    A recovered document goes on using the copy that it came from, which is `adopted`.
    """

    def __init__(self, document: "Document", adopted: Path | None = None) -> None:
        super().__init__(document)
        self._document = document
        self._path = adopted or _folder() / f"{secrets.token_hex(6)}{SUFFIX}"
        with suppress(OSError):
            _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = _lock_for(self._path)
        self._lock.tryLock(0)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._update_copy)
        document.modified_changed.connect(self._schedule)

    def save_now(self) -> bool:
        """Write the copy on this thread, and say whether that worked."""
        try:
            save_project(self._document.project, self._path)
        except Refusal:
            return False
        return True

    def discard(self) -> None:
        """For when the document closes, with its jobs shut down."""
        self._timer.stop()
        self._remove()
        self._lock.unlock()

    def _remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _update_copy(self) -> None:
        jobs = self._document.jobs
        project = self._document.project
        if jobs.get(JobName.RECOVERY):
            self._timer.start()  # the last copy is still being written
        elif self._document.modified:
            jobs.start(
                JobName.RECOVERY,
                lambda _: save_project(project, self._path),
                done=lambda _: None,
                refused=lambda _: None,  # the user asked for no copy, so is not interrupted
            )
        else:
            self._remove()

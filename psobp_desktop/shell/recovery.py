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
from psobp_engine.storage.project import SUFFIX, save_project

if TYPE_CHECKING:
    from psobp_desktop.document.document import Document

_DELAY_MS = 1500


def _folder() -> Path:
    return home() / "unsaved"


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # only a process that is gone makes it stale
    return lock


def abandoned_work() -> list[Path]:
    """Copies that no running window owns, newest first."""
    paths = {path.with_suffix(SUFFIX) for path in _folder().glob("[!.]*")}
    paths = {path for path in paths if _lock_for(path).tryLock(0)}
    for path in paths:
        remove_drafts(path)
    return sorted(filter(Path.exists, paths), key=lambda path: -path.stat().st_mtime)


def offer_recovery(notices: Notices, recover: Callable[[Path], None]) -> None:
    def discard(copy: Path) -> None:
        copy.unlink(missing_ok=True)
        notices.clear()
        offer_recovery(notices, recover)

    for copy in abandoned_work()[:3]:
        when = datetime.datetime.fromtimestamp(copy.stat().st_mtime)
        notices.add(
            tr("Unsaved work from {when} was kept.", when=f"{when:%Y-%m-%d %H:%M}"),
            "warning",
            {tr("Recover"): partial(recover, copy), tr("Discard"): partial(discard, copy)},
        )


class Recovery(QObject):
    def __init__(self, document: "Document", adopted: Path | None = None) -> None:
        super().__init__(document)
        self._document = document
        self._path = adopted or _folder() / f"{secrets.token_hex(6)}{SUFFIX}"
        with suppress(OSError):
            _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = _lock_for(self._path)
        self._lock.tryLock(0)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep_up)
        document.modified_changed.connect(self._schedule)

    def save_now(self) -> bool:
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

    def _keep_up(self) -> None:
        document, project = self._document, self._document.project
        if document.jobs.get(JobName.RECOVERY):
            self._timer.start()
        elif document.modified:
            document.jobs.start(
                JobName.RECOVERY,
                lambda _: save_project(project, self._path),
                lambda _: None,
                lambda _: None,
            )
        else:
            self._remove()

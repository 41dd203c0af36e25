"""Offer back the copies of unsaved work that a crash left."""

import datetime
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import home
from psobp_desktop.shell.file_lock import FileLock
from psobp_desktop.widgets.notice import Notices
from psobp_engine.runtime.drafts import remove_drafts

_COPY_SUFFIX = ".psobproj"  # not imported: the clinician's form must not load the project's reader
_MOST_OFFERED = 3  # more would crowd the page; the others follow as these are dealt with
_OWNER_ONLY_FOLDER = 0o700
_OWNER_ONLY_FILE = 0o600


class LockedCopy(NamedTuple):
    """Only the window that has the lock may offer, write or delete the copy."""

    path: Path
    lock: FileLock


def new_copy() -> LockedCopy:
    """A place for one, which is not written yet."""
    with suppress(OSError):
        _folder().mkdir(mode=_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
    _restrict(_folder(), _OWNER_ONLY_FOLDER)
    path = _folder() / f"{secrets.token_hex(6)}{_COPY_SUFFIX}"
    lock = _lock_for(path)
    lock.acquire()
    return LockedCopy(path, lock)


def _folder() -> Path:
    return home() / "unsaved"


def _lock_for(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"))


def _restrict(path: Path, mode: int) -> None:
    with suppress(OSError):  # it is not there, or the file system has no permissions
        path.chmod(mode)


class _Offer(NamedTuple):
    copy: LockedCopy
    written: datetime.datetime


def _lock_abandoned_copies() -> list[_Offer]:
    """Those that no window has locked."""
    _restrict(_folder(), _OWNER_ONLY_FOLDER)
    # A copy and its lock share a stem, and a crash may have left only one of them.
    paths = {path.with_suffix(_COPY_SUFFIX) for path in _folder().glob("[!.]*")}
    offers = []
    for path in paths:
        lock = _lock_for(path)
        if not lock.acquire():
            continue
        remove_drafts(path)
        if path.exists():
            _restrict(path, _OWNER_ONLY_FILE)
            written = datetime.datetime.fromtimestamp(path.stat().st_mtime)
            offers.append(_Offer(LockedCopy(path, lock), written))
        else:
            lock.release()
    return offers


class RecoveryOffers(Notices):
    """It stays above every page until each copy is recovered or discarded.

    What it offers is locked, so no other window offers the same.
    """

    def __init__(self, recover: Callable[[Path], None]) -> None:
        super().__init__(margin=8)
        self._recover = recover
        self._offers: dict[Path, _Offer] = {}

    def refresh(self) -> None:
        for offer in _lock_abandoned_copies():
            self._offers[offer.copy.path] = offer
        self.clear()
        newest_first = sorted(self._offers.values(), key=lambda offer: offer.written, reverse=True)
        for offer in newest_first[:_MOST_OFFERED]:
            text = tr("Unsaved work from {when} was kept.", when=f"{offer.written:%Y-%m-%d %H:%M}")
            choices = {
                tr("Recover"): partial(self._recover, offer.copy.path),
                tr("Discard"): partial(self._discard, offer.copy.path),
            }
            self.add(text, "warning", choices)

    def take(self, path: Path) -> LockedCopy | None:
        """Stop offering a copy, and hand it over still locked. None if it is not on offer."""
        offer = self._offers.pop(path, None)
        return offer.copy if offer else None

    def release(self) -> None:
        """Leave the copies to other windows."""
        for offer in self._offers.values():
            offer.copy.lock.release()
        self._offers.clear()
        self.clear()

    def _discard(self, path: Path) -> None:
        if copy := self.take(path):
            with suppress(OSError):  # then it is offered again
                path.unlink()
            copy.lock.release()
        self.refresh()

"""What a window knows of its project's file: the password, the lock and how it last looked."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from psobp_desktop.shell.file_lock import FileLock


@dataclass(frozen=True)
class FileStamp:
    """Enough to notice that a file has been written since."""

    path: Path
    size: int
    modified_ns: int

    @classmethod
    def of(cls, path: Path) -> FileStamp | None:
        """None if there is no such file."""
        try:
            status = path.stat()
        except OSError:
            return None
        return cls(path.resolve(), status.st_size, status.st_mtime_ns)

    def is_outdated(self) -> bool:
        """A file that is gone holds nothing to lose, so it does not count."""
        return FileStamp.of(self.path) not in (self, None)


class Custody(QObject):
    password_changed = Signal()

    def __init__(self, password: str, stamp: FileStamp | None) -> None:
        super().__init__()
        self._password = password
        self._stamp = stamp
        self._locks: dict[Path, FileLock] = {}  # two, while saving under a new name

    @property
    def password(self) -> str:
        """Empty if there is none."""
        return self._password

    def lock(self, path: Path) -> bool:
        """False if another window has the file open."""
        target = path.resolve()
        if target in self._locks:
            return True
        lock = FileLock.beside(target)
        if not lock.acquire():
            return False
        lock.share_with_other_users()
        self._locks[target] = lock
        return True

    def release(self, keep: Path | None = None) -> None:
        """Unlock every file but `keep`."""
        kept = keep.resolve() if keep else None
        for path in list(self._locks):
            if path != kept:
                self._locks.pop(path).release()

    def was_changed_by_others(self, path: Path) -> bool:
        """Whether this is the file that was last read or written here, and it differs now."""
        if self._stamp is None or self._stamp.path != path.resolve():
            return False
        return self._stamp.is_outdated()

    def note_saved(self, stamp: FileStamp | None, password: str) -> None:
        self._stamp = stamp
        if password != self._password:
            self._password = password
            self.password_changed.emit()

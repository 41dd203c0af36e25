"""A lock that keeps other windows, in this process or another, away from a file."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

# Qt must be able to write a stale lock to clear it, and the next user may be another person.
_WRITABLE_BY_ALL = 0o666


class FileLock:
    """Qt clears a lock whose process is gone.

    It also clears one that is over 30 seconds old and that no process holds open, which is what a
    power cut or a crash on another computer leaves.
    """

    def __init__(self, lock_path: Path) -> None:
        self._lock = QLockFile(str(lock_path))

    @classmethod
    def beside(cls, path: Path) -> FileLock:
        """The same lock for every link to the file, however long its name."""
        target = path.resolve()
        checksum = zlib.crc32(os.fsencode(target.name.casefold()))
        return cls(target.with_name(f".psobp-{checksum:08x}.lock"))

    def acquire(self) -> bool:
        """False only if another window has it. Where no lock can be made, work goes on without."""
        if not self._lock.tryLock(0):
            return self._lock.error() != QLockFile.LockError.LockFailedError
        return True

    def share_with_other_users(self) -> None:
        if self._lock.isLocked():
            with suppress(OSError):
                Path(self._lock.fileName()).chmod(_WRITABLE_BY_ALL)

    def release(self) -> None:
        self._lock.unlock()

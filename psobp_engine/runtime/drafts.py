"""The draft that a save writes beside its target. It may hold patients, so none is left behind.

Where the system allows, a draft has no name until it is whole, and so dies with its process.
Each is also listed in the user's folder, in an entry that the process keeps locked. An entry
without a lock is a killed save's, and the next launch removes its draft.
"""

import os
import secrets
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from psobp_engine.runtime.home import home

_PREFIX = ".psobp-"
_SUFFIX = ".part"
_OWNER_ONLY_FOLDER = 0o700
_OPEN_FILES = Path("/proc/self/fd")  # through which Linux lets an unnamed file be given a name
# A memory stick or a network drive may be away at a launch. After this long it is given up.
_WAIT_FOR_FOLDER_SECONDS = 90 * 24 * 3600


@contextmanager
def listed_draft(target: Path) -> Iterator[Path]:
    """A new name for a draft of `target`. What still has that name at the end is removed."""
    draft = target.parent / f"{_prefix_for(target)}{secrets.token_hex(4)}{_SUFFIX}"
    entry = _entry_for(draft)
    lock = ExitStack()
    with suppress(OSError):  # a profile that is full or shut must not prevent a save
        lock.enter_context(_locked_entry(entry, draft))
    try:
        yield draft
    finally:
        is_gone = _remove(draft)
        with suppress(OSError):
            lock.close()
        if is_gone:
            _remove(entry)


@contextmanager
def writing_draft(draft: Path, mode: int) -> Iterator[BinaryIO]:
    """A stream whose bytes are all on disk, under the draft's name, when the block ends."""
    unnamed = _open_unnamed(draft.parent, mode)
    with unnamed or open(draft, "xb", opener=partial(os.open, mode=mode)) as stream:
        yield stream
        stream.flush()
        os.fsync(stream.fileno())
        if unnamed:
            _give_name(unnamed, draft)


def sweep_drafts() -> None:
    """Remove the drafts of all killed saves. Those of running processes are left alone."""
    with suppress(OSError):
        for entry in list(_list_folder().iterdir()):
            with suppress(OSError, ValueError):
                _sweep(entry)


def remove_drafts(path: Path) -> None:
    """Remove the abandoned drafts of `path`, even those that are on no list of this user's."""
    with suppress(OSError):
        for draft in path.parent.glob(f"{_prefix_for(path)}*{_SUFFIX}"):
            if not _is_locked(_entry_for(draft)):
                _remove(draft)


def _prefix_for(path: Path) -> str:
    # The name itself may be as long as the file system allows, so its checksum stands for it.
    checksum = zlib.crc32(os.fsencode(path.name))
    return f"{_PREFIX}{checksum:08x}-"


def _open_unnamed(folder: Path, mode: int) -> BinaryIO | None:
    """None where the system, or the folder's file system, has no unnamed files."""
    unnamed_flag = getattr(os, "O_TMPFILE", None)
    if unnamed_flag is None or not _OPEN_FILES.is_dir():
        return None
    try:
        return os.fdopen(os.open(folder, unnamed_flag | os.O_WRONLY, mode), "wb")
    except OSError:
        return None


def _give_name(unnamed: BinaryIO, draft: Path) -> None:
    # Without a folder's descriptor, Python would link the entry in /proc and not its file.
    open_files = os.open(_OPEN_FILES, os.O_RDONLY)
    try:
        os.link(str(unnamed.fileno()), draft, src_dir_fd=open_files)
    finally:
        os.close(open_files)


def _remove(path: Path) -> bool:
    """Whether the file is now gone."""
    with suppress(OSError):
        try:
            path.unlink()
        except PermissionError:  # Windows will not delete a read-only file
            path.chmod(stat.S_IRUSR | stat.S_IWUSR)
            path.unlink()
    return not os.path.lexists(path)


def _list_folder() -> Path:
    return home() / "drafts"


def _entry_for(draft: Path) -> Path:
    return _list_folder() / draft.stem.removeprefix(_PREFIX)


@contextmanager
def _locked_entry(entry: Path, draft: Path) -> Iterator[None]:
    """An entry holds its draft's folder, and is locked before it holds anything."""
    entry.parent.mkdir(mode=_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
    with entry.open("xb") as stream:
        with suppress(OSError):  # some network drives have no locks
            _lock(stream)
        stream.write(os.fsencode(draft.parent))
        stream.flush()
        os.fsync(stream.fileno())  # so that it outlasts a power cut, as the draft may
        yield


def _sweep(entry: Path) -> None:
    listed_folder = os.fsdecode(entry.read_bytes())
    if listed_folder and _is_locked(entry):
        return
    folder = Path(listed_folder)
    is_reachable = bool(listed_folder) and folder.is_dir()
    is_gone = is_reachable and _remove(folder / f"{_PREFIX}{entry.name}{_SUFFIX}")
    if is_gone or time.time() - entry.stat().st_mtime > _WAIT_FOR_FOLDER_SECONDS:
        _remove(entry)


def _is_locked(entry: Path) -> bool:
    try:
        with entry.open("rb") as stream:
            _lock(stream)
    except OSError as error:
        return isinstance(error, BlockingIOError | PermissionError)
    return False


def _lock(stream: BinaryIO) -> None:
    """Fails if the file is locked already. The lock ends with the stream, or with its process."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)

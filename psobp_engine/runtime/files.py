"""Reading and atomic writing, with the system's errors turned into refusals."""

import errno
import io
import os
import stat
import sys
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from psobp_engine.runtime.drafts import listed_draft, remove_drafts, writing_draft
from psobp_engine.runtime.messages import Refusal

# A small archive can unpack to more than a clinic's PC has memory for.
MAX_UNPACKED_BYTES = 2_000_000_000
_MEGABYTE = 1e6
_OWNER_ONLY = 0o600
_AS_THE_UMASK_ALLOWS = 0o666
_ANYONE_MAY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
# Access denied, sharing violation and lock violation. Windows gives any of these for a rename
# onto a writable file that another program holds open.
_WINDOWS_IN_USE = (5, 32, 33)
# A virus scanner or a syncing program holds a new file for a moment, so a rename is tried again.
_RENAME_PAUSES_SECONDS = (0.05, 0.15, 0.3)


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole file, which is refused unread if it holds more than `limit` bytes."""
    try:
        _check_size(path.name, path.stat().st_size, limit)
        return path.read_bytes()
    except OSError as error:
        raise _cannot_read(path, error) from error


def _cannot_read(path: Path, error: OSError) -> Refusal:
    # On Windows, Python reports a file in use as it does one that the user may not read.
    is_denied_on_windows = sys.platform == "win32" and isinstance(error, PermissionError)
    if is_denied_on_windows and os.path.isfile(path):  # noqa: PTH113 (Path raises if denied)
        return Refusal(
            "cannot_read",
            "Cannot open {file}. If it is open in another program, such as Excel, close it there. "
            "Otherwise, ask for permission to read it.",
            file=str(path),
        )
    return Refusal(
        "cannot_read", "Cannot open {file}: {reason}.", file=str(path), reason=error.strerror
    )


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(
            "too_large",
            "{file} holds {size:,.0f} MB. The limit is {limit:,.0f} MB.",
            file=name,
            size=size / _MEGABYTE,
            limit=limit / _MEGABYTE,
        )


def open_archive(name: str, data: bytes) -> zipfile.ZipFile:
    """A zip archive that is known to unpack within the limit."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    unpacked_size = sum(entry.file_size for entry in archive.infolist())
    _check_size(name, unpacked_size, MAX_UNPACKED_BYTES)
    return archive


@contextmanager
def replacing(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """A stream whose bytes replace `path` once all are on disk. Until then the old file stands.

    A `private` file can be read by its owner alone, from its first byte.
    """
    try:
        if path.is_char_device() or path.is_fifo():  # /dev/null is written to, never replaced
            with path.open("wb") as stream:
                yield stream
        else:
            with _through_draft(path, private) as stream:
                yield stream
    except OSError as error:
        raise Refusal(
            "cannot_write",
            "Cannot save {file}: {reason}. Nothing was changed; try another folder.",
            file=str(path),
            reason=error.strerror,
        ) from error


@contextmanager
def _through_draft(path: Path, private: bool) -> Iterator[BinaryIO]:
    target = Path(os.path.realpath(path))  # `resolve` has its own error for a loop of links
    _require_writable(target)
    remove_drafts(target)
    keeps_mode = target.is_file() and not private
    # The draft of a guarded file must not be open to others even for a moment.
    mode = _OWNER_ONLY if private or keeps_mode else _AS_THE_UMASK_ALLOWS
    with listed_draft(target) as draft:
        with writing_draft(draft, mode) as stream:
            yield stream
        if keeps_mode:
            with suppress(OSError):  # a file system without permissions
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
        _rename(draft, target)


def _require_writable(target: Path) -> None:
    if not target.is_file():
        return
    is_marked_read_only = not target.stat().st_mode & _ANYONE_MAY_WRITE
    if is_marked_read_only or not os.access(target, os.W_OK):
        raise Refusal(
            "read_only",
            "{file} is read-only. Nothing was changed; save under another name, or allow "
            "writing in the file's properties.",
            file=str(target),
        )


def _rename(draft: Path, target: Path) -> None:
    try:
        _replace_patiently(draft, target)
    except OSError as error:
        _require_writable(target)  # it may have been made read-only meanwhile
        if _means_in_use(error) and target.is_file():
            raise Refusal(
                "file_in_use",
                "{file} is open in another program, such as Excel. Nothing was changed; close "
                "it there and save again.",
                file=str(target),
            ) from error
        raise


def _replace_patiently(draft: Path, target: Path) -> None:
    for pause in _RENAME_PAUSES_SECONDS:
        try:
            draft.replace(target)
            return
        except OSError as error:
            if not _means_in_use(error):
                raise
        time.sleep(pause)
    draft.replace(target)


def _means_in_use(error: OSError) -> bool:
    is_busy = error.errno in (errno.EBUSY, errno.ETXTBSY)  # on a Windows share, seen from Linux
    return is_busy or getattr(error, "winerror", None) in _WINDOWS_IN_USE


def write_bytes(path: Path, data: bytes) -> None:
    """Replace `path` with all of `data`, or leave it as it was."""
    with replacing(path) as stream:
        stream.write(data)

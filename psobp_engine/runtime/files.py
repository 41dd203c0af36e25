"""Reading and atomic writing, with the system's errors turned into refusals."""

import io
import os
import secrets
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from psobp_engine.runtime.messages import Refusal

# A small archive can unpack to more than a clinic's PC has memory for.
MAX_UNPACKED_BYTES = 2_000_000_000
_MEGABYTE = 1e6
_OWNER_ONLY = 0o600
_AS_THE_UMASK_ALLOWS = 0o666


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole file, which is refused unread if it holds more than `limit` bytes."""
    try:
        _check_size(path.name, path.stat().st_size, limit)
        return path.read_bytes()
    except OSError as error:
        raise Refusal(
            "cannot_read", "Cannot open {file}: {reason}.", file=str(path), reason=error.strerror
        ) from error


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
    mode = _OWNER_ONLY if private else _AS_THE_UMASK_ALLOWS
    target = path.resolve()
    draft = target.parent / f"{_draft_prefix(target)}{secrets.token_hex(4)}.part"
    remove_drafts(target)
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as stream:
            if not private:
                with suppress(OSError):  # no older file, or a file system without permissions
                    shutil.copymode(target, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise Refusal(
            "cannot_write",
            "Cannot save {file}: {reason}. Nothing was changed; try another folder.",
            file=str(path),
            reason=error.strerror,
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def remove_drafts(path: Path) -> None:
    """A save that was killed leaves its draft of `path`, which may hold patients."""
    with suppress(OSError):
        for draft in path.parent.glob(f"{_draft_prefix(path)}*.part"):
            draft.unlink()


def _draft_prefix(path: Path) -> str:
    # The name itself may be as long as the file system allows, so its checksum stands for it.
    checksum = zlib.crc32(os.fsencode(path.name))
    return f".psobp-{checksum:08x}-"


def write_bytes(path: Path, data: bytes) -> None:
    """Replace `path` with all of `data`, or leave it as it was."""
    with replacing(path) as stream:
        stream.write(data)

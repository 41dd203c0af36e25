"""A project on disk: its archive, either plain or inside an age file if it has a password."""

import io
from pathlib import Path

from psobp_engine.runtime.files import MAX_UNPACKED_BYTES, read_bytes, replacing
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.encryption import AGE_MARK, decrypt, encrypt
from psobp_engine.storage.project import MANIFEST, Project, parse_project, write_project

SUFFIX = ".psobproj"
_MANIFEST_WITHIN = 60  # bytes from the start: it is the archive's first entry


def is_project_file(path: Path) -> bool:
    start = _start_of(path)
    if start is None:
        return False
    return path.suffix.lower() == SUFFIX or MANIFEST.encode() in start or start.startswith(AGE_MARK)


def is_protected(path: Path) -> bool:
    """Whether the file needs a password."""
    start = _start_of(path)
    return start is not None and start.startswith(AGE_MARK)


def _start_of(path: Path) -> bytes | None:
    try:
        with path.open("rb") as stream:
            return stream.read(_MANIFEST_WITHIN)
    except OSError:
        return None


def save_project(
    project: Project, path: Path, password: str | None = None, private: bool = False
) -> None:
    """With a password, no plain byte reaches the disk. Only its owner can read a `private` file."""
    if not password:
        with replacing(path, private=private) as stream:
            write_project(project, stream)
        return
    archive = io.BytesIO()
    write_project(project, archive)
    encrypted = encrypt(archive.getvalue(), password, path.name)
    with replacing(path, private=private) as stream:
        stream.write(encrypted)


def load_project(path: Path, password: str | None = None) -> Project:
    """A project that has no password opens whatever is given."""
    data = read_bytes(path, MAX_UNPACKED_BYTES)
    if data.startswith(AGE_MARK):
        if not password:
            raise Refusal("needs_password", "{file} has a password.", file=path.name)
        data = decrypt(data, password, path.name)
    return parse_project(data, path.name)

"""A project on disk: its archive, either plain or inside an age file if it has a password."""

import io
from pathlib import Path

from psobp_engine.runtime.files import MAX_UNPACKED_BYTES, read_bytes, replacing, write_bytes
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.copy_key import COPY_MARK, CopyKey, decrypt_copy
from psobp_engine.storage.encryption import AGE_MARK, decrypt, encrypt
from psobp_engine.storage.project import MANIFEST, Project, parse_project, write_project

SUFFIX = ".psobproj"
_MANIFEST_WITHIN = 60  # bytes from the start: it is the archive's first entry
_PROTECTED_MARKS = (AGE_MARK, COPY_MARK)


def is_project_file(path: Path) -> bool:
    start = _start_of(path)
    if start is None:
        return False
    return path.suffix.lower() == SUFFIX or MANIFEST.encode() in start or is_protected(path)


def is_protected(path: Path) -> bool:
    """Whether the file needs a password."""
    start = _start_of(path)
    return start is not None and start.startswith(_PROTECTED_MARKS)


def _start_of(path: Path) -> bytes | None:
    try:
        with path.open("rb") as stream:
            return stream.read(_MANIFEST_WITHIN)
    except OSError:
        return None


def save_project(project: Project, path: Path, password: str | None = None) -> None:
    """With a password, no plain byte reaches the disk."""
    if password:
        write_bytes(path, encrypt(_archive_of(project), password, path.name))
        return
    with replacing(path) as stream:
        write_project(project, stream)


def save_unsaved_copy(project: Project, path: Path, key: CopyKey | None) -> None:
    """Only its owner can read it. `load_project` opens it, with the password of the key."""
    with replacing(path, private=True) as stream:
        if key:
            stream.write(key.encrypt(_archive_of(project)))
        else:
            write_project(project, stream)


def _archive_of(project: Project) -> bytes:
    archive = io.BytesIO()
    write_project(project, archive)
    return archive.getvalue()


def load_project(path: Path, password: str | None = None) -> Project:
    """A project that has no password opens whatever is given."""
    data = read_bytes(path, MAX_UNPACKED_BYTES)
    if not data.startswith(_PROTECTED_MARKS):
        return parse_project(data, path.name)
    if not password:
        raise Refusal("needs_password", "{file} has a password.", file=path.name)
    decrypt_file = decrypt_copy if data.startswith(COPY_MARK) else decrypt
    return parse_project(decrypt_file(data, password, path.name), path.name)

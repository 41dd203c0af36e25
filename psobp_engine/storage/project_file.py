"""A project on disk."""

from pathlib import Path

from psobp_engine.runtime.files import MAX_UNPACKED_BYTES, read_bytes, replacing
from psobp_engine.storage.project import MANIFEST, Project, parse_project, write_project

SUFFIX = ".psobproj"
_MANIFEST_WITHIN = 60  # bytes from the start: it is the archive's first entry


def is_project_file(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            start = stream.read(_MANIFEST_WITHIN)
    except OSError:
        return False
    return path.suffix.lower() == SUFFIX or MANIFEST.encode() in start


def save_project(project: Project, path: Path) -> None:
    with replacing(path) as stream:
        write_project(project, stream)


def load_project(path: Path) -> Project:
    return parse_project(read_bytes(path, MAX_UNPACKED_BYTES), path.name)

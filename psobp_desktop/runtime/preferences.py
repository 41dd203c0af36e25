"""What the app remembers between launches. None of it is about a patient."""

import os
from pathlib import Path
from typing import Literal

import platformdirs
from PySide6.QtCore import QSettings

Key = Literal["language", "appearance", "clinic", "folder", "last_model", "recent", "database"]
_RECENT = 8


def home() -> Path:
    """The user's own folder for preferences, the error log and unsaved work."""
    path = os.environ.get("PSOBP_HOME") or platformdirs.user_data_dir("psobp", appauthor=False)
    return Path(path)


def _store() -> QSettings:
    return QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat)


def recall(key: Key) -> str:
    return str(_store().value(key, "", str))


def remember(key: Key, value: str) -> None:
    _store().setValue(key, value)


def recent_files() -> list[Path]:
    return [Path(line) for line in recall("recent").splitlines()]


def add_recent(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_files()])
    remember("recent", "\n".join(map(str, list(paths)[:_RECENT])))

"""What the app remembers between launches. None of it is about a patient."""

import os
from pathlib import Path
from typing import Literal

import platformdirs
from PySide6.QtCore import QSettings

Key = Literal["language", "appearance", "clinic", "folder", "last_model", "recent", "database"]
_MOST_RECENT_FILES = 8  # the start page lists them all, and must fit a small screen


def home() -> Path:
    """The user's own folder for preferences, the error log and unsaved work."""
    path = os.environ.get("PSOBP_HOME") or platformdirs.user_data_dir("psobp", appauthor=False)
    return Path(path)


def _store() -> QSettings:
    return QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat)


def recall(key: Key) -> str:
    """Empty if it was never set."""
    return str(_store().value(key, "", str))


def remember(key: Key, value: str) -> None:
    _store().setValue(key, value)


def recent_files() -> list[Path]:
    return [Path(line) for line in recall("recent").splitlines()]


def add_recent(path: Path) -> None:
    """Put a file at the top of the recent ones."""
    newest_first = list(dict.fromkeys([path.resolve(), *recent_files()]))
    lines = [str(each) for each in newest_first[:_MOST_RECENT_FILES]]
    remember("recent", "\n".join(lines))

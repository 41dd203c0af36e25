"""What the app remembers between launches. None of it is about a patient."""

import os
from pathlib import Path
from typing import Literal
from urllib.parse import quote, unquote_to_bytes

from PySide6.QtCore import QSettings

from psobp_engine.runtime.home import home as home
from psobp_engine.runtime.names import readable

Key = Literal["language", "appearance", "clinic", "folder", "last_model", "recent", "database"]
_MOST_RECENT_FILES = 8  # the start page lists them all, and must fit a small screen
# Qt drops the bytes of a path that are not UTF-8, which would leave the name of another file.
_QUOTED_MARK = "quoted-bytes:"


def _store() -> QSettings:
    return QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat)


def recall(key: Key) -> str:
    """Empty if it was never set."""
    value = str(_store().value(key, "", str))
    if value.startswith(_QUOTED_MARK):
        return os.fsdecode(unquote_to_bytes(value.removeprefix(_QUOTED_MARK)))
    return value


def remember(key: Key, value: str) -> None:
    if readable(value) != value:
        value = _QUOTED_MARK + quote(os.fsencode(value))
    _store().setValue(key, value)


def recent_files() -> list[Path]:
    return [Path(line) for line in recall("recent").splitlines()]


def add_recent(path: Path) -> None:
    """Put a file at the top of the recent ones."""
    newest_first = list(dict.fromkeys([path.resolve(), *recent_files()]))
    lines = [str(each) for each in newest_first[:_MOST_RECENT_FILES]]
    remember("recent", "\n".join(lines))

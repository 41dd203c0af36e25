"""An unexpected error: keep the work, log where it happened, and say so."""

import datetime
import traceback
from contextlib import suppress
from pathlib import Path

from psobp_desktop.runtime.preferences import home
from psobp_engine import __version__

_MOST_LINES = 200  # no further cause is logged after this, since causes can form a loop


def log_path() -> Path:
    return home() / "errors.log"


def log_error(error: BaseException) -> None:
    """An exception's text may quote a cell, so only its type and the lines of code are logged."""
    lines = [f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} psobp {__version__}"]
    cause: BaseException | None = error
    while cause and len(lines) < _MOST_LINES:
        lines.append(type(cause).__qualname__)
        for frame in traceback.extract_tb(cause.__traceback__):
            # The whole path may hold the user's name.
            place = "/".join(Path(frame.filename).parts[-2:])
            lines.append(f"  {place}:{frame.lineno} in {frame.name}")
        cause = cause.__cause__
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        with log_path().open("a", encoding="utf-8") as log:
            log.write("\n".join(lines) + "\n\n")

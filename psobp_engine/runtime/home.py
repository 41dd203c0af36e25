"""The user's own folder, which the window and `psobp` share."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Where preferences, the error log, unsaved work and the list of drafts are kept."""
    path = os.environ.get("PSOBP_HOME") or platformdirs.user_data_dir("psobp", appauthor=False)
    return Path(path)

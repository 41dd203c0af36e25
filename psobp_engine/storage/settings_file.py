"""The settings file: a JSON object that names a preset, and any settings that differ from it."""

import json
from pathlib import Path

from psobp_engine.runtime.files import read_bytes, write_bytes
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import changed
from psobp_engine.settings.settings import PRESETS, Settings

_MAX_BYTES = 1_000_000


def save_settings(settings: Settings, path: Path) -> None:
    write_bytes(path, settings.model_dump_json(indent=2).encode())


def load_settings(path: Path) -> Settings:
    """A setting that the file leaves out has its preset's value, so a new one breaks no file."""
    try:
        values = json.loads(read_bytes(path, _MAX_BYTES))
        preset = PRESETS[values["preset"]]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise Refusal("not_settings", "{file} is not a settings file.", file=path.name) from error
    return changed(preset, values)

"""The settings file: a JSON object that names a preset, and any settings that differ from it."""

from pathlib import Path

from psobp_engine.runtime.files import write_bytes
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import changed
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.storage.json_text import read_json

_MAX_BYTES = 1_000_000


def save_settings(settings: Settings, path: Path) -> None:
    write_bytes(path, settings.model_dump_json(indent=2).encode())


def load_settings(path: Path) -> Settings:
    """A setting that the file leaves out has its preset's value, so a new one breaks no file."""
    try:
        values = read_json(path, _MAX_BYTES)
    except (ValueError, RecursionError) as error:
        raise Refusal("not_settings", "{file} is not a settings file.", file=path.name) from error
    preset = values.get("preset") if isinstance(values, dict) else None
    if not isinstance(preset, str) or preset not in PRESETS:
        raise Refusal(
            "no_preset",
            "{file} is not a settings file: its “preset” must be one of {presets}.",
            file=path.name,
            presets=list(PRESETS),
        )
    return changed(PRESETS[preset], values)

"""How settings stand to their preset, and what a change of preset leaves alone."""

from collections.abc import Iterable

from psobp_engine.settings.parameters import PARAMETERS, differences
from psobp_engine.settings.settings import PRESETS, Preset, Settings

_ABOUT_COLUMNS = ("force_in", "force_out", "cuts")  # no preset knows this table's attributes


def edited_parameters(settings: Settings) -> list[str]:
    """The names of the parameters that differ from the preset."""
    names = differences(settings, PRESETS[settings.preset])
    return [name for name in names if name in PARAMETERS]


def under_preset(settings: Settings, preset: Preset, keeping: Iterable[str] = ()) -> Settings:
    """The preset, with the forced attributes, cuts and named parameters of `settings`."""
    kept = settings.model_dump(include={*_ABOUT_COLUMNS, *keeping})
    return PRESETS[preset].but(**kept)

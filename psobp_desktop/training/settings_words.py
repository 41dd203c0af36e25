"""Settings in one line, so that a result says what it was run with."""

from psobp_desktop.widgets.parameters import title_of, value_text
from psobp_engine.settings.parameters import differences
from psobp_engine.settings.settings import PRESETS, Settings


def preset_and_changes(settings: Settings) -> str:
    parts = [value_text("preset", settings.preset)]
    for name in differences(settings, PRESETS[settings.preset]):
        if name != "seed":  # it is shown by itself
            parts.append(f"{title_of(name)} {value_text(name, getattr(settings, name))}")
    return ", ".join(parts)

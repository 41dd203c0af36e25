"""psobp settings."""

from argparse import Namespace

from psobp_engine.cli.output import print_table
from psobp_engine.settings.parameters import PARAMETERS
from psobp_engine.settings.settings import PRESETS, Settings


def list_settings(_: Namespace) -> None:
    rows: list[list[object]] = [["name", *PRESETS, "allowed", "meaning"]]
    for name, parameter in PARAMETERS.items():
        values = [_value_in(preset, name) for preset in PRESETS.values()]
        rows.append([name, *values, parameter.allowed, parameter.help])

    # These name a table's columns, so no preset has a value for them.
    blanks = ["" for _preset in PRESETS]
    for name in ("force_in", "force_out"):
        rows.append(
            [name, *blanks, "column names", "Attributes that the reduct must hold, or not."]
        )
    rows.append(["cuts.COL", *blanks, "numbers", "Manual cuts for one column."])
    print_table(rows)


def _value_in(preset: Settings, name: str) -> object:
    value = getattr(preset, name)
    return "auto" if value is None else value

"""Settings as people meet them: described, typed in as text, checked and saved."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import ValidationError

from psobp_engine.runtime.files import read_bytes, write_bytes
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.tables.cells import fold


@dataclass(frozen=True)
class Parameter:
    name: str
    group: str
    title: str
    help: str
    symbol: str
    choices: tuple[str, ...]
    low: float
    high: float
    whole: bool
    may_be_automatic: bool

    @property
    def allowed(self) -> Message:
        if self.choices:
            return Message("choices", "one of {choices}", choices=self.choices)
        limits = {"low": f"{self.low:,f}".rstrip("0").rstrip("."), "high": f"{self.high:,.10g}"}
        span = Message("span", "a number from {low} to {high}", **limits)
        if self.whole:
            span = Message("whole_span", "a whole number from {low} to {high}", **limits)
        return Message("or_auto", "{span}, or auto", span=span) if self.may_be_automatic else span


def _describe(name: str) -> Parameter:
    field = Settings.model_fields[name]
    extra: Any = field.json_schema_extra
    types = get_args(field.annotation) or (field.annotation,)
    low, high = (field.metadata[0].ge, field.metadata[1].le) if field.metadata else (0, 0)
    return Parameter(
        name,
        extra["group"],
        field.title or name,
        field.description or "",
        extra["symbol"],
        types if get_origin(field.annotation) is Literal else (),
        low,
        high,
        int in types,
        type(None) in types,
    )


PARAMETERS = {name: _describe(name) for name, field in Settings.model_fields.items() if field.title}


def changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """`settings` with checked changes. A value may be text, as typed."""
    values = settings.model_dump()
    for name, value in changes.items():
        if name.startswith("cuts."):
            values["cuts"] = values["cuts"] | {name.removeprefix("cuts."): _items(value)}
        elif name in ("force_in", "force_out"):
            values[name] = _items(value)
        elif name in PARAMETERS and isinstance(value, str):
            text = fold(value) if PARAMETERS[name].whole else fold(value).replace(",", ".")
            values[name] = None if text == "auto" else text
        elif name in values:
            values[name] = value
        else:
            raise Refusal(
                "no_such_setting",
                "There is no setting “{name}”. `psobp settings` lists them.",
                name=name,
            )
    try:
        result = Settings.model_validate(values)
    except ValidationError as error:
        name, value = str(error.errors()[0]["loc"][0]), error.errors()[0]["input"]
        allowed = PARAMETERS[name].allowed if name in PARAMETERS else Message("list", "a list")
        raise Refusal(
            "bad_setting",
            "{name} must be {allowed}, not “{value}”.",
            name=name,
            allowed=allowed,
            value=changes.get(name, value),
        ) from error
    if result.folds == 1:
        raise Refusal("one_fold", "folds must be 0 (no validation) or at least 2, not “1”.")
    return result


def _items(value: Any) -> Any:
    return (
        [part.strip() for part in value.split(",") if part.strip()]
        if isinstance(value, str)
        else value
    )


def differences(settings: Settings, other: Settings) -> list[str]:
    return [name for name, value in settings if value != getattr(other, name)]


def swarm_is_stable(settings: Settings) -> bool:
    """Whether a particle's variance stays bounded for every draw of a and b, at every step."""
    w = settings.inertia
    # The region is convex, so the corners of the box that (c1, c2) can reach decide.
    return all(
        (2 - w) * (c1**2 + c2**2) + 3 * (1 - w) * c1 * c2 < 6 * (1 - w**2) * (c1 + c2)
        for c1 in (settings.k1, settings.k1 + settings.drift)
        for c2 in (settings.k2, settings.k2 - settings.drift)
    )


def save_settings(settings: Settings, path: Path) -> None:
    write_bytes(path, settings.model_dump_json(indent=2).encode())


def load_settings(path: Path) -> Settings:
    """A setting that the file leaves out has its preset's value."""
    try:
        values = json.loads(read_bytes(path, 1_000_000))
        preset = PRESETS[values["preset"]]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise Refusal("not_settings", "{file} is not a settings file.", file=path.name) from error
    return changed(preset, values)

"""Settings as people meet them: described, typed in as text, checked and saved."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin

from pydantic import ValidationError

from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.settings.slider_scales import SliderScale
from psobp_engine.tables.cells import fold


@dataclass(frozen=True)
class Parameter:
    """What a panel or a listing needs to know about one field of `Settings`."""

    name: str
    group: str
    title: str
    help: str
    symbol: str  # its letter in the paper, if it has one
    choices: tuple[str, ...]  # empty for a number
    low: float  # the limits of a number. Both are 0 for a choice
    high: float
    whole: bool
    may_be_automatic: bool
    slider: SliderScale | None

    def slider_stops(self) -> list[float | None]:
        """Rising, after None if it may be automatic. Each preset's value is among them."""
        if self.slider is None:
            return []
        numbers = set(self.slider.stops())
        numbers.update(getattr(preset, self.name) for preset in PRESETS.values())
        rising = sorted(number for number in numbers if number is not None)
        if self.whole:
            rising = [int(number) for number in rising if number == int(number)]
        return [None, *rising] if self.may_be_automatic else [*rising]

    @property
    def allowed(self) -> Message:
        """The values that it may take, as words to follow "must be"."""
        if self.choices:
            return Message("choices", "one of {choices}", choices=self.choices)
        # Written in full, or a low limit of 0.000001 would read 1e-06.
        low = f"{self.low:,f}".rstrip("0").rstrip(".")
        high = f"{self.high:,.10g}"
        if self.whole:
            span = Message("whole_span", "a whole number from {low} to {high}", low=low, high=high)
        else:
            span = Message("span", "a number from {low} to {high}", low=low, high=high)
        if self.may_be_automatic:
            return Message("or_auto", "{span}, or auto", span=span)
        return span


def _describe(name: str) -> Parameter:
    field = Settings.model_fields[name]
    extra: Any = field.json_schema_extra
    # The words of a Literal, the types of a union such as `int | None`, or the one plain type.
    alternatives = get_args(field.annotation) or (field.annotation,)
    if get_origin(field.annotation) is Literal:
        choices = alternatives
        low = high = 0
    else:
        choices = ()
        at_least, at_most = field.metadata
        low = at_least.ge
        high = at_most.le
    return Parameter(
        name=name,
        group=extra["group"],
        title=field.title or name,
        help=field.description or "",
        symbol=extra["symbol"],
        choices=choices,
        low=low,
        high=high,
        whole=int in alternatives,
        may_be_automatic=type(None) in alternatives,
        slider=extra["slider"],
    )


# The fields declared with `setting`. The rest, such as the lists of columns, have no title.
PARAMETERS = {name: _describe(name) for name, field in Settings.model_fields.items() if field.title}


def changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """`settings` with checked changes. A value may be text, as typed.

    The name `cuts.COLUMN` sets the cuts of one column.
    """
    values = settings.model_dump()
    for name, value in changes.items():
        if name.startswith("cuts."):
            column = name.removeprefix("cuts.")
            values["cuts"] = values["cuts"] | {column: _read_list(value)}
        elif name in ("force_in", "force_out"):
            values[name] = _read_list(value)
        elif name in PARAMETERS and isinstance(value, str):
            values[name] = _read_typed(PARAMETERS[name], value)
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
        raise _bad_setting(error, changes) from error
    if result.folds == 1:
        raise Refusal("one_fold", "folds must be 0 (no validation) or at least 2, not “1”.")
    return result


def _read_list(value: Any) -> Any:
    """Text is split at its commas. Anything else is left for validation to judge."""
    if not isinstance(value, str):
        return value
    return [part.strip() for part in value.split(",") if part.strip()]


def _read_typed(parameter: Parameter, typed: str) -> str | None:
    """Typed text in the form that validation reads, or None for "auto"."""
    folded = fold(typed)
    if folded == "auto":
        return None
    if parameter.whole:
        return folded  # "1,000" is no decimal comma, and must not pass as 1
    return folded.replace(",", ".")


def _bad_setting(error: ValidationError, changes: Mapping[str, Any]) -> Refusal:
    """The refusal of the first bad value, which it quotes as it was given."""
    first = error.errors()[0]
    name = str(first["loc"][0])
    return Refusal(
        "bad_setting",
        "{name} must be {allowed}, not “{value}”.",
        name=name,
        allowed=_allowed(name),
        value=changes.get(name, first["input"]),
    )


def _allowed(name: str) -> Message:
    if name in PARAMETERS:
        return PARAMETERS[name].allowed
    if name == "preset":
        return Message("choices", "one of {choices}", choices=tuple(PRESETS))
    return Message("list", "a list")


def differences(settings: Settings, other: Settings) -> list[str]:
    """The names of the fields in which the two differ."""
    return [name for name, value in settings if value != getattr(other, name)]


def swarm_is_stable(settings: Settings) -> bool:
    """Whether a particle's variance stays bounded for every draw of a and b, at every step."""
    # The stable region is convex, so the corners of the box that (c1, c2) can reach decide.
    own_pulls = (settings.k1, settings.k1 + settings.drift)
    swarm_pulls = (settings.k2, settings.k2 - settings.drift)
    return all(
        _variance_is_bounded(settings.inertia, c1, c2) for c1 in own_pulls for c2 in swarm_pulls
    )


def _variance_is_bounded(w: float, c1: float, c2: float) -> bool:
    """Second-order stability of a particle with inertia w, while the best positions stand still.

    For c1 = c2 this is Poli's (2009) bound, c1 + c2 < 24(1 - w²) / (7 - 5w).
    """
    return (2 - w) * (c1**2 + c2**2) + 3 * (1 - w) * c1 * c2 < 6 * (1 - w**2) * (c1 + c2)

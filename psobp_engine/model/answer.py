"""One patient's answer, in the words and curves that the form and the printed sheet share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from psobp_engine.model.forecast import (
    HORIZONS,
    Forecasts,
    drivers,
    forecast,
    onset_curve,
    typical_person,
)
from psobp_engine.model.intake import Patients, pressures, read_form, to_mmhg
from psobp_engine.model.model import Model
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message

_HIGH_PRESSURE = {"systolic": 140, "diastolic": 90}


@dataclass(frozen=True)
class Answer:
    """There are either reasons or a headline."""

    alerts: list[Message]
    reasons: list[Message] = field(default_factory=list)
    headline: Message | None = None
    spread: Message | None = None
    ages: tuple[float, ...] = ()  # low, median and high, unrounded
    risks: list[Message] = field(default_factory=list)
    assumed: list[Message] = field(default_factory=list)
    curve: tuple[Floats, Floats] | None = None
    typical_curve: tuple[Floats, Floats] | None = None
    drivers_title: Message | None = None
    drivers: list[tuple[Message | str, str]] = field(
        default_factory=list
    )  # in 100 people, largest first


def answer(model: Model, entries: Mapping[str, str]) -> Answer:
    patients = read_form(model, entries)
    result, alerts = forecast(model, patients), _alerts(model, patients)
    if np.isnan(result.ages[0, 1]):
        reasons = result.notes_for(0)
        return Answer([] if reasons[-1].code == "swapped" else alerts, reasons)
    low, _, high = (_age(result, at) for at in range(3))
    spread = Message("spread", "80% range: {low} to {high}", low=low, high=high)
    if np.isinf(result.ages[0, 0]):
        spread = Message("all_later", "The whole 80% range is later than the data can tell")
    typical, title, moves = typical_person(model, patients), None, []
    if found := drivers(model, result):
        text = "Linked to the {years}-year risk, against a typical value (in 100 people)"
        title, titles = (
            Message("drivers", text, years=found[0]),
            {a.setup.name: a.title for a in model.attributes},
        )
        ranked = sorted(found[1].items(), key=lambda pair: -abs(pair[1]))
        moves = [
            (titles[name], f"{100 * move:+.0f}".replace("-", "−"))
            for name, move in ranked
            if abs(move) > 0.005
        ]
    return Answer(
        alerts,
        headline=_headline(result),
        spread=spread,
        ages=tuple(result.ages[0].tolist()),
        risks=[
            Message(
                "risk",
                "{share} people like this within {years} years",
                share=_in_100(risk),
                years=years,
            )
            for years, risk in zip(HORIZONS, result.risks[0], strict=True)
            if not np.isnan(risk)
        ],
        assumed=patients.assumed[0],
        curve=onset_curve(model, result),
        typical_curve=None if np.isnan(typical.ages[0, 1]) else onset_curve(model, typical),
        drivers_title=title,
        drivers=moves,
    )


def what_if(model: Model, entries: Mapping[str, str], name: str, text: str) -> Message:
    """The answer for otherwise similar people with another value of one attribute."""
    result = forecast(model, read_form(model, {**entries, name: text}))
    if np.isnan(result.ages[0, 1]):
        return result.notes_for(0)[0]
    given = np.flatnonzero(~np.isnan(result.risks[0]))
    values = {"headline": _headline(result)}
    if not len(given):
        return Message(
            "what_if_age",
            "Otherwise similar people: {headline}. This is an association, not a promise.",
            **values,
        )
    template = (
        "Otherwise similar people: {headline}. {share} within {years} years. This is an "
        "association, not a promise."
    )
    return Message(
        "what_if",
        template,
        share=_in_100(result.risks[0, given[-1]]),
        years=HORIZONS[given[-1]],
        **values,
    )


def _age(result: Forecasts, at: int) -> Message | int:
    age = result.ages[0, at]
    if np.isinf(age):
        return Message("later", "later than {age}", age=int(result.limit[0]))
    return int(age + 0.5)


def _headline(result: Forecasts) -> Message:
    if np.isinf(result.ages[0, 1]):
        return Message("later_than_age", "Later than age {age}", age=int(result.limit[0]))
    return Message("about_age", "About age {age}", age=_age(result, 1))


def _in_100(risk: float) -> Message:
    if risk < 0.01:
        return Message("under_one", "Fewer than 1 in 100")
    if risk > 0.99:
        return Message("over_99", "More than 99 in 100")
    return Message("in_100", "About {n:.0f} in 100", n=100 * risk)


def _alerts(model: Model, patients: Patients) -> list[Message]:
    for name, at in pressures(model).items():
        if patients.entered[0, at] * to_mmhg(model.attributes[at]) >= _HIGH_PRESSURE[name]:
            return [
                Message(
                    "high_pressure", "This pressure is at or above 140/90. Measure it again now."
                )
            ]
    return []

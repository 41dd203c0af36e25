"""One patient's answer, in the words and curves that the form and the printed sheet share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from psobp_engine.model.explanation import Curve, drivers, onset_curve, typical_person
from psobp_engine.model.forecast import Forecasts, forecast
from psobp_engine.model.intake import read_form
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Patients
from psobp_engine.model.predictor import HIGH, LOW, MEDIAN
from psobp_engine.model.pressures import find_pressure, readings
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.meaning import Meaning

_ONE_IN_100 = 0.01
_LEAST_DRIVER = 0.005  # less would be shown as 0 in 100


class RiskDriver(NamedTuple):
    title: Message | str
    move: str  # in 100 people, with its sign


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
    curve: Curve | None = None
    typical_curve: Curve | None = None
    drivers_title: Message | None = None
    drivers: list[RiskDriver] = field(default_factory=list)  # largest first


def answer(model: Model, entries: Mapping[str, str]) -> Answer:
    patients = read_form(model, entries)
    result = forecast(model, patients)
    alerts = _alerts(model, patients)
    if not result.answered:
        reasons = result.notes_for(0)
        if reasons[-1].code == "swapped":  # the high diastolic is then no reading
            alerts = []
        return Answer(alerts, reasons)
    risks = result.risks_for(0)
    longest = max(risks, default=None)
    typical = typical_person(model, patients)
    return Answer(
        alerts,
        headline=_headline(result),
        spread=_range(result),
        ages=tuple(result.ages[0].tolist()),
        risks=[_risk_sentence(years, risk) for years, risk in risks.items()],
        assumed=patients.assumed[0],
        curve=onset_curve(model, result),
        typical_curve=onset_curve(model, typical) if typical.answered else None,
        drivers_title=_drivers_title(longest) if longest else None,
        drivers=_ranked_drivers(model, result, longest) if longest else [],
    )


def what_if(model: Model, entries: Mapping[str, str], name: str, text: str) -> Message:
    """The answer for otherwise similar people with another value of one attribute."""
    result = forecast(model, read_form(model, {**entries, name: text}))
    if not result.answered:
        return result.notes_for(0)[0]
    risks = result.risks_for(0)
    if not risks:
        return Message(
            "what_if_age",
            "Otherwise similar people: {headline}. This is an association, not a promise.",
            headline=_headline(result),
        )
    longest = max(risks)
    return Message(
        "what_if",
        "Otherwise similar people: {headline}. {share} within {years:g} {years:year|years}. This "
        "is an association, not a promise.",
        headline=_headline(result),
        share=_in_100(risks[longest]),
        years=longest,
    )


def _headline(result: Forecasts) -> Message:
    if np.isinf(result.ages[0, MEDIAN]):
        return Message("later_than_age", "Later than age {age}", age=int(result.limit[0]))
    return Message("about_age", "About age {age}", age=_age(result, MEDIAN))


def _range(result: Forecasts) -> Message:
    if np.isinf(result.ages[0, LOW]):
        return Message("all_later", "The whole 80% range is later than the data can tell")
    return Message(
        "spread", "80% range: {low} to {high}", low=_age(result, LOW), high=_age(result, HIGH)
    )


def _age(result: Forecasts, quantile: int) -> Message | int:
    age = result.ages[0, quantile]
    if np.isinf(age):
        return Message("later", "later than {age}", age=int(result.limit[0]))
    return int(age + 0.5)


def _risk_sentence(years: float, risk: float) -> Message:
    return Message(
        "risk",
        "{share} people like this within {years:g} {years:year|years}",
        share=_in_100(risk),
        years=years,
    )


def _in_100(risk: float) -> Message:
    if risk < _ONE_IN_100:
        return Message("under_one", "Fewer than 1 in 100")
    if risk > 1 - _ONE_IN_100:
        return Message("over_99", "More than 99 in 100")
    return Message("in_100", "About {n:.0f} in 100", n=100 * risk)


def _drivers_title(years: float) -> Message:
    return Message(
        "drivers",
        "Linked to the {years:g}-year risk, against a typical value (in 100 people)",
        years=years,
    )


def _ranked_drivers(model: Model, result: Forecasts, years: float) -> list[RiskDriver]:
    moves = drivers(model, result, years)
    measurements = model.measurements
    return [
        RiskDriver(measurements[at].title, f"{100 * moves[at]:+.0f}".replace("-", "−"))
        for at in np.argsort(-np.abs(moves), kind="stable")
        if abs(moves[at]) > _LEAST_DRIVER
    ]


def _alerts(model: Model, patients: Patients) -> list[Message]:
    condition = model.condition
    limits = {Meaning.SYSTOLIC: condition.systolic, Meaning.DIASTOLIC: condition.diastolic}
    for meaning, limit in limits.items():
        pressure = find_pressure(model, meaning)
        if pressure and readings(model, pressure, patients.entered)[0] >= limit:
            alert = Message(
                "high_pressure",
                "This pressure is at or above {systolic:g}/{diastolic:g}. Measure it again now.",
                systolic=condition.systolic,
                diastolic=condition.diastolic,
            )
            return [alert]
    return []

"""One patient's answer, in the words and curves that the form and the printed sheet share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from psobp_engine.model.bands import NO_BAND, RiskBand
from psobp_engine.model.eligibility import with_typed_eligibility
from psobp_engine.model.explanation import Curve, onset_curve, typical_person
from psobp_engine.model.forecast import SHORT_FOLLOW_UP, Forecasts, forecast
from psobp_engine.model.form_intake import read_form
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import HIGH, LOW, MEDIAN
from psobp_engine.model.risk_drivers import RiskDriver, drivers_title, ranked_drivers
from psobp_engine.model.standing import Standing, withholds_at_high_pressure
from psobp_engine.model.typed_pressures import with_typed_pressures
from psobp_engine.runtime.messages import Message

_ONE_IN_100 = 0.01


@dataclass(frozen=True)
class Answer:
    """There are either reasons or a headline. Alerts may come with either."""

    alerts: list[Message]
    reasons: list[Message] = field(default_factory=list)
    headline: Message | None = None
    spread: Message | None = None
    ages: tuple[float, ...] = ()  # low, median and high, unrounded
    risks: list[Message] = field(default_factory=list)
    assumed: list[Message] = field(default_factory=list)  # and why any risk is lacking
    curve: Curve | None = None
    typical_curve: Curve | None = None
    drivers_title: Message | None = None
    drivers: list[RiskDriver] = field(default_factory=list)  # largest first
    standing: Standing = Standing.HEALTHY
    shares: dict[float, float] = field(default_factory=dict)  # the risks, by horizon
    band: RiskBand | None = None


def answer(model: Model, entries: Mapping[str, str]) -> Answer:
    return answers(model, _forecast_form(model, entries), row=0)


def answers(model: Model, forecasts: Forecasts, row: int) -> Answer:
    """The answer for any row of a batch, as the form would give it."""
    alerts = forecasts.alerts[row]
    standing = Standing(forecasts.standing[row])
    if not forecasts.is_answered[row]:
        return Answer(alerts, forecasts.reasons_for(row), standing=standing)
    risks = _own_risks(model, forecasts, row)
    band = forecasts.band[row]
    result = Answer(
        alerts,
        headline=_headline(model, forecasts, row),
        risks=[_risk_sentence(years, risk) for years, risk in risks.items()],
        assumed=forecasts.patients.assumed[row] + _why_risks_lack(model, risks),
        standing=standing,
        shares=risks,
        band=model.bands.bands[band] if model.bands and band != NO_BAND else None,
    )
    if risks:
        ranked = ranked_drivers(model, forecasts, max(risks), row)
        result = replace(result, drivers=ranked, drivers_title=drivers_title(max(risks), ranked))
    if not model.gives_ages:
        return result
    typical = typical_person(model, forecasts.patients, row)
    return replace(
        result,
        spread=_range(forecasts, row),
        ages=tuple(forecasts.ages[row].tolist()),
        curve=onset_curve(model, forecasts, row),
        typical_curve=onset_curve(model, typical) if typical.answered else None,
    )


def what_if(model: Model, entries: Mapping[str, str], name: str, text: str) -> Message:
    """The answer for otherwise similar people with another value of one attribute."""
    result = _forecast_form(model, {**entries, name: text})
    if not result.answered:
        return _why_no_what_if(model, result)
    risks = result.risks_for(0)
    headline = _headline(model, result, row=0)
    if not (risks and model.gives_ages):
        return Message(
            "what_if_age",
            "Otherwise similar people: {headline}. This is an association, not a promise.",
            headline=headline,
        )
    longest = max(risks)
    return Message(
        "what_if",
        "Otherwise similar people: {headline}. {share} within {years:g} {years:year|years}. This "
        "is an association, not a promise.",
        headline=headline,
        share=_in_100(risks[longest]),
        years=longest,
    )


def _forecast_form(model: Model, entries: Mapping[str, str]) -> Forecasts:
    patients = with_typed_pressures(read_form(model, entries), entries)
    return forecast(model, with_typed_eligibility(model, patients, entries))


def _why_no_what_if(model: Model, result: Forecasts) -> Message:
    """Nobody measured a what-if, so nobody is asked to measure it again."""
    if result.standing[0] < Standing.PRESENT and withholds_at_high_pressure(model):
        return Message(
            "what_if_high",
            "There is no forecast for a pressure at or above {systolic:g}/{diastolic:g}.",
            systolic=model.condition.systolic,
            diastolic=model.condition.diastolic,
        )
    return result.reasons_for(0)[0]


def _own_risks(model: Model, forecasts: Forecasts, row: int) -> dict[float, float]:
    """A batch may hold other horizons besides, which the form does not give."""
    risks = forecasts.risks_for(row)
    return {years: risks[years] for years in model.horizons if years in risks}


def _why_risks_lack(model: Model, risks: dict[float, float]) -> list[Message]:
    """Near the oldest age in the data, the longer horizons reach past it."""
    if len(risks) == len(model.horizons):
        return []
    return [SHORT_FOLLOW_UP]


def _headline(model: Model, result: Forecasts, row: int) -> Message:
    if not model.gives_ages:
        return _risk_headline(_own_risks(model, result, row))
    if np.isinf(result.ages[row, MEDIAN]):
        return Message("later_than_age", "Later than age {age}", age=int(result.limit[row]))
    return Message("about_age", "About age {age}", age=_age(result, row, MEDIAN))


def _risk_headline(risks: dict[float, float]) -> Message:
    if not risks:
        return Message("no_risk", "No risk can be given at this age")
    longest = max(risks)
    return Message(
        "risk_headline",
        "{share} within {years:g} {years:year|years}",
        share=_in_100(risks[longest]),
        years=longest,
    )


def _range(result: Forecasts, row: int) -> Message:
    if np.isinf(result.ages[row, LOW]):
        return Message("all_later", "The whole 80% range is later than the data can tell")
    low = _age(result, row, LOW)
    if np.isinf(result.ages[row, HIGH]):
        limit = int(result.limit[row])
        return Message("spread", "80% range: {low} to later than {high}", low=low, high=limit)
    high = _age(result, row, HIGH)
    return Message("spread", "80% range: {low} to {high}", low=low, high=high)


def _age(result: Forecasts, row: int, quantile: int) -> int:
    return int(result.ages[row, quantile] + 0.5)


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

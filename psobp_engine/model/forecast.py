"""Forecasts: never in the past, and never beyond the follow-up in the data."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.cohort.roles import Study
from psobp_engine.model.intake import Notes, Patients
from psobp_engine.model.model import Model
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message

HORIZONS = (5, 10)
_LEAST_STILL_HEALTHY = 0.02


@dataclass(frozen=True)
class Forecasts:
    """NaN marks what cannot be given, and infinity an age later than `limit`."""

    ages: Floats  # [row, (low, median, high)]
    risks: Floats  # [row, horizon]
    limit: Floats
    score: Floats
    patients: Patients
    notes: Notes

    @property
    def answered(self) -> int:
        return int(np.sum(~np.isnan(self.ages[:, 1])))

    def notes_for(self, row: int) -> list[Message]:
        return self.patients.reasons[row] or self.notes[row] + self.patients.assumed[row]


def forecast(model: Model, patients: Patients) -> Forecasts:
    predictor, population, notes = model.predictor, model.population, Notes()
    score, now = predictor.scorer.score(patients.values), np.nan_to_num(patients.current_age)
    start = _start(model, now)
    limit = np.floor(np.minimum(start + population.follow_up, population.last_age))
    ages = start[:, None] + predictor.times(score, now - start)
    if model.study == Study.CASES:
        ages = np.clip(ages, population.first_onset, population.last_age)
    else:
        ages[ages > limit[:, None]] = np.inf
    ages = np.maximum(ages, now[:, None])
    too_late = (predictor.spread.survival(score, now - start) < _LEAST_STILL_HEALTHY) | (
        now >= limit
    )
    too_late &= now > 0
    text = "This age is outside the data: hardly anyone like this was still healthy at it"
    notes.add(too_late, lambda _: Message("too_late", text))
    answered = ~patients.refused & ~too_late
    ages[~answered] = np.nan
    risks = np.full((len(score), len(HORIZONS)), np.nan)
    if model.study == Study.FOLLOW_UP:
        for at, years in enumerate(HORIZONS):
            covered = (years <= population.follow_up) & (now + years <= population.last_age)
            risks[answered & covered, at] = 1 - predictor.spread.survival(
                score[answered & covered], years
            )
        short = Message("short_follow_up", "The follow-up in the data is too short for some risks")
        notes.add(answered & np.isnan(risks).any(axis=1), lambda _: short)
    late, cause = np.isinf(ages), limit.astype(np.int64)
    notes.add(
        late[:, 1],
        lambda row: Message("later_than", "Onset later than age {age}", age=cause[row]),
        cause,
    )
    text = "The range ends later than age {age}"
    notes.add(
        late[:, 2] & ~late[:, 1], lambda row: Message("open_range", text, age=cause[row]), cause
    )
    return Forecasts(ages, risks, limit, score, patients, notes)


def _start(model: Model, now: Floats) -> Floats:
    return now if model.study == Study.FOLLOW_UP else np.zeros(len(now))


def onset_curve(model: Model, forecasts: Forecasts, row: int = 0) -> tuple[Floats, Floats]:
    """Ages, and the share of people like this who have had the onset by each."""
    now = np.nan_to_num(forecasts.patients.current_age[row : row + 1])
    start, score, spread = (
        _start(model, now),
        forecasts.score[row : row + 1],
        model.predictor.spread,
    )
    ages = np.linspace(now[0] or model.population.first_onset, forecasts.limit[row], 200)
    still = np.maximum(spread.survival(score, now - start), 1e-12)
    return ages, 1 - spread.survival(score, ages - start) / still


def with_values(patients: Patients, change: Callable[[Floats], Floats]) -> Patients:
    """Variations on the first patient: `change` makes rows of values from theirs."""
    values = change(patients.values[:1])
    now, refused = np.full(len(values), patients.current_age[0]), np.zeros(len(values), bool)
    return replace(
        patients, values=values, current_age=now, refused=refused, reasons=Notes(), assumed=Notes()
    )


def typical_person(model: Model, patients: Patients) -> Forecasts:
    """Someone of the first patient's age whose every other attribute is typical."""
    own = np.arange(len(model.attributes)) == len(model.attributes) - (
        model.study == Study.FOLLOW_UP
    )
    return forecast(model, with_values(patients, lambda values: np.where(own, values, np.nan)))


def drivers(model: Model, forecasts: Forecasts) -> tuple[int, dict[str, float]] | None:
    """The longest horizon given, and how far each attribute moves its risk from typical."""
    given = np.flatnonzero(~np.isnan(forecasts.risks[0]))
    if not len(given):
        return None
    count, at = len(model.attributes), given[-1]
    one_each = np.eye(count, dtype=bool)[:-1]
    others = forecast(
        model, with_values(forecasts.patients, lambda v: np.where(one_each, np.nan, v))
    )
    moves = forecasts.risks[0, at] - others.risks[:, at]
    return HORIZONS[at], dict(zip(model.names[:-1], moves.tolist(), strict=True))

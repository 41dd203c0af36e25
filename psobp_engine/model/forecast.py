"""Forecasts: never in the past, and never beyond the follow-up in the data."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from psobp_engine.model.bands import NO_BAND
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Notes, Patients
from psobp_engine.model.predictor import HIGH, MEDIAN
from psobp_engine.model.standing import Standing, triage
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message

SHORT_FOLLOW_UP = Message(
    "short_follow_up", "The follow-up in the data is too short for some risks"
)
_LEAST_STILL_HEALTHY = 0.02  # a forecast for so rare a survivor would rest on a handful of people


@dataclass(frozen=True)
class Forecasts:
    """NaN marks what cannot be given, and infinity an age later than `limit`."""

    ages: Floats  # [row, quantile]
    horizons: tuple[float, ...]
    risks: Floats  # [row, horizon]
    limit: Floats
    score: Floats
    patients: Patients
    notes: Notes
    is_answered: Flags
    standing: Ints  # each row's `Standing`
    alerts: Notes
    band: Ints  # a position in the model's bands, or NO_BAND

    @property
    def answered(self) -> int:
        return int(self.is_answered.sum())

    def notes_for(self, row: int) -> list[Message]:
        """All that must be said of a row, with any alert first."""
        if not self.is_answered[row]:
            return self.alerts[row] + self.reasons_for(row)
        return self.alerts[row] + self.notes[row] + self.patients.assumed[row]

    def reasons_for(self, row: int) -> list[Message]:
        """Why an unanswered row has no forecast."""
        reasons = self.patients.reasons[row]
        if self.notes[row] and self.standing[row] < Standing.PRESENT:
            # Data of healthy people hold no such pressure, which must not cast doubt on the alert.
            reasons = [reason for reason in reasons if reason.code != "outside"]
        return reasons or self.notes[row]

    def risks_for(self, row: int) -> dict[float, float]:
        """The risks that can be given, by horizon, shortest first."""
        pairs = zip(self.horizons, self.risks[row].tolist(), strict=True)
        return {years: risk for years, risk in pairs if not np.isnan(risk)}


def forecast(model: Model, patients: Patients, horizons: Sequence[float] = ()) -> Forecasts:
    """Each patient's onset age and risks, given that they are healthy at their current age.

    Death counts as censoring, so both assume that the person lives that long. Risks are for
    the model's own horizons, unless others are given. Whoever may have the condition already
    gets neither.
    """
    horizons = tuple(horizons) or model.horizons
    predictor = model.predictor
    population = model.population
    score = predictor.scorer.score(patients.values)
    now = np.nan_to_num(patients.current_age)
    start = model.study.start_age(now)
    limit = np.floor(np.minimum(start + population.follow_up, population.last_age))

    ages = start[:, None] + predictor.times(score, healthy_until=now - start)
    ages = model.study.within_data(ages, limit, population)
    ages = np.maximum(ages, now[:, None])

    hardly_any_left = predictor.spread.survival(score, now - start) < _LEAST_STILL_HEALTHY
    too_late = (now > 0) & (hardly_any_left | (now >= limit))
    triaged = triage(model, patients)
    answered = ~patients.refused & ~too_late & ~triaged.withheld
    ages[~answered] = np.nan
    if not model.gives_ages:
        ages[:] = np.nan
    risks = _risks(model, horizons, score, now, answered)

    notes = Notes()
    outside = Message(
        "too_late", "This age is outside the data: hardly anyone like this was still healthy at it"
    )
    notes.add(too_late & hardly_any_left & ~triaged.withheld, outside)
    unfollowed = Message(
        "too_late", "The data follow too few people beyond age {age}", age=int(population.last_age)
    )
    notes.add(too_late & ~hardly_any_left & ~triaged.withheld, unfollowed)
    not_healthy = Message(
        "not_healthy",
        "No onset age or risk is given: forecasts are for people without {name}",
        name=model.condition.title,
    )
    notes.add(triaged.withheld, not_healthy)
    _note_missing_risks(model, horizons, np.isnan(risks) & answered[:, None], notes)
    _note_open_ages(ages, limit, notes)
    return Forecasts(
        ages=ages,
        horizons=horizons,
        risks=risks,
        limit=limit,
        score=score,
        patients=patients,
        notes=notes,
        is_answered=answered,
        standing=triaged.standing,
        alerts=triaged.alerts,
        band=_bands(model, score, now, answered),
    )


def _bands(model: Model, score: Floats, now: Floats, answered: Flags) -> Ints:
    if model.bands is None:
        return np.full(len(score), NO_BAND)
    risks = _risks(model, (model.bands.horizon,), score, now, answered)
    return model.bands.positions(risks[:, 0])


def _risks(
    model: Model, horizons: tuple[float, ...], score: Floats, now: Floats, answered: Flags
) -> Floats:
    population = model.population
    risks = np.full((len(score), len(horizons)), np.nan)
    for at, years in enumerate(horizons):
        is_offered = model.gives_ages or years in model.horizons
        if is_offered and population.risk_times.holds(years):
            given = answered & (now + years <= population.last_age)
            risks[given, at] = model.predictor.risks(score[given], years)
    return risks


def _note_missing_risks(
    model: Model, horizons: tuple[float, ...], missing: Flags, notes: Notes
) -> None:
    if not model.horizons:  # it never gives any, and says so elsewhere
        return
    if not model.gives_ages:  # it says elsewhere that it gives only its own
        missing = missing & np.isin(horizons, model.horizons)
    too_soon = np.array(horizons) < model.population.risk_times.shortest
    sparse = Message("sparse_visits", "The visits in the data are too far apart for some risks")
    notes.add(np.asarray(missing[:, too_soon].any(axis=1)), sparse)
    notes.add(np.asarray(missing[:, ~too_soon].any(axis=1)), SHORT_FOLLOW_UP)


def _note_open_ages(ages: Floats, limit: Floats, notes: Notes) -> None:
    last_age = limit.astype(np.int64)

    def open_median(row: int) -> Message:
        return Message("later_than", "Onset later than age {age}", age=last_age[row])

    def open_range(row: int) -> Message:
        return Message("open_range", "The range ends later than age {age}", age=last_age[row])

    is_open = np.isinf(ages)
    notes.add_by_cause(is_open[:, MEDIAN], last_age, open_median)
    notes.add_by_cause(is_open[:, HIGH] & ~is_open[:, MEDIAN], last_age, open_range)

"""What stands beside one patient's forecast: their curve, a typical person's, and the drivers."""

from typing import NamedTuple

import numpy as np

from psobp_engine.model.forecast import Forecasts, forecast
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Patients
from psobp_engine.model.shapley import shapley_values
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.tables.meaning import Meaning

_CURVE_POINTS = 200
_NOBODY = 1e-12
MEAN_OF = {Meaning.MEAN_SYSTOLIC: Meaning.SYSTOLIC, Meaning.MEAN_DIASTOLIC: Meaning.DIASTOLIC}


class Curve(NamedTuple):
    ages: Floats
    risks: Floats  # the share of such people who have had the onset by each age


class Drivers(NamedTuple):
    typical_risk: float
    moves: Floats  # for each measurement


def onset_curve(model: Model, forecasts: Forecasts, row: int = 0) -> Curve:
    """One patient's, over the ages about which the data say something."""
    now = np.nan_to_num(forecasts.patients.current_age[[row]])
    start = model.study.start_age(now)
    score = forecasts.score[[row]]
    spread = model.predictor.spread
    population = model.population
    first = now[0] + population.risk_times.shortest if now[0] else population.first_onset
    last = min(start[0] + population.follow_up, population.last_age)
    ages = np.linspace(min(first, last), last, _CURVE_POINTS)
    healthy_now = np.maximum(spread.survival(score, now - start), _NOBODY)
    return Curve(ages, 1 - spread.survival(score, ages - start) / healthy_now)


def typical_person(model: Model, patients: Patients, row: int = 0) -> Forecasts:
    """Someone of the patient's age whose every other attribute is typical."""
    all_measurements = np.array([_each_measurement(model).any(axis=0)])
    return forecast(model, patients.variations(all_measurements, row))


def drivers(model: Model, forecasts: Forecasts, years: float, row: int = 0) -> Drivers:
    """How much of the gap between a patient's risk and the typical person's each measurement has.

    These are Shapley values, so they add up to the gap. They describe the model, and not causes.
    """
    values = forecasts.patients.values[row]
    attributes_of = _each_measurement(model)
    is_known = (attributes_of & ~np.isnan(values)).any(axis=1)
    known = attributes_of[is_known].astype(np.float32)

    def risks_with(own: Flags) -> Floats:
        is_typical = (~own).astype(np.float32) @ known > 0
        score = model.predictor.scorer.score(np.where(is_typical, np.nan, values))
        return model.predictor.risks(score, years)

    moves = np.zeros(len(attributes_of))
    moves[is_known] = shapley_values(risks_with, len(known))
    risk = forecasts.risks_for(row)[years]
    return Drivers(typical_risk=risk - float(moves.sum()), moves=moves)


def _each_measurement(model: Model) -> Flags:
    """[measurement, attribute]: True where they are the same, or a pressure and its mean."""
    rows = [
        [
            each is measurement or MEAN_OF.get(each.meaning) is measurement.meaning
            for each in model.attributes
        ]
        for measurement in model.measurements
    ]
    return np.array(rows, bool).reshape(len(rows), len(model.attributes))

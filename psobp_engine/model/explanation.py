"""What stands beside one patient's forecast: their curve, a typical person's, and the drivers."""

from typing import NamedTuple

import numpy as np

from psobp_engine.model.forecast import Forecasts, forecast
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Patients
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.tables.meaning import Meaning

_CURVE_POINTS = 200
_NOBODY = 1e-12
_MEAN_OF = {Meaning.MEAN_SYSTOLIC: Meaning.SYSTOLIC, Meaning.MEAN_DIASTOLIC: Meaning.DIASTOLIC}


class Curve(NamedTuple):
    ages: Floats
    risks: Floats  # the share of such people who have had the onset by each age


def onset_curve(model: Model, forecasts: Forecasts) -> Curve:
    """The first patient's, over the ages about which the data say something."""
    now = np.nan_to_num(forecasts.patients.current_age[:1])
    start = model.study.start_age(now)
    score = forecasts.score[:1]
    spread = model.predictor.spread
    population = model.population
    first = now[0] + population.risk_times.shortest if now[0] else population.first_onset
    last = min(start[0] + population.follow_up, population.last_age)
    ages = np.linspace(min(first, last), last, _CURVE_POINTS)
    healthy_now = np.maximum(spread.survival(score, now - start), _NOBODY)
    return Curve(ages, 1 - spread.survival(score, ages - start) / healthy_now)


def typical_person(model: Model, patients: Patients) -> Forecasts:
    """Someone of the first patient's age whose every other attribute is typical."""
    all_measurements = np.array([_each_measurement(model).any(axis=0)])
    return forecast(model, patients.variations(all_measurements))


def drivers(model: Model, forecasts: Forecasts, years: float) -> Floats:
    """For each measurement, the first patient's risk less the risk with a typical value of it."""
    at = forecasts.horizons.index(years)
    others = forecast(model, forecasts.patients.variations(_each_measurement(model)))
    moves: Floats = forecasts.risks[0, at] - others.risks[:, at]
    return moves


def _each_measurement(model: Model) -> Flags:
    """[measurement, attribute]: True where they are the same, or a pressure and its mean."""
    rows = [
        [
            each is measurement or _MEAN_OF.get(each.meaning) is measurement.meaning
            for each in model.attributes
        ]
        for measurement in model.measurements
    ]
    return np.array(rows, bool).reshape(len(rows), len(model.attributes))

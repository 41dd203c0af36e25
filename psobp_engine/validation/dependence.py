"""How a model's forecasts depend on each attribute."""

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.encoding import completed
from psobp_engine.model.explanation import MEAN_OF
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import MEDIAN
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.sampling import evenly
from psobp_engine.tables.meaning import Meaning

_AVERAGED_ROWS = 400  # which fix a mean risk to about one in 100
_CURVE_POINTS = 25
_MOST_LEVELS = 20  # whose names fit along an axis
_LEVELS_AT_EACH_END = 6


def background(model: Model, people: People | None) -> Floats | None:
    """Some of the people's rows, as the model reads them. None if they lack an attribute."""
    if people is None or not set(model.names) <= set(people.names):
        return None
    # Not every k-th row, which could be the same visit of each person.
    order = np.random.default_rng(0).permutation(len(people))
    sample = people.take(order[evenly(len(people), _AVERAGED_ROWS)])
    return np.column_stack([_values_of(attribute, sample) for attribute in model.attributes])


def _values_of(attribute: Attribute, people: People) -> Floats:
    """A model numbers only the levels that it met in training."""
    at = people.names.index(attribute.name)
    values = people.values[:, at]
    if not attribute.setup.levels:
        return values
    recoded = np.full(len(values), np.nan)
    for position, level in enumerate(people.attributes[at].levels):
        if level in attribute.setup.levels:
            recoded[values == position] = attribute.setup.levels.index(level)
    return recoded


def free_attributes(model: Model) -> list[int]:
    """All but the mean pressures that move with a present one."""
    meanings = {attribute.meaning for attribute in model.attributes}
    return [
        at for at, each in enumerate(model.attributes) if MEAN_OF.get(each.meaning) not in meanings
    ]


def has_levels_left_out(attribute: Attribute) -> bool:
    return len(attribute.setup.levels) > _MOST_LEVELS


def usual_values(model: Model, at: int) -> Floats:
    """Every level or choice, or else even steps through the middle 95% of the training data.

    Of many levels, only those at both extremes.
    """
    attribute = model.attributes[at]
    if has_levels_left_out(attribute):
        return _extreme_levels(model, at)
    if attribute.setup.levels:
        return np.arange(len(attribute.setup.levels), dtype=np.float64)
    if attribute.choices:
        return np.array(attribute.choices)
    steps = np.linspace(*attribute.usual, _CURVE_POINTS)
    if attribute.meaning is Meaning.EARLIER_VISITS:
        return np.unique(steps.round())
    return steps


def _extreme_levels(model: Model, at: int) -> Floats:
    """Those that give a typical person the latest and the earliest onsets, the latest first."""
    levels = np.arange(len(model.attributes[at].setup.levels), dtype=np.float64)
    rows = np.full((len(levels), len(model.attributes)), np.nan)
    rows[:, at] = levels
    ranked = levels[np.argsort(-model.predictor.scorer.score(rows), kind="stable")]
    return np.append(ranked[:_LEVELS_AT_EACH_END], ranked[-_LEVELS_AT_EACH_END:])


def partial_dependence(model: Model, rows: Floats | None, at: int, horizon: float | None) -> Floats:
    """The mean forecast if every row had each of one attribute's usual values (Friedman, 2001).

    That is the risk by `horizon`, or without one the median onset age. Without `rows` it is a
    typical person's. A pressure's mean moves as far as the pressure does. The curve describes the
    model, and not what changing the attribute would do to a person.
    """
    predictor = model.predictor
    if rows is None:
        rows = np.full((1, len(model.attributes)), np.nan)
    rows = completed(rows, predictor.scorer.fills)
    attribute = model.attributes[at]
    values = usual_values(model, at)
    varied = np.tile(rows, (len(values), 1, 1))
    varied[:, :, at] = values[:, None]
    for other, each in enumerate(model.attributes):
        if MEAN_OF.get(each.meaning) is attribute.meaning:
            varied[:, :, other] += values[:, None] - rows[:, at]
    scores = predictor.scorer.score(varied.reshape(-1, len(model.attributes)))
    if horizon is None:
        forecasts = predictor.times(scores)[:, MEDIAN]
    else:
        forecasts = predictor.risks(scores, horizon)
    return np.asarray(forecasts.reshape(len(values), -1).mean(axis=1))

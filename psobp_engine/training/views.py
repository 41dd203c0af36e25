"""Fit the inputs through which a network reads the attributes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.extremes import expected_span, with_expected_tails
from psobp_engine.cohort.people import People
from psobp_engine.cohort.pooling import has_many_levels
from psobp_engine.model.encoding import Input, View, encode
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.sampling import evenly
from psobp_engine.tables.setup import Kind

_CLIP = 5.0  # standard deviations, past which a value counts for no more
_MAX_RAMPS = 240  # over all attributes, which bounds the time that a wide table takes
_SCALING_ROWS = 20_000  # enough for means and quantiles
_MAX_VARIANCE = 12.0  # in any direction. Past it, the usual learning rate overshoots
_VARIANCE_ROWS = 500
_POWER_ITERATIONS = 8
_TINY = 1e-12


class _Line(NamedTuple):
    x: Sequence[float]
    y: Sequence[float]


def minmax_view(people: People, values: Floats) -> View:
    """The paper's `(x - min) / (max - min)`, carried on for one more range past both ends.

    The ends are the expected ones, since the real ones would be two people's values.
    """
    most_of_one_person = people.most_of_one_person
    ranges = (expected_span(column, most_of_one_person) for column in values.T)
    return tuple(
        Input(attribute=at, x=(2 * low - high, 2 * high - low), y=(-1, 2))
        for at, (low, high) in enumerate(ranges)
        if high > low
    )


def standard_view(people: People, values: Floats, ramps: int = 0) -> View:
    """Centred inputs: one a level, and a number's standard score or ramps between quantiles.

    A category of many levels has none here: `level_effects` fits its inputs.
    """
    attributes = people.attributes
    most_of_one_person = people.most_of_one_person
    numbers = sum(attribute.kind == Kind.NUMBER for attribute in attributes)
    ramps = min(ramps, _MAX_RAMPS // max(numbers, 1))
    sample = values[evenly(len(values), _SCALING_ROWS)]
    inputs: list[Input] = []
    for at, (attribute, column) in enumerate(zip(attributes, sample.T, strict=True)):
        if has_many_levels(attribute, values[:, at]):
            continue
        if attribute.kind == Kind.CATEGORY:
            lines = _indicators(column)
        elif ramps > 1:
            lines = _ramps(with_expected_tails(column, most_of_one_person), ramps)
        else:
            lines = _standard_score(column)
        inputs += [_centred(at, line, column) for line in lines]
    return _damped(tuple(inputs), sample[evenly(len(sample), _VARIANCE_ROWS)])


def _indicators(column: Floats) -> list[_Line]:
    levels = np.unique(column).tolist()
    if len(levels) <= 2:  # the first then says nothing that the rest do not
        levels = levels[1:]
    return [_Line(x=(level - 1, level, level + 1), y=(0, 1, 0)) for level in levels]


def _ramps(column: Floats, count: int) -> list[_Line]:
    knots = np.quantile(column, np.linspace(0, 1, count + 1))
    return [_Line(x=pair, y=(0, 1)) for pair in pairwise(np.unique(knots).tolist())]


def _standard_score(column: Floats) -> list[_Line]:
    reach = _CLIP * column.std()
    if not reach:
        return []
    return [_Line(x=(column.mean() - reach, column.mean() + reach), y=(-_CLIP, _CLIP))]


def _centred(attribute: int, line: _Line, column: Floats) -> Input:
    centre = np.interp(column, line.x, line.y).mean()
    return Input(attribute=attribute, x=tuple(line.x), y=tuple(y - centre for y in line.y))


def _damped(view: View, sample: Floats) -> View:
    """Shrink inputs that move together too strongly."""
    if len(view) <= _MAX_VARIANCE:  # no input has a variance above 1
        return view
    variance = _largest_variance(view, sample)
    if variance <= _MAX_VARIANCE:
        return view
    shrink = (_MAX_VARIANCE / variance) ** 0.5
    return tuple(each.but(y=tuple(shrink * y for y in each.y)) for each in view)


def _largest_variance(view: View, sample: Floats) -> float:
    """The variance of centred inputs along their first principal axis, by power iteration."""
    inputs = encode(view, sample)
    direction = np.ones(len(view))
    for _ in range(_POWER_ITERATIONS):
        unit = direction / (np.linalg.norm(direction) + _TINY)
        direction = inputs.T @ (inputs @ unit) / len(inputs)
    return float(np.linalg.norm(direction))

"""From attribute values to network inputs.

Every input is a piecewise-linear function of one attribute. That one form covers the paper's
scaling, standard scores, one input a level, and ramps.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.tables.setup import ColumnSetup, Kind

_CLIP = 5.0  # standard deviations
_MAX_RAMPS = 240
_MAX_VARIANCE = 12.0


class Input(Frozen):
    attribute: int = Field(ge=0)
    x: tuple[float, ...]
    y: tuple[float, ...]

    @model_validator(mode="after")
    def _is_a_function(self) -> Self:
        if not self.x or len(self.x) != len(self.y) or list(self.x) != sorted(self.x):
            raise ValueError("x must rise and match y")
        return self


View = tuple[Input, ...]


def fill_value(attribute: ColumnSetup, known: Floats) -> float:
    """The mean of a number, or the commonest level of a category."""
    if not len(known):
        return 0.0
    if attribute.kind == Kind.CATEGORY:
        return float(np.bincount(known.astype(int)).argmax())
    return float(known.mean())


def fill_values(attributes: Sequence[ColumnSetup], values: Floats) -> tuple[float, ...]:
    pairs = zip(attributes, values.T, strict=True)
    return tuple(fill_value(attribute, column[~np.isnan(column)]) for attribute, column in pairs)


def completed(values: Floats, fills: Sequence[float]) -> Floats:
    return np.asfortranarray(np.where(np.isnan(values), fills, values))


def encode(view: View, values: Floats) -> Singles:
    inputs = np.empty((len(view), len(values)), np.float32)
    for row, each in zip(inputs, view, strict=True):
        row[:] = np.interp(values[:, each.attribute], each.x, each.y)
    return inputs.T


def minmax_view(values: Floats) -> View:
    """The paper's `(x - min) / (max - min)`, carried on a little past both ends."""
    return tuple(
        Input(attribute=at, x=(2 * low - high, 2 * high - low), y=(-1, 2))
        for at, (low, high) in enumerate(zip(values.min(axis=0), values.max(axis=0), strict=True))
        if high > low
    )


def standard_view(attributes: Sequence[ColumnSetup], values: Floats, ramps: int = 0) -> View:
    """Centred inputs: one a level, and a number's standard score or ramps between quantiles."""
    numbers = sum(attribute.kind == Kind.NUMBER for attribute in attributes)
    ramps = min(ramps, _MAX_RAMPS // max(numbers, 1))
    sample = values[:: -(-len(values) // 20_000)]
    inputs: list[Input] = []
    for at, (attribute, column) in enumerate(zip(attributes, sample.T, strict=True)):
        shapes: list[tuple[Sequence[float], Sequence[float]]] = []
        if attribute.kind == Kind.CATEGORY:
            levels = np.unique(column).tolist()
            shapes = [((k - 1, k, k + 1), (0, 1, 0)) for k in levels[len(levels) <= 2 :]]
        elif ramps > 1:
            knots = np.unique(np.quantile(column, np.linspace(0, 1, ramps + 1))).tolist()
            shapes = [(pair, (0, 1)) for pair in pairwise(knots)]
        elif reach := _CLIP * column.std():
            shapes = [((column.mean() - reach, column.mean() + reach), (-_CLIP, _CLIP))]
        for x, y in shapes:
            centre = np.interp(column, x, y).mean()
            inputs.append(Input(attribute=at, x=tuple(x), y=tuple(point - centre for point in y)))
    return _damped(tuple(inputs), sample[:: -(-len(sample) // 500)])


def _damped(view: View, sample: Floats) -> View:
    """Shrink inputs that move together so strongly that the usual learning rate would overshoot."""
    if len(view) <= _MAX_VARIANCE:
        return view
    inputs, direction = encode(view, sample), np.ones(len(view))
    for _ in range(8):  # power iteration, for the largest variance in any direction
        direction = (
            inputs.T @ (inputs @ (direction / (np.linalg.norm(direction) + 1e-12))) / len(inputs)
        )
    variance = float(np.linalg.norm(direction))
    if variance <= _MAX_VARIANCE:
        return view
    shrink = (_MAX_VARIANCE / variance) ** 0.5
    return tuple(each.but(y=tuple(shrink * point for point in each.y)) for each in view)

"""From attribute values to network inputs.

Every input is a piecewise-linear function of one attribute. That one form covers the paper's
scaling, standard scores, one input a level, and ramps.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.tables.setup import ColumnSetup, Kind


class Input(Frozen):
    """Straight lines through the points (x, y), level beyond both ends."""

    attribute: int = Field(ge=0)
    x: tuple[float, ...]
    y: tuple[float, ...]

    @model_validator(mode="after")
    def _is_a_function(self) -> Self:
        if not self.x or len(self.x) != len(self.y) or list(self.x) != sorted(self.x):
            raise ValueError("x must rise and match y")
        return self


View = tuple[Input, ...]  # all the inputs of one network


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
    """`values` with gaps filled, laid out column by column, as `encode` reads them."""
    return np.asfortranarray(np.where(np.isnan(values), fills, values))


def encode(view: View, values: Floats) -> Singles:
    """[row, input], from complete values."""
    inputs = np.empty((len(view), len(values)), np.float32)
    for row, each in zip(inputs, view, strict=True):
        row[:] = np.interp(values[:, each.attribute], each.x, each.y)
    return inputs.T

"""What turns attributes into one number: higher for a later onset."""

from collections.abc import Callable
from typing import Literal, Self

import numpy as np
from pydantic import Field, model_validator

from psobp_engine.model.encoding import Input, View, completed, encode
from psobp_engine.network.architecture import Architecture
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.frozen import Frozen

_ROWS_AT_ONCE = 4096  # their inputs stay in the processor's cache


class Linear(Frozen):
    """A baseline, or the networks' linear path. With no inputs it is the same for everyone."""

    fills: tuple[float, ...]
    view: View
    coefficients: tuple[float, ...]
    offset: float

    def score(self, values: Floats) -> Floats:
        inputs = encode(self.view, completed(values, self.fills))
        scores: Floats = inputs @ np.array(self.coefficients) + self.offset
        return scores

    def with_inputs(self, change: Callable[[Input], Input]) -> Self:
        return self.but(view=tuple(map(change, self.view)))

    def with_fills(self, fills: tuple[float, ...]) -> Self:
        return self.but(fills=fills)


class Product(Frozen):
    """A term in which two numeric attributes, given by position, are multiplied."""

    first: int = Field(ge=0)
    second: int = Field(ge=0)
    coefficient: float


class Equation(Linear):
    """A published regression: a linear score with interactions."""

    products: tuple[Product, ...]

    def score(self, values: Floats) -> Floats:
        complete = completed(values, self.fills)
        scores = super().score(complete)
        for product in self.products:
            scores += product.coefficient * complete[:, product.first] * complete[:, product.second]
        return scores


class Member(Frozen):
    view: int = Field(ge=0)
    share: float
    weights: tuple[float, ...]


class Networks(Frozen):
    """A weighted average of networks, scaled back to years, or to log years if censored."""

    fills: tuple[float, ...]
    views: tuple[View, ...]
    hidden: int = Field(ge=1)
    activation: Literal["sigmoid", "tanh"]
    output: Literal["sigmoid", "linear"]
    censored: bool
    members: tuple[Member, ...]
    offset: float
    scale: float
    linear: Linear | None = None  # a direct path from the inputs, whose score is added

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for member in self.members:
            if member.view >= len(self.views):
                raise ValueError("a network has no inputs")
            if len(member.weights) != self.shape(member.view).size:
                raise ValueError("weights do not match their network")
        return self

    def shape(self, view: int) -> Architecture:
        inputs = len(self.views[view])
        return Architecture(inputs, self.hidden, self.activation, self.output, self.censored)

    def score(self, values: Floats, precision: type[np.floating] = np.float64) -> Floats:
        """Single `precision` is several times quicker, and right to about six digits."""
        total = np.zeros(len(values))
        weights = [np.array(member.weights) for member in self.members]
        for start in range(0, len(values), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            complete = completed(values[rows], self.fills)
            inputs = [encode(view, complete).astype(precision, copy=False) for view in self.views]
            for member, flat in zip(self.members, weights, strict=True):
                output = self.shape(member.view).forward(flat, inputs[member.view])
                total[rows] += member.share * output
        scores = self.offset + self.scale * total
        return scores + self.linear.score(values) if self.linear else scores

    def with_inputs(self, change: Callable[[Input], Input]) -> Self:
        views = tuple(tuple(map(change, view)) for view in self.views)
        return self.but(views=views, linear=self.linear and self.linear.with_inputs(change))

    def with_fills(self, fills: tuple[float, ...]) -> Self:
        return self.but(fills=fills, linear=self.linear and self.linear.with_fills(fills))

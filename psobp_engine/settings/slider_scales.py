"""The values at which a parameter's slider stops. A typed value may lie between or beyond them."""

import math
from dataclasses import dataclass

# Round numbers that are about evenly spaced on a log scale, for each power of ten.
_ROUND_MANTISSAS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
_DECIMALS = 10  # enough for any stop, too few for rounding noise


@dataclass(frozen=True)
class LinearScale:
    low: float
    high: float
    step: float

    def stops(self) -> list[float]:
        steps = round((self.high - self.low) / self.step)
        return [round(self.low + count * self.step, _DECIMALS) for count in range(steps + 1)]


@dataclass(frozen=True)
class LogScale:
    """For a parameter whose effect goes by its ratio, such as a learning rate."""

    low: float
    high: float

    def stops(self) -> list[float]:
        powers = range(math.floor(math.log10(self.low)), math.floor(math.log10(self.high)) + 1)
        values = [
            round(mantissa * 10.0**power, _DECIMALS)
            for power in powers
            for mantissa in _ROUND_MANTISSAS
        ]
        return [value for value in values if self.low <= value <= self.high]


SliderScale = LinearScale | LogScale

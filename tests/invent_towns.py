"""People who live in many towns, which may differ in their risk or in what `a` does there."""

from itertools import product
from string import ascii_lowercase

import numpy as np

TOWNS = np.array([f"town {first}{second}" for first, second in product(ascii_lowercase, repeat=2)])


def town_columns(rows, towns=60, effect=0.0, slope=0.0, cases=False, seed=0):
    """`effect` and `slope` are standard deviations between towns, in log hazard."""
    rng = np.random.default_rng(seed)
    effects, slopes = rng.normal(size=(2, towns))
    town = rng.integers(towns, size=rows)
    a, b = rng.normal(size=(2, rows)).round(2)
    risk = effect * effects[town] + (0.6 + slope * slopes[town]) * a + 0.4 * b
    columns = {"a": a, "b": b, "town": TOWNS[town]}
    if cases:
        return columns | {"onset_age": (55 - 4 * risk + rng.normal(0, 4, rows)).round(1)}
    wait = 0.02 + 14 * (rng.exponential(size=rows) / np.exp(risk)) ** (1 / 1.5)
    followed = rng.uniform(3, 25, rows)
    age = rng.uniform(30, 60, rows).round(1)
    return columns | {
        "age_at_exam": age,
        "age_at_end": (age + np.minimum(wait, followed)).round(2),
        "onset": np.where(wait <= followed, 1, 0),
    }

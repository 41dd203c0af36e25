"""Invented yearly check-ups, in which each reading is a person's true pressure plus noise."""

import numpy as np
import pandas as pd
from invent import table_of

FIRST_YEAR = 2010
DAYS_A_YEAR = 365.25


def yearly_visits(people, years=12, seed=0, noise=8.0):
    """A frame with a row for each visit. People leave at random, whatever their pressure."""
    rng = np.random.default_rng(seed)
    level = rng.normal(116, 9, (people, 1))
    drift = rng.normal(0.9, 0.5, (people, 1)) + rng.normal(0, 1, (people, years))
    true = level + np.cumsum(drift, axis=1)
    days = np.arange(years) * DAYS_A_YEAR + rng.normal(100, 20, (people, years))
    born = -DAYS_A_YEAR * rng.uniform(30, 60, (people, 1))
    columns = {
        "id": np.char.add("P", np.arange(people).astype(str))[:, None],
        "birth_date": _dates(born),
        "visit_date": _dates(days),
        "sex": rng.choice(["female", "male"], (people, 1)),
        "weight_kg": (rng.normal(68, 10, (people, 1)) + rng.normal(0, 1, true.shape)).round(1),
        "systolic": (true + rng.normal(0, noise, true.shape)).round().astype(int),
        "diastolic": (0.4 * true + rng.normal(24, noise / 2, true.shape)).round().astype(int),
    }
    came = np.arange(years) < rng.integers(years // 2, 2 * years, (people, 1))
    return pd.DataFrame(
        {name: np.broadcast_to(values, true.shape)[came] for name, values in columns.items()}
    )


def table_from_frame(frame):
    return table_of({name: values.tolist() for name, values in frame.items()})


def _dates(days):
    return (np.datetime64(f"{FIRST_YEAR}-01-01") + days.astype(int)).astype(str)

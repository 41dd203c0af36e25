"""The tables that accuracy is measured on."""

import numpy as np
import pandas as pd
from invent import Simulation
from sklearn.datasets import make_friedman1, make_friedman2, make_friedman3

NHANES = ("nhanes_2015-2016.csv", "nhanes_2017-2018.csv")
FRAMINGHAM = "framingham_onset.csv"
_NHANES_ATTRIBUTES = slice(1, 9)  # the other columns are the identifier and the outcome's


def nhanes_cases(path):
    """A data frame of the attributes and the onset age, for those who have one."""
    cases = pd.read_csv(path).dropna(subset="onset_age")
    return cases[[*cases.columns[_NHANES_ATTRIBUTES], "onset_age"]]


def curved_frames(rows):
    """None of these was used to choose the defaults, apart from Friedman's under other seeds."""
    rng = np.random.default_rng(rows + 1)
    x = rng.uniform(-1, 1, (rows, 7))
    noise = rng.normal(size=rows)
    right_branch = np.where(x[:, 1] > 0.4, 5, 1)
    left_branch = np.where(x[:, 2] > -0.3, -3, 2)
    tree = np.where(x[:, 0] > 0, right_branch, left_branch)
    bump = 6 * np.exp(-3 * (x[:, :3] ** 2).sum(axis=1)) + x[:, 3]
    crease = 4 * np.maximum(x[:, 0], x[:, 1]) * (1 + x[:, 2])
    return {
        "Friedman 1": _as_cases(*make_friedman1(rows, noise=1, random_state=11)),
        "Friedman 2": _as_cases(*make_friedman2(rows, noise=125, random_state=12)),
        "Friedman 3": _as_cases(*make_friedman3(rows, noise=0.1, random_state=13)),
        "A tree": _as_cases(x, tree + 1.5 * noise),
        "A bump": _as_cases(x, bump + 0.5 * noise),
        "Growing noise": _as_cases(x, crease + (1.2 + x[:, 3]) * noise),
    }


def _as_cases(inputs, target):
    onset_age = 60 + 6 * (target - target.mean()) / target.std()
    return pd.DataFrame(inputs).add_prefix("x").assign(onset_age=onset_age)


def simulated_survey(rows, seed):
    """Gompertz onsets: from age 15, the hazard grows by 9% a year."""
    rng = np.random.default_rng(seed)
    a, b = rng.normal(size=(2, rows)).round(2)
    age = rng.uniform(25, 95, rows).round(1)
    resistance = rng.exponential(size=rows) * 25 * np.exp(-0.6 * a - 0.3 * np.abs(b))
    onset_age = 15 + np.log1p(resistance) / 0.09
    columns = {
        "a": a,
        "b": b,
        "onset_age": np.minimum(onset_age, age).round(1),
        "onset": np.where(onset_age <= age, 1, 0),
    }
    return Simulation(columns, true_onset_ages=onset_age)


def some_rows(simulation, rows):
    columns = {name: values[rows] for name, values in simulation.columns.items()}
    return Simulation(columns, simulation.true_onset_ages[rows])

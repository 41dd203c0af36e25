"""Invented people whose true onsets are known, and what a clinic's visits would find of them."""

from dataclasses import dataclass

import numpy as np
from invent import table_of

from psobp_engine.survival.outcome import Outcome

# Waits are Weibull, with proportional hazards in `a` and `b`.
SHAPE = 1.3
SCALE = 14.0  # years
SLOPES = np.array([0.7, -0.4])


@dataclass(frozen=True)
class Clinic:
    inputs: np.ndarray  # [row, input]
    true_waits: np.ndarray
    outcome: Outcome

    def true_risks(self, years):
        return -np.expm1(-((years / SCALE) ** SHAPE) * np.exp(self.inputs @ SLOPES))

    def take(self, rows):
        return Clinic(self.inputs[rows], self.true_waits[rows], self.outcome.take(rows))

    def table(self, last_healthy=True):
        columns = {
            "a": self.inputs[:, 0],
            "b": self.inputs[:, 1],
            "age_at_exam": self.outcome.start,
            "age_at_end": self.outcome.end.round(2),
            "onset": np.where(self.outcome.seen, 1, 0),
        }
        if last_healthy:
            columns["age_last_healthy"] = self.outcome.last_healthy.round(2)
        return table_of(columns)


def every(gap, until):
    """The times of regular rounds."""
    return np.arange(gap, until + gap / 2, gap)


def seen_at(rounds, rows=2000, seed=0, scatter=0.0, drop_out=0.0, missed=0.0):
    """People examined at about these years from their first exam.

    `scatter` is the standard deviation of a visit's date. Everyone comes to the first round. At
    each later one, `drop_out` is the chance of leaving for good, and `missed` of skipping it.
    """
    rng = np.random.default_rng(seed)
    inputs = rng.normal(size=(rows, len(SLOPES))).round(2)
    waits = _true_waits(inputs, rng)
    size = (rows, len(rounds))
    visits = np.round(rounds + scatter * rng.normal(size=size), 2)
    has_left = np.logical_or.accumulate(rng.random(size)[:, 1:] < drop_out, axis=1)
    is_absent = has_left | (rng.random(size)[:, 1:] < missed)
    visits[:, 1:][is_absent] = np.nan
    return Clinic(inputs, waits, found_at(visits, waits, start=_exam_ages(rows, rng)))


def dated_exactly(years, rows=2000, seed=0):
    """People followed for between half of these years and all of them."""
    rng = np.random.default_rng(seed)
    inputs = rng.normal(size=(rows, len(SLOPES))).round(2)
    waits = _true_waits(inputs, rng)
    followed = rng.uniform(years / 2, years, rows)
    start = _exam_ages(rows, rng)
    end = start + np.minimum(waits, followed)
    return Clinic(inputs, waits, Outcome.exact(start, end, seen=waits <= followed))


def found_at(visits, waits, start):
    """`visits` is [row, round], in years from the start, with NaN for one that did not happen."""
    last_healthy = np.where(visits < waits[:, None], visits, 0).max(axis=1)
    found = np.where(visits >= waits[:, None], visits, np.inf).min(axis=1)
    seen = np.isfinite(found)
    end = np.where(seen, found, last_healthy)
    return Outcome(start=start, last_healthy=start + last_healthy, end=start + end, seen=seen)


def bounds_for_lifelines(outcome):
    """It takes no bound of 0, and marks a row without an onset by an infinite one."""
    return {
        "lower": np.maximum(outcome.healthy_wait, 1e-9),
        "upper": np.where(outcome.seen, outcome.wait, np.inf),
    }


def _true_waits(inputs, rng):
    soonest = 0.01  # so that no wait rounds to 0
    cumulative = rng.exponential(size=len(inputs)) / np.exp(inputs @ SLOPES)
    return np.maximum(SCALE * cumulative ** (1 / SHAPE), soonest)


def _exam_ages(rows, rng):
    return rng.uniform(30, 60, rows).round(1)

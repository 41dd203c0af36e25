"""Held-out results by group: by a category such as sex, or by predicted risk."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.horizons import known_times
from psobp_engine.model.figures import MODEL, Z_95, Validation
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.survival.turnbull import Turnbull
from psobp_engine.tables.choices import named_values
from psobp_engine.tables.column import Column
from psobp_engine.tables.table import Table
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.scoring import RiskScoring
from psobp_engine.validation.status import equal_groups
from psobp_engine.validation.summary import summarise

MIN_GROUP = 20  # rows, below which a figure is noise
_MAX_LEVELS = 12  # more would not be read
_ROWS_A_RISK_GROUP = 60
_FEWEST_RISK_GROUPS = 2
_MOST_RISK_GROUPS = 10
_THIRDS = 3
_CURVE_POINTS = 400


@dataclass(frozen=True)
class Calibration:
    """Predicted and observed risk at the horizon, in groups of rising prediction."""

    predicted: Floats
    observed: Floats
    margin: Floats  # half of the 95% interval


@dataclass(frozen=True, eq=False)
class Grouping:
    """Held-out rows, sorted into the levels of a splittable column."""

    names: tuple[str, ...]
    group: Ints  # for each row, its level's place among the names, or -1

    @classmethod
    def of(cls, column: Column, held: HeldOut) -> Self:
        levels = named_values(column)
        values = column.values[held.rows]
        group = np.full(len(values), -1, np.min_scalar_type(-len(levels) - 1))
        for at, value in enumerate(levels.values()):
            group[values == value] = at
        return cls(tuple(levels), group)

    def matches(self, other: Grouping) -> bool:
        return self.names == other.names and np.array_equal(self.group, other.group)


def splittable(table: Table) -> list[str]:
    """The columns by which figures can be split."""
    return [column.name for column in table.columns if 1 < len(named_values(column)) <= _MAX_LEVELS]


def usual_split(cohort: Cohort) -> str | None:
    """For visits, the column that tells first-time patients from returning ones, if it has both."""
    if cohort.visits is None:
        return None
    patient = cohort.table[cohort.visits.patient_column]
    return patient.name if patient.values[cohort.people.rows].any() else None


def summarise_by(held: HeldOut, column: Column) -> dict[str, Validation]:
    """Figures for each level that has enough rows."""
    return summarise_groups(held, Grouping.of(column, held))


def summarise_groups(held: HeldOut, grouping: Grouping) -> dict[str, Validation]:
    """Figures for each group that has enough rows."""
    groups = {name: held.take(grouping.group == at) for at, name in enumerate(grouping.names)}
    return {
        name: summarise(_within_follow_up(group))
        for name, group in groups.items()
        if len(group.rows) >= MIN_GROUP
    }


def _within_follow_up(group: HeldOut) -> HeldOut:
    """Without the horizons that this group was not followed to, if that leaves any time."""
    scoring = group.scoring
    if not isinstance(scoring, RiskScoring):
        return group
    longest = known_times(group.outcome).longest
    kept = [at for at, time in enumerate(scoring.horizons) if time <= longest]
    if not kept:
        return group
    reported = max(sum(at < scoring.reported for at in kept), 1)
    return replace(
        group,
        scoring=RiskScoring(tuple(scoring.horizons[at] for at in kept), reported),
        forecasts={name: risks[:, kept] for name, risks in group.forecasts.items()},
    )


def calibration(held: HeldOut, horizon: float) -> Calibration:
    """The observed risk is each group's Turnbull estimate."""
    count = np.clip(len(held.rows) // _ROWS_A_RISK_GROUP, _FEWEST_RISK_GROUPS, _MOST_RISK_GROUPS)
    groups = _by_risk(held, int(count))
    outcomes = [held.outcome.take(rows) for rows in groups]
    observed = np.array([1 - Turnbull(outcome, [horizon]).at(horizon) for outcome in outcomes])
    # The binomial error, as if only those whose status at the horizon is known had been followed.
    known = np.array([np.sum(each.seen | (each.wait >= horizon)) for each in outcomes])
    return Calibration(
        predicted=np.array([_risks(held)[rows].mean() for rows in groups]),
        observed=observed,
        margin=Z_95 * np.sqrt(observed * (1 - observed) / np.maximum(known, 1)),
    )


def risk_curves(held: HeldOut) -> list[tuple[Floats, Floats]]:
    """Times and the share still healthy, for the lowest, middle and highest third of risk.

    Each curve ends where too few of its people were still followed.
    """
    curves = []
    for rows in _by_risk(held, _THIRDS):
        outcome = held.outcome.take(rows)
        times = np.linspace(0, known_times(outcome).longest, _CURVE_POINTS)
        curves.append((times, Turnbull(outcome).at(times)))
    return curves


def numbers_at_risk(held: HeldOut, times: list[float]) -> list[list[int]]:
    """For each of the `risk_curves`, how many were known to be healthy until each time."""
    healthy_wait = held.outcome.healthy_wait
    return [
        [int(np.sum(healthy_wait[rows] >= time)) for time in times]
        for rows in _by_risk(held, _THIRDS)
    ]


def _risks(held: HeldOut) -> Floats:
    return held.forecasts[MODEL][:, 0]


def _by_risk(held: HeldOut, groups: int) -> list[Ints]:
    return equal_groups(_risks(held), groups)

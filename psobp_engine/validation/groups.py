"""Held-out results by group: by a category such as sex, or by predicted risk."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.kaplan_meier import KaplanMeier
from psobp_engine.model.model import Validation
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table
from psobp_engine.validation.held_out import HeldOut

MIN_GROUP = 20
_MAX_GROUPS = 12


@dataclass(frozen=True)
class Calibration:
    """Predicted and observed risk at the horizon, in groups of rising prediction."""

    predicted: Floats
    observed: Floats
    margin: Floats  # half of the 95% interval


def splittable(table: Table) -> list[str]:
    return [
        c.name
        for c in table.columns
        if c.kind == Kind.CATEGORY and 1 < len(c.levels) <= _MAX_GROUPS
    ]


def summarise_by(held: HeldOut, column: Column) -> dict[str, Validation]:
    """Figures for each level that has enough rows."""
    from psobp_engine.validation.summary import summarise

    levels = column.values[held.rows]
    groups = {name: held.take(levels == at) for at, name in enumerate(column.levels)}
    return {
        name: summarise(group) for name, group in groups.items() if len(group.rows) >= MIN_GROUP
    }


def _by_risk(held: HeldOut, groups: int) -> list[Ints]:
    return np.array_split(np.argsort(held.forecasts["model"][:, 0], kind="stable"), groups)


def calibration(held: HeldOut) -> Calibration:
    points, horizon = [], held.horizons[0]
    for rows in _by_risk(held, min(max(len(held.rows) // 60, 2), 10)):
        group = held.outcome.take(rows)
        curve = KaplanMeier(group.wait, group.seen)
        observed = float(1 - curve.at(curve.survival(), horizon))
        # As if only the rows whose status at the horizon is known had been followed.
        known = max(int(np.sum(group.seen | (group.wait > horizon))), 1)
        margin = 1.96 * (observed * (1 - observed) / known) ** 0.5
        points.append((held.forecasts["model"][rows, 0].mean(), observed, margin))
    return Calibration(*np.array(points).T)


def risk_curves(held: HeldOut) -> list[tuple[Floats, Floats]]:
    """Times and the share still healthy, for the lowest, middle and highest third of risk."""
    curves = []
    for rows in _by_risk(held, 3):
        curve = KaplanMeier(held.outcome.wait[rows], held.outcome.seen[rows])
        times = np.linspace(0, curve.times[-1], 400)
        curves.append((times, curve.at(curve.survival(), times)))
    return curves

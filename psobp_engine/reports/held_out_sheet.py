"""A run's held-out forecasts row by row, from which its figures can be worked out again."""

import numpy as np

from psobp_engine.model.batch import AGE_COLUMNS, written_horizons
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import HIGH, LOW, MEDIAN, QUANTILES
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import Table
from psobp_engine.training.run import Run
from psobp_engine.validation.held_out import HeldOut

_PLACES = 6  # more than `predict` writes, so that rounding makes no ties and moves no figure


def held_out_sheet(run: Run, table: Table) -> Sheet:
    """Each used row's own columns, its fold, its forecast, and its outcome as understood.

    `table` is the one that the run was trained on. The added columns win a clash of names.
    """
    held = run.held_out
    if held is None:
        raise Refusal("no_held_out", "Train with folds above 0, and let the run finish.")
    if held.rows.max() >= len(table):
        raise Refusal("stale", "Out of date: the data have changed since this was run.")
    added: dict[str, Floats] = {
        "fold": _unknown(held) if held.fold is None else held.fold.astype(np.float64) + 1,
        **_age_columns(run.model, held),
        **_risk_columns(run.model, held),
        **_outcome_columns(held),
    }
    own_names = distinct_names([*added, *table.names])[len(added) :]
    own_cells = [column.cells.take(held.rows) for column in table.columns]
    own_numeric = [column.kind == Kind.NUMBER for column in table.columns]
    added_cells = [Cells.of_numbers(values.round(_PLACES)) for values in added.values()]
    return Sheet(
        names=[*own_names, *added],
        columns=[*own_cells, *added_cells],
        numeric=[*own_numeric, *(True for _ in added)],
    )


def _unknown(held: HeldOut) -> Floats:
    return np.full(len(held.rows), np.nan)


def _age_columns(model: Model, held: HeldOut) -> dict[str, Floats]:
    """As in `predict`, an age beyond the follow-up in the data is left empty."""
    ages = held.ages()
    if ages is None:
        ages = np.full((len(held.rows), len(QUANTILES)), np.nan)
    if model.study.censored:
        population = model.population
        limit = np.floor(np.minimum(held.outcome.start + population.follow_up, population.last_age))
        ages = np.where(ages > limit[:, None], np.nan, ages)
    return dict(zip(AGE_COLUMNS, (ages[:, MEDIAN], ages[:, LOW], ages[:, HIGH]), strict=True))


def _risk_columns(model: Model, held: HeldOut) -> dict[str, Floats]:
    """A survey's risks are judged by an age, so it gains a column for that."""
    known = held.known_horizons() if model.horizons else None
    columns = {}
    for years in written_horizons(model):
        is_judged = years in model.horizons and years in held.scoring.horizons
        is_given = is_judged or (known is not None and known.holds(years))
        columns[f"risk_{years:g}y"] = held.risks(years) if is_given else _unknown(held)
    age = held.scoring.horizon
    if age is not None and not model.horizons:
        columns[f"risk_by_age_{age:g}"] = held.risks(age)
    return columns


def _outcome_columns(held: HeldOut) -> dict[str, Floats]:
    outcome = held.outcome
    return {
        "outcome_start_age": outcome.start,
        "outcome_last_healthy_age": outcome.last_healthy,
        "outcome_end_age": outcome.end,
        "outcome_onset": outcome.seen.astype(np.float64),
    }

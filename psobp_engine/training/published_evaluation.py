"""Test a published equation on a clinic's follow-up, beside what that table itself can teach."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.cohort.roles import Roles
from psobp_engine.model.figures import BASELINES
from psobp_engine.model.model import Model
from psobp_engine.model.published_risks import with_parents_column
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.table import Table
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.validation.distributions import Distributions
from psobp_engine.validation.evaluation import NO_TRAINING_TABLE, Evaluation
from psobp_engine.validation.external import evaluate
from psobp_engine.validation.folds import outer_folds
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.summary import summarise


def evaluate_published(model: Model, table: Table, roles: Roles) -> Evaluation:
    """No baselines were published with the equation, so they are cross-validated on this table."""
    result = evaluate(model, with_parents_column(table), roles)
    if result.held_out is None:
        return result
    held_out = _with_fitted_baselines(result.cohort.people, result.held_out)
    return replace(
        result,
        held_out=held_out,
        validation=summarise(held_out, model.names),
        overlap=NO_TRAINING_TABLE,
    )


def _with_fitted_baselines(people: People, held_out: HeldOut) -> HeldOut:
    """Each row's come from baselines that were fitted to the other folds."""
    folds = outer_folds(people, Settings())
    parts: dict[str, list[Distributions]] = {name: [] for name in BASELINES}
    for fold in range(folds.max() + 1):
        tested = folds == fold
        for name, baseline in fit_baselines(people.take(~tested)).items():
            score = baseline.scorer.score(people.values[tested])
            parts[name].append(Distributions.of(score, baseline.spread))
    place_by_fold = np.argsort(np.argsort(folds, kind="stable"))
    forecasts = dict(held_out.forecasts)
    distributions = dict(held_out.distributions)
    for name in BASELINES:
        fitted = Distributions.joined(parts[name]).take(place_by_fold)
        distributions[name] = fitted
        forecasts[name] = np.column_stack([fitted.risks(at) for at in held_out.scoring.horizons])
    return replace(held_out, forecasts=forecasts, distributions=distributions)

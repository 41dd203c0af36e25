"""Test a published equation on a clinic's follow-up, beside what that table itself can teach."""

from dataclasses import replace

from psobp_engine.cohort.people import People
from psobp_engine.cohort.roles import Roles
from psobp_engine.model.figures import BASELINES
from psobp_engine.model.model import Model
from psobp_engine.model.published_risks import with_parents_column
from psobp_engine.runtime.arrays import Floats
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.table import Table
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.validation.evaluation import Evaluation, Overlap
from psobp_engine.validation.external import evaluate
from psobp_engine.validation.folds import outer_folds
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.summary import summarise


def evaluate_published(model: Model, table: Table, roles: Roles) -> Evaluation:
    """No baselines were published with the equation, so they are cross-validated on this table."""
    result = evaluate(model, with_parents_column(table), roles)
    if result.held_out is None:
        return result
    baselines = _baseline_forecasts(result.cohort.people, result.held_out)
    held_out = replace(result.held_out, forecasts={**result.held_out.forecasts, **baselines})
    return replace(
        result,
        held_out=held_out,
        validation=summarise(held_out, model.names),
        overlap=Overlap(rows=0, may_be_more=False),  # it learnt from none of the clinic's rows
    )


def _baseline_forecasts(people: People, held_out: HeldOut) -> dict[str, Floats]:
    """Each row's come from baselines that were fitted to the other folds."""
    forecasts = {name: held_out.forecasts[name].copy() for name in BASELINES}
    folds = outer_folds(people, Settings())
    for fold in range(folds.max() + 1):
        tested = folds == fold
        for name, baseline in fit_baselines(people.take(~tested)).items():
            score = baseline.scorer.score(people.values[tested])
            forecasts[name][tested] = held_out.scoring.forecasts(baseline, score)
    return forecasts

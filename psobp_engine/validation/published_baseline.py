"""A model beside the published Framingham equation, on the rows that both answer."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model.figures import MODEL, Figures, HorizonFigures
from psobp_engine.model.model import Model
from psobp_engine.model.published import framingham_2008
from psobp_engine.model.published_attributes import PARENTS
from psobp_engine.model.published_risks import framingham_risks
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.recipe import matching_column
from psobp_engine.validation.groups import MIN_GROUP
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.summary import figures_at, ranking_figures

PUBLISHED = "published"


@dataclass(frozen=True)
class PublishedBaseline:
    rows: int
    ranking: Figures
    by_horizon: tuple[HorizonFigures, ...]  # those of the equation's that the data can judge
    has_parents: bool  # whether the table counts parents with hypertension


def published_baseline(model: Model, held: HeldOut, cohort: Cohort) -> PublishedBaseline | None:
    """None unless this is a follow-up of hypertension whose table has the equation's inputs."""
    equation = framingham_2008()
    is_alike = model.study is equation.study and model.condition == equation.condition
    if model.published or not is_alike:
        return None
    try:
        risks = framingham_risks(cohort.table, cohort.roles.exam_age)[held.rows]
    except Refusal:
        return None
    answered = np.flatnonzero(~np.isnan(risks).any(axis=1))
    shared = held.take(answered)
    risks = risks[answered]
    if len(risks) < MIN_GROUP or not shared.outcome.onsets:
        return None
    known = shared.known_horizons()
    by_horizon = []
    for horizon, published in zip(equation.horizons, risks.T, strict=True):
        can_judge = known.holds(horizon) if known else horizon in model.horizons
        if can_judge:
            both = {MODEL: shared.risks(horizon), PUBLISHED: published}
            figures = figures_at(shared, horizon, both)
            by_horizon.append(HorizonFigures(horizon=horizon, figures=figures))
    ranked = {MODEL: shared.forecasts[MODEL][:, 0], PUBLISHED: risks[:, -1]}
    return PublishedBaseline(
        rows=len(risks),
        ranking=ranking_figures(shared, ranked),
        by_horizon=tuple(by_horizon),
        has_parents=matching_column(cohort.table, PARENTS.setup) is not None,
    )

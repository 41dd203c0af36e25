"""The two simple models that every model is judged beside."""

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.encoding import View, completed, fill_values
from psobp_engine.model.figures import LINEAR, NO_ATTRIBUTES
from psobp_engine.model.predictor import Predictor
from psobp_engine.model.scorers import Linear
from psobp_engine.training.level_effects import fit_level_effects
from psobp_engine.training.objectives import objective_for
from psobp_engine.training.views import standard_view


def fit_baselines(people: People) -> dict[str, Predictor]:
    """Ridge or proportional-hazards regression, and the same with no attributes."""
    fills = fill_values(people.attributes, people.values)
    values = completed(people.values, fills)
    effects = fit_level_effects(people, values, range(len(people.attributes)))

    def regression(view: View) -> Predictor:
        inputs = effects.encode(view, values).astype(np.float64)
        fit = objective_for(people.study).fit_linear(inputs, people.outcome)
        coefficients = tuple(fit.coefficients)
        scorer = Linear(fills=fills, view=view, coefficients=coefficients, offset=fit.offset)
        return Predictor(scorer=scorer, spread=fit.spread)

    return {
        LINEAR: regression(standard_view(people, values) + effects.view),
        NO_ATTRIBUTES: regression(()),
    }

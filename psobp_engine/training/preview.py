"""A quick look at what some settings do: one fit, shortened to take about half a second."""

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.network.lanes import WIDTH, padded
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.fit import FitContext, fit
from psobp_engine.training.recipes import PLAIN_PENALTIES, penalties_for
from psobp_engine.training.rules import epochs_for
from psobp_engine.training.trace import Trace

_ROWS = 2000
# Work is counted in rows shown to a small network: one set of lanes, and eight attributes.
_SMALL_NETWORK_ATTRIBUTES = 8
_BUDGET = 8e6  # for the search, and again for BP
_MOVE_COST = 128  # of moving a particle
_FEWEST_STEPS = 2  # that make a curve
_FEWEST_SPLITS = 2  # a lone network has its companion


def preview(cohort: Cohort, settings: Settings, control: Control) -> Trace:
    require_trainable(cohort)
    rows = np.random.default_rng(0).permutation(len(cohort.people))[:_ROWS]
    people = cohort.people.take(rows)

    def show(trace: Trace) -> None:
        control.view = {0: trace}

    with start_workers() as workers:
        context = FitContext(workers.pool, control, show)
        return fit(people, _shortened(settings, people), context).trace


def _shortened(settings: Settings, people: People) -> Settings:
    row_cost = _row_cost(settings, people)
    scored_rows = min(settings.swarm_rows or _ROWS, len(people))
    iteration_cost = row_cost * settings.particles * (scored_rows + _MOVE_COST)
    penalties = len(penalties_for(settings, PLAIN_PENALTIES))
    with_updates = 1 + 1 / settings.batch
    epoch_cost = row_cost * len(people) * penalties * with_updates
    return settings.but(
        iterations=min(settings.iterations, _affordable(iteration_cost)),
        epochs=min(epochs_for(settings, len(people)), _affordable(epoch_cost)),
    )


def _row_cost(settings: Settings, people: People) -> float:
    """Of showing one row to one network of every view and split."""
    encodings = 2 if settings.ramps and settings.scaling == "standard" else 1
    attribute_sets = 2 if settings.reducer == "stable" else 1
    width = padded(settings.hidden) / WIDTH
    height = max(len(people.attributes) / _SMALL_NETWORK_ATTRIBUTES, 1)
    splits = max(settings.inner_folds, _FEWEST_SPLITS)
    return width * height * encodings * attribute_sets * splits


def _affordable(step_cost: float) -> int:
    return max(int(_BUDGET / step_cost), _FEWEST_STEPS)

"""A quick look at what some settings do: one fit, shortened to take about half a second."""

import numpy as np

from psobp_engine.cohort.cohort import Cohort, require_trainable
from psobp_engine.network.lanes import padded
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.design import automatic_epochs
from psobp_engine.training.fit import FitContext, fit
from psobp_engine.training.trace import Trace

_ROWS = 2000
_SEARCH_ROWS = 8e6  # rows × networks of 16 nodes, for the search and for BP
_DESCENT_ROWS = 8e6


def preview(cohort: Cohort, settings: Settings, control: Control) -> Trace:
    require_trainable(cohort)
    people = cohort.people.take(np.random.default_rng(0).permutation(len(cohort.people))[:_ROWS])
    views = (2 if settings.ramps and settings.scaling == "standard" else 1) * (
        1 + (settings.reducer == "stable")
    )
    size = padded(settings.hidden) / 16 * max(len(people.attributes) / 8, 1)
    cost = size * views * max(settings.inner_folds, 2)
    searched = cost * settings.particles * (min(settings.swarm_rows or _ROWS, len(people)) + 128)
    shown = (
        cost * len(people) * (3 if settings.weight_decay is None else 1) * (1 + 1 / settings.batch)
    )
    epochs = automatic_epochs(len(people)) if settings.epochs is None else settings.epochs
    brief = settings.but(
        iterations=min(settings.iterations, max(int(_SEARCH_ROWS / searched), 2)),
        epochs=min(epochs, max(int(_DESCENT_ROWS / shown), 2)),
    )

    def show(trace: Trace) -> None:
        control.view = {0: trace}

    with start_workers() as workers:
        return fit(people, brief, FitContext(workers.pool, control, show)).trace

"""Compile the kernels, or load them from disk, by training once on invented people."""

import numpy as np

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.kernel_cache import mark_warm
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.editing.edits import leave_out
from psobp_engine.tables.sample import sample_table
from psobp_engine.training.pipeline import train

_ROWS = 150  # enough to reach every kernel


def warm_up(control: Control, *, everything: bool) -> None:
    """Without `everything`, only the kernels that default settings use."""
    table = sample_table()
    few = leave_out(table, np.arange(_ROWS, len(table)), True)
    cohort = build_cohort(few, propose_roles(table))
    quick = Settings(epochs=1, iterations=1, ramps=0, weight_decay=1, inner_folds=2, folds=2)
    train(cohort, quick, control, threads=1)
    if everything:
        for changes in ({"reducer": "johnson"}, {"reducer": "greedy", "discretiser": "boolean"}):
            train(cohort, quick.but(folds=0, **changes), control, threads=1)
        mark_warm()

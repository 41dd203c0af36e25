"""Compile every kernel into numba's disk cache, by training once on invented people."""

from psobp_engine.cohort.cohort import build_cohort
from psobp_engine.cohort.roles import propose_roles
from psobp_engine.kernel_cache import mark_warm
from psobp_engine.sample import sample_table
from psobp_engine.settings import Settings
from psobp_engine.training.pipeline import train


def warm_up() -> None:
    table = sample_table()
    cohort = build_cohort(table, propose_roles(table))
    quick = Settings(epochs=1, iterations=1, ramps=0, weight_decay=1, inner_folds=2, folds=2)
    train(cohort, quick, threads=1)
    for changes in ({"reducer": "johnson"}, {"reducer": "greedy", "discretiser": "boolean"}):
        train(cohort, quick.but(folds=0, **changes), threads=1)
    mark_warm()

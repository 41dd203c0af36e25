"""Use each feature that reaches a kernel, in a new process, and print the kernels it compiled."""

import importlib
import itertools
import pkgutil
from typing import get_args

from invent import cases_columns, cases_table, cohort_of, follow_up_table, survey_table, table_of
from invent_visits import table_from_frame, yearly_visits

import psobp_engine
from psobp_engine.experiments.comparison import compare
from psobp_engine.experiments.hidden_nodes import search_hidden
from psobp_engine.experiments.reduct_cost import reduct_cost
from psobp_engine.roughsets.analysis import analyse
from psobp_engine.roughsets.decision import onset_decision
from psobp_engine.runtime import compiling, kernel_cache
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.training.pipeline import train
from psobp_engine.training.preview import preview
from psobp_engine.training.updating.review import review_model

ROWS = 300
QUICK = {"epochs": 2, "iterations": 2, "folds": 2}
# Arrays with one row or column can have another layout, and so need another compiled form.
EXTREMES = [
    {"hidden": 1},
    {"hidden": 70},
    {"batch": 1},
    {"epochs": 0},
    {"iterations": 0},
    {"particles": 2},
    {"inner_folds": 1},
    {"swarm_rows": 0},
    {"bins": 20},
    {"swarm_penalty": 1, "weight_decay": 0, "target_error": 1, "momentum": 0, "inertia": 1},
]


def choices(name):
    return get_args(Settings.model_fields[name].annotation)


def each_choice():
    """Each value of each setting that is picked from a list."""
    for name in Settings.model_fields:
        for choice in choices(name):
            if isinstance(choice, str):
                yield {name: choice}


def tables():
    yield cases_table(ROWS)
    yield survey_table(ROWS)
    yield follow_up_table(ROWS)
    yield table_from_frame(yearly_visits(ROWS))
    columns = cases_columns(ROWS)
    yield table_of(weight=columns["weight"], onset_age=columns["onset_age"])


def use_every_feature(table):
    cohort = cohort_of(table)
    quick = Settings(**QUICK)
    for preset in PRESETS.values():
        train(cohort, preset.but(**QUICK), Control())
    for changes in [*each_choice(), *EXTREMES]:
        train(cohort, quick.but(folds=0, **changes), Control())
    for reducer, discretiser in itertools.product(choices("reducer"), choices("discretiser")):
        settings = quick.but(reducer=reducer, discretiser=discretiser)
        analyse(onset_decision(cohort.people, settings.bins), settings, Control())
    preview(cohort, quick, Control())
    search_hidden(cohort, quick, Control(), sizes=(2, 3))
    compare(cohort, quick, 1, Control())
    reduct_cost(cohort, quick, Control())
    review_model(train(cohort, quick).model, table)


def kernels_not_on_disk():
    """This finds a new kernel even if no feature above reaches it."""
    for module in pkgutil.walk_packages(psobp_engine.__path__, "psobp_engine."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    for kernel in compiling.KERNELS:
        module = kernel.__module__.rpartition(".")[2]
        if not any(kernel_cache.folder().glob(f"{module}.{kernel.__name__}-*.nbc")):
            yield kernel.__name__


def main():
    for table in tables():
        use_every_feature(table)
    print(*compiling.freshly_compiled(), *kernels_not_on_disk())

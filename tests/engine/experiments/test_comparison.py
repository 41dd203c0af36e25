from dataclasses import replace

import numpy as np
import pytest
from engine.experiments.quick import QUICK_PAPER
from invent import cases_table, cohort_of, follow_up_table

from psobp_engine.experiments.comparison import compare
from psobp_engine.experiments.methods import METHODS
from psobp_engine.runtime.control import Control

SETTINGS = QUICK_PAPER.but(target_error=0)  # no method stops early
# Scoring a particle is one forward pass, and an epoch costs three.
SEARCH_IN_EPOCHS = SETTINGS.particles * SETTINGS.iterations / 3
WHOLE_BUDGET = SEARCH_IN_EPOCHS + SETTINGS.epochs


@pytest.fixture(
    scope="module", params=[cases_table(150), follow_up_table(200)], ids=["cases", "follow_up"]
)
def comparison(request):
    return compare(cohort_of(request.param), SETTINGS, seeds=2, control=Control())


def test_every_method_takes_part(comparison):
    assert list(comparison.methods) == list(METHODS)


def test_a_method_without_a_search_gets_its_cost_as_more_epochs(comparison):
    assert comparison.methods["ga_bp"].epochs == SETTINGS.epochs
    assert comparison.methods["bp"].epochs == WHOLE_BUDGET


def test_every_curve_ends_at_the_same_compute(comparison):
    for method in comparison.methods.values():
        compute, _errors = method.curve
        assert compute[-1] == WHOLE_BUDGET


def test_no_two_methods_are_the_same(comparison):
    first_seeds_errors = {method.errors[0] for method in comparison.methods.values()}
    assert len(first_seeds_errors) == len(METHODS)


def test_every_row_has_its_predictions(comparison):
    assert len(comparison.sheets()["predictions"]) == len(comparison.outcome)


@pytest.mark.parametrize(
    ("swarm", "judgement"),
    [
        ([9.0, 9.1, 9.05], "The swarm beats"),
        ([11.0, 11.1, 11.05], "Random starts beat"),
        ([9.0, 11.0, 10.3], "no clear difference"),
        ([9.0], "One seed cannot tell"),
    ],
)
def test_the_verdict_names_the_rival_and_gives_both_errors(comparison, swarm, judgement):
    method = comparison.methods["bp"]
    methods = {
        "improved_pso_bp": replace(method, errors=np.array(swarm)),
        "momentum_bp": replace(method, errors=np.full(len(swarm), 10.0)),
    }
    verdict = str(replace(comparison, methods=methods).verdict)
    assert judgement in verdict
    assert f"has {np.mean(swarm):.4g} " in verdict
    assert "against 10 for Momentum BP" in verdict

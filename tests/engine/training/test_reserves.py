"""The rival's costly recipes are trained only when held-out rows give cause."""

import numpy as np
import pytest
from invent import cohort_of, table_of

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.fit import FitContext, fit

ROWS = 1200


def people_with(hidden_effect):
    """Only `x0` has an effect of its own. Three others act only together, if at all."""
    rng = np.random.default_rng(4)
    x = rng.uniform(-1, 1, (2 * ROWS, 8)).round(3)
    together = x[:, 1] * x[:, 2] * x[:, 3]
    onset_age = 55 + 6 * x[:, 0] + hidden_effect * together + rng.normal(0, 2, len(x))
    columns = {f"x{at}": column for at, column in enumerate(x.T)}
    people = cohort_of(table_of(columns, onset_age=onset_age.round(1))).people
    is_learnt = np.arange(len(people)) < ROWS
    return people.take(is_learnt), people.take(~is_learnt)


def fitted(people, control=None):
    with start_workers() as workers:
        return fit(people, Settings(), FitContext(workers.pool, control or Control()))


@pytest.fixture
def called_up(monkeypatch):
    calls = []
    add = Ensemble.add

    def noting(ensemble, reserves, *others):
        calls.extend(reserves)
        add(ensemble, reserves, *others)

    monkeypatch.setattr(Ensemble, "add", noting)
    return calls


def test_none_is_trained_where_the_reduct_says_all(called_up):
    learners, _ = people_with(hidden_effect=0)
    result = fitted(learners)
    assert result.attributes == result.reduct
    assert called_up == []


def test_they_find_an_interaction_that_the_reduct_was_made_to_miss(called_up, monkeypatch):
    monkeypatch.setattr("psobp_engine.training.attribute_sets.chosen_reduct", lambda *_: [0])
    learners, others = people_with(hidden_effect=20)
    result = fitted(learners)
    errors = result.score(others) - others.outcome.end
    assert called_up
    assert errors.std() < 2.4  # the noise is 2, and without the interaction it would be 4.3


def test_a_stop_among_them_keeps_the_finished_networks(monkeypatch):
    monkeypatch.setattr("psobp_engine.training.attribute_sets.chosen_reduct", lambda *_: [0])
    control = Control()
    add = Ensemble.add
    counted = []

    def stopping(ensemble, reserves, *others):
        control.stop()
        add(ensemble, reserves, *others)
        counted.extend(ensemble.recipes)

    monkeypatch.setattr(Ensemble, "add", stopping)
    learners, others = people_with(hidden_effect=20)
    result = fitted(learners, control)
    assert counted
    assert not any(recipe.is_reserve for recipe in counted)
    assert (result.score(others) - others.outcome.end).std() < 4

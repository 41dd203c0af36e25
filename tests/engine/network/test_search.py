"""What every search for starting weights must do."""

import numpy as np
import pytest
from engine.network.reference import InventedRows

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.fitness import mean_losses
from psobp_engine.network.rivals import AntColony, GeneticAlgorithm
from psobp_engine.network.search import SearchRules
from psobp_engine.network.swarm import Swarm

pytestmark = pytest.mark.parametrize("method", [Swarm, GeneticAlgorithm, AntColony])

SHAPE = Architecture(2, 4, "tanh", "linear", censored=False)


@pytest.fixture
def data():
    inputs = np.random.default_rng(0).normal(size=(100, 2))
    target = inputs[:, 0] - inputs[:, 1]
    return InventedRows(inputs, target, width=np.zeros(100), seen=np.ones(100, bool)).sample()


def searched(method, data, **changes):
    rules = SearchRules(particles=20, iterations=300, **changes)
    search = method(rules, SHAPE, data, np.random.default_rng(2))
    while not search.finished:
        search.advance()
    return search


def test_it_records_every_member_at_the_start_and_after_each_iteration(method, data):
    assert searched(method, data).fitness.shape == (301, 20)


def test_it_improves_and_ranks_the_best_seen_first(method, data):
    search = searched(method, data, max_position=2)
    assert search.fitness.min() < search.fitness[0].min() / 5
    assert mean_losses(SHAPE, data, search.ranked())[0] == search.fitness.min()


def test_it_keeps_within_the_position_limit(method, data):
    search = searched(method, data, max_position=2)
    assert np.abs(search.ranked()).max() <= 2


def test_it_stops_at_the_first_iteration_that_meets_the_target_error(method, data):
    search = searched(method, data, target_error=0.2)
    assert search.fitness[-1].min() <= 0.2
    assert search.fitness[:-1].min() > 0.2

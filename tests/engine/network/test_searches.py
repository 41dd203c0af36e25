import numpy as np
import pytest

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.examples import lay_out, sample_of
from psobp_engine.network.fitness import mean_losses
from psobp_engine.network.rivals import AntColony, GeneticAlgorithm
from psobp_engine.network.search import SearchRules
from psobp_engine.network.swarm import Motion, Particles, Swarm, accelerations, move, remember

MOTION = Motion(*np.float32([0.729, 3, 5]))


def sphere(x):
    return (x**2).sum(axis=1)


def rosenbrock(x):
    return (100 * (x[:, 1:] - x[:, :-1] ** 2) ** 2 + (1 - x[:, :-1]) ** 2).sum(axis=1)


def rastrigin(x):
    return (10 + (x - 2) ** 2 - 10 * np.cos(2 * np.pi * (x - 2))).sum(axis=1)


def scattered(rng, dimensions, size=1):
    x, v, best = rng.uniform(-size, size, (3, 30, dimensions)).astype(np.float32)
    return Particles(x, v, best, np.full(30, np.inf, np.float32))


def test_a_move_is_the_papers_update_with_both_clamps():
    rng = np.random.default_rng(0)
    swarm = scattered(rng, 121, size=5)
    swarm.best_fitness[:] = rng.random(30)
    x, v, pbest = (each.astype(float) for each in swarm[:3])
    r = rng.random((2, 30, 121), np.float32)
    move(swarm, MOTION, np.float32([1.6, 1.3]), r)
    gbest = pbest[swarm.best_fitness.argmin()]
    v = np.clip(0.729 * v + 1.6 * r[0] * (pbest - x) + 1.3 * r[1] * (gbest - x), -3, 3)
    assert (v.min(), v.max()) == (-3, 3)
    assert swarm.velocity == pytest.approx(v, abs=1e-5)
    assert swarm.position == pytest.approx(np.clip(x + v, -5, 5), abs=1e-5)


def test_acceleration_changes_linearly():
    c = accelerations(SearchRules(30, 100), a=0.2, b=0.1)
    assert c[[49, 99]] == pytest.approx(np.array([[1.6, 1.45], [1.7, 1.4]]))


@pytest.mark.parametrize(
    ("function", "dimensions"), [(sphere, 20), (rosenbrock, 2), (rastrigin, 2)]
)
def test_the_swarm_finds_the_minimum_of_standard_functions(function, dimensions):
    rng = np.random.default_rng(1)
    swarm = scattered(rng, dimensions)
    for c in accelerations(SearchRules(30, 1500), 0.15, 0.15).astype(np.float32):
        remember(swarm, function(swarm.position))
        move(swarm, MOTION, c, rng.random((2, 30, dimensions), np.float32))
    assert swarm.best_fitness.min() < 1e-4


@pytest.mark.parametrize("kind", [Swarm, GeneticAlgorithm, AntColony])
class TestEverySearch:
    shape = Architecture(2, 4, "tanh", "linear", False)

    def searched(self, kind, **rules):
        x = np.random.default_rng(0).normal(size=(100, 2))
        data = sample_of(lay_out(x, x[:, 0] - x[:, 1], np.ones(100, bool)), np.arange(100))
        search = kind(SearchRules(20, 300, **rules), self.shape, data, np.random.default_rng(2))
        while not search.finished:
            search.advance()
        return search, data

    def test_it_improves_and_ranks_the_best_seen_first(self, kind):
        search, data = self.searched(kind, max_position=2)
        assert search.fitness.shape == (301, 20)
        assert mean_losses(self.shape, data, search.ranked())[0] == search.fitness.min()
        assert search.fitness.min() < search.fitness[0].min() / 5
        assert np.abs(search.ranked()).max() <= 2

    def test_it_stops_at_the_target_error(self, kind):
        search, _ = self.searched(kind, target_error=0.2)
        assert search.fitness[-1].min() <= 0.2 < search.fitness[:-1].min()

import numpy as np
import pytest

from psobp_engine.network.search import SearchRules
from psobp_engine.network.swarm import Motion, Particles, accelerations, move, remember

MOTION = Motion(inertia=np.float32(0.729), max_velocity=np.float32(3), max_position=np.float32(5))


def sphere(x):
    return (x**2).sum(axis=1)


def rosenbrock(x):
    return (100 * (x[:, 1:] - x[:, :-1] ** 2) ** 2 + (1 - x[:, :-1]) ** 2).sum(axis=1)


def rastrigin(x):
    return (10 + (x - 2) ** 2 - 10 * np.cos(2 * np.pi * (x - 2))).sum(axis=1)


def scattered(rng, dimensions, size=1):
    position, velocity, best = rng.uniform(-size, size, (3, 30, dimensions)).astype(np.float32)
    return Particles(position, velocity, best, best_fitness=np.full(30, np.inf, np.float32))


def test_a_move_is_the_papers_update_with_both_clamps():
    rng = np.random.default_rng(0)
    swarm = scattered(rng, 121, size=5)
    swarm.best_fitness[:] = rng.random(30)
    x = swarm.position.astype(float)
    v = swarm.velocity.astype(float)
    pbest = swarm.best_position.astype(float)
    r = rng.random((2, 30, 121), np.float32)
    move(swarm, MOTION, np.float32([1.6, 1.3]), r)
    gbest = pbest[swarm.best_fitness.argmin()]
    v = np.clip(0.729 * v + 1.6 * r[0] * (pbest - x) + 1.3 * r[1] * (gbest - x), -3, 3)
    assert v.min() == -3
    assert v.max() == 3
    assert swarm.velocity == pytest.approx(v, abs=1e-5)
    assert swarm.position == pytest.approx(np.clip(x + v, -5, 5), abs=1e-5)


def test_acceleration_changes_linearly():
    c = accelerations(SearchRules(particles=30, iterations=100), a=0.2, b=0.1)
    assert c[49] == pytest.approx([1.6, 1.45])
    assert c[99] == pytest.approx([1.7, 1.4])


@pytest.mark.parametrize(
    ("function", "dimensions"), [(sphere, 20), (rosenbrock, 2), (rastrigin, 2)]
)
def test_the_swarm_finds_the_minimum_of_standard_functions(function, dimensions):
    rng = np.random.default_rng(1)
    swarm = scattered(rng, dimensions)
    rules = SearchRules(particles=30, iterations=1500)
    for c in accelerations(rules, a=0.15, b=0.15).astype(np.float32):
        remember(swarm, function(swarm.position))
        move(swarm, MOTION, c, rng.random((2, 30, dimensions), np.float32))
    assert swarm.best_fitness.min() < 1e-4

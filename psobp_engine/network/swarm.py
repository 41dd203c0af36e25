"""The paper's improved particle swarm."""

from typing import NamedTuple

import numpy as np

from psobp_engine.network.examples import Sample
from psobp_engine.network.fitness import score
from psobp_engine.network.losses import Form
from psobp_engine.network.search import Search, SearchRules
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.compiling import inlined, kernel


class Particles(NamedTuple):
    position: Singles
    velocity: Singles
    best_position: Singles
    best_fitness: Singles


class Motion(NamedTuple):
    inertia: np.float32
    max_velocity: np.float32
    max_position: np.float32


@inlined
def _leader(swarm: Particles) -> int:
    leader = 0
    for i in range(len(swarm.best_fitness)):
        if swarm.best_fitness[i] < swarm.best_fitness[leader]:
            leader = i
    return leader


@kernel
def move(swarm: Particles, motion: Motion, c: Singles, r: Singles) -> None:
    """One step of every particle, with accelerations `c` = (c1, c2) and draws `r` = (r1, r2)."""
    x, v, pbest = swarm.position, swarm.velocity, swarm.best_position
    gbest = pbest[_leader(swarm)]
    w, v_max, x_max = motion
    c1, c2, r1, r2 = c[0], c[1], r[0], r[1]
    for i in range(x.shape[0]):
        for d in range(x.shape[1]):
            step = (
                w * v[i, d]
                + c1 * r1[i, d] * (pbest[i, d] - x[i, d])
                + c2 * r2[i, d] * (gbest[d] - x[i, d])
            )
            v[i, d] = min(max(step, -v_max), v_max)
            x[i, d] = min(max(x[i, d] + v[i, d], -x_max), x_max)


@kernel
def remember(swarm: Particles, fitness: Singles) -> None:
    """Update each particle's personal best."""
    for i in range(len(fitness)):
        if fitness[i] < swarm.best_fitness[i]:
            swarm.best_fitness[i] = fitness[i]
            for d in range(swarm.position.shape[1]):
                swarm.best_position[i, d] = swarm.position[i, d]


@kernel
def _fly(
    swarm: Particles,
    motion: Motion,
    accelerations: Singles,
    draws: Singles,
    form: Form,
    data: Sample,
    penalty: float,
    target_error: float,
    fitness: Singles,
) -> int:
    for t in range(len(draws)):
        move(swarm, motion, accelerations[t], draws[t])
        score(form, data, swarm.position, penalty, fitness[t])
        remember(swarm, fitness[t])
        if swarm.best_fitness[_leader(swarm)] <= target_error:
            return t + 1
    return len(draws)


def accelerations(rules: SearchRules, a: float, b: float) -> Floats:
    """(c1, c2) at each iteration t: `k1 + a t/Tmax` and `k2 - b t/Tmax`."""
    progress = np.linspace(0, 1, rules.iterations + 1)[1:]
    return np.column_stack([rules.k1 + a * progress, rules.k2 - b * progress])


class Swarm(Search):
    def _prepare(self) -> None:
        rules = self._rules
        velocity = self._scatter(self._best.shape[1])
        self._particles = Particles(self._best.copy(), velocity, self._best, self._best_fitness)
        self._motion = Motion(
            *map(np.float32, (rules.inertia, rules.max_velocity, rules.max_position))
        )
        a, b = self._rng.uniform(0, rules.drift, 2)
        self.accelerations = accelerations(rules, a, b).astype(np.float32)

    def _draws(self, iterations: int) -> Singles:
        """r1 and r2 to 16 bits, which is plenty, and under half the cost of `random`."""
        count = iterations * 2 * self._best.size
        bits = self._rng.bit_generator.random_raw(count // 4 + 1).view(np.uint16)[:count]
        return (bits * np.float32(2**-16)).reshape(iterations, 2, *self._best.shape)

    def _run(self, iterations: int) -> None:
        self.iteration += _fly(
            self._particles,
            self._motion,
            self.accelerations[self.iteration :],
            self._draws(iterations),
            self._form,
            self._data,
            float(self._rules.penalty),
            float(self._rules.target_error),
            self._fitness[self.iteration + 1 :],
        )

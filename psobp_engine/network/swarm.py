"""The paper's improved particle swarm. A particle's position is a network's weight vector.

velocity         v = w v + c1 r1 (pbest - x) + c2 r2 (gbest - x),  within ±Vmax
position         x = x + v,  within ±Xmax
accelerations    c1 = k1 + a t/Tmax,  c2 = k2 - b t/Tmax
"""

from typing import NamedTuple

import numpy as np

from psobp_engine.network.examples import ScoringRows
from psobp_engine.network.fitness import score
from psobp_engine.network.nodes import KernelShape
from psobp_engine.network.search import Search, SearchRules
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.compiling import inlined, kernel

# r1 and r2 have 16 bits, which is plenty, and under half the cost of `Generator.random`.
_DRAW_BITS = 16
_DRAWS_PER_WORD = 64 // _DRAW_BITS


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
    """The particle whose personal best is the swarm's best."""
    leader = 0
    for i in range(len(swarm.best_fitness)):
        if swarm.best_fitness[i] < swarm.best_fitness[leader]:
            leader = i
    return leader


@kernel
def move(swarm: Particles, motion: Motion, c: Singles, r: Singles) -> None:
    """One step of every particle, with accelerations `c` = (c1, c2) and draws `r` = (r1, r2)."""
    x = swarm.position
    v = swarm.velocity
    pbest = swarm.best_position
    gbest = pbest[_leader(swarm)]
    w, v_max, x_max = motion
    c1 = c[0]
    c2 = c[1]
    r1 = r[0]
    r2 = r[1]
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
def _iterate(
    swarm: Particles,
    motion: Motion,
    accelerations: Singles,
    draws: Singles,
    shape: KernelShape,
    data: ScoringRows,
    penalty: float,
    target_error: float,
    fitness: Singles,
) -> int:
    """Run an iteration for each of `draws`, or up to the target error. Returns how many ran."""
    for t in range(len(draws)):
        move(swarm, motion, accelerations[t], draws[t])
        score(shape, data, swarm.position, penalty, fitness[t])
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
        self._particles = Particles(
            position=self._best.copy(),
            velocity=velocity,
            best_position=self._best,
            best_fitness=self._best_fitness,
        )
        self._motion = Motion(
            inertia=np.float32(rules.inertia),
            max_velocity=np.float32(rules.max_velocity),
            max_position=np.float32(rules.max_position),
        )
        a, b = self._rng.uniform(0, rules.drift, 2)
        self.accelerations = accelerations(rules, a, b).astype(np.float32)

    def _draws(self, iterations: int) -> Singles:
        """Uniform draws in [0, 1), as [iteration, r1 or r2, particle, dimension]."""
        count = iterations * 2 * self._best.size
        words = self._rng.bit_generator.random_raw(count // _DRAWS_PER_WORD + 1)
        integers = words.view(np.uint16)[:count]
        draws = integers * np.float32(2**-_DRAW_BITS)
        return draws.reshape(iterations, 2, *self._best.shape)

    def _run(self, iterations: int) -> None:
        draws = self._draws(iterations)  # all at once, so that frames change no random number
        while len(draws) and not self.finished:
            count = self._until_next_frame(len(draws))
            self._fly(draws[:count])
            self._record(self._particles.position)
            draws = draws[count:]

    def _fly(self, draws: Singles) -> None:
        self.iteration += _iterate(
            swarm=self._particles,
            motion=self._motion,
            accelerations=self.accelerations[self.iteration :],
            draws=draws,
            shape=self._shape,
            data=self._data,
            penalty=float(self._rules.penalty),
            target_error=float(self._rules.target_error),
            fitness=self._fitness[self.iteration + 1 :],
        )

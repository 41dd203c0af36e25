"""What all searches for starting weights share. The swarm is one; its rivals are the others."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.examples import Sample
from psobp_engine.network.fitness import score
from psobp_engine.network.losses import form_of
from psobp_engine.runtime.arrays import Singles

_STEP_WORK = 4e8  # rows × weights in about 10 ms, which bounds the wait for Pause and Stop


@dataclass(frozen=True)
class SearchRules:
    particles: int
    iterations: int
    inertia: float = 0.729
    k1: float = 1.5
    k2: float = 1.5
    drift: float = 0.3  # a and b are drawn from U(0, drift)
    start_range: float = 1.0
    max_velocity: float = 3.0
    max_position: float = 5.0
    penalty: float = 0.0
    target_error: float = -np.inf


class Search(ABC):
    """A population of weight vectors that advances a few iterations at a time."""

    def __init__(
        self, rules: SearchRules, shape: Architecture, data: Sample, rng: np.random.Generator
    ) -> None:
        self._rules, self._form, self._data, self._rng = rules, form_of(shape), data, rng
        self.iteration = 0
        self.work = (data.rows + 128) * rules.particles * (shape.inputs + 16) * shape.hidden
        self.accelerations: Singles = np.empty((0, 2), np.float32)
        self._fitness = np.empty((rules.iterations + 1, rules.particles), np.float32)
        self._best = self._scatter(shape.size)
        self._best_fitness = self._score(self._best, 0).copy()
        self._prepare()

    @property
    def finished(self) -> bool:
        reached = self._best_fitness.min() <= self._rules.target_error
        return bool(reached) or self.iteration == self._rules.iterations

    @property
    def fitness(self) -> Singles:
        """Every member's fitness at the start and after each iteration so far."""
        return self._fitness[: self.iteration + 1]

    def ranked(self) -> Singles:
        """The best weight vectors found, fittest first."""
        return self._best[np.argsort(self._best_fitness, kind="stable")]

    def advance(self) -> None:
        self._run(min(max(1, int(_STEP_WORK / self.work)), self._rules.iterations - self.iteration))

    @abstractmethod
    def _run(self, iterations: int) -> None: ...

    def _prepare(self) -> None:  # noqa: B027 (most searches need no more state)
        pass

    def _scatter(self, dimensions: int) -> Singles:
        draws = self._rng.random((self._rules.particles, dimensions), np.float32)
        return (2 * draws - 1) * np.float32(self._rules.start_range)

    def _score(self, weights: Singles, iteration: int) -> Singles:
        fitness: Singles = self._fitness[iteration]
        score(self._form, self._data, weights, float(self._rules.penalty), fitness)
        return fitness

"""The two rivals that the paper cites, over the swarm's fitness kernel and at its cost."""

from abc import abstractmethod

import numpy as np

from psobp_engine.network.search import Search
from psobp_engine.runtime.arrays import Singles


class _Elitist(Search):
    """Each iteration breeds a new population, and the fittest of old and new survive."""

    @abstractmethod
    def _breed(self, ranked: Singles) -> Singles: ...

    def _run(self, iterations: int) -> None:
        limit = self._rules.max_position
        for _ in range(iterations):
            young = np.clip(self._breed(self.ranked()), -limit, limit, dtype=np.float32)
            self.iteration += 1
            fitness = np.concatenate([self._best_fitness, self._score(young, self.iteration)])
            survivors = np.argsort(fitness, kind="stable")[: len(young)]
            self._best = np.concatenate([self._best, young])[survivors]
            self._best_fitness = fitness[survivors]
            if self.finished:
                return


class GeneticAlgorithm(_Elitist):
    """Real-coded: tournaments of two, blend crossover, and Gaussian mutation of 5% of genes."""

    def _breed(self, ranked: Singles) -> Singles:
        rng, count = self._rng, len(ranked)
        mother, father = ranked[rng.integers(count, size=(2, 2, count)).min(axis=0)]
        blend, chance = rng.random((2, *ranked.shape), np.float32)
        young: Singles = mother + (2 * blend - 0.5) * (father - mother)
        mutated = chance < 0.05
        young[mutated] += rng.normal(0, 0.2 * self._rules.start_range, np.count_nonzero(mutated))
        return young


class AntColony(_Elitist):
    """For continuous domains: each ant samples around an archived solution, chosen by rank."""

    def _breed(self, ranked: Singles) -> Singles:
        rng, count = self._rng, len(ranked)
        chosen = np.minimum(np.abs(rng.normal(0, 0.2 * count, count)).astype(int), count - 1)
        guides, ants = np.unique(chosen, return_inverse=True)
        spread = np.abs(ranked[guides, None] - ranked).sum(axis=1) / max(count - 1, 1)
        steps = rng.standard_normal(ranked.shape, np.float32)
        young: Singles = ranked[chosen] + 0.85 * spread[ants] * steps
        return young

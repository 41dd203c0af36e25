"""The two rivals that the paper cites, over the swarm's fitness kernel and at its cost."""

from abc import abstractmethod

import numpy as np

from psobp_engine.network.search import Search
from psobp_engine.runtime.arrays import Singles

# The rivals are only compared with, so they have customary values and no settings.
_BLEND_REACH = 0.5  # how far past either parent a gene may fall, as a share of their distance
_MUTATION_RATE = 0.05  # of genes
_MUTATION_SIZE = 0.2  # a standard deviation, as a share of the starting range
_RANK_SPREAD = 0.2  # as a share of the archive: the smaller, the more ants follow the very best
_EVAPORATION = 0.85  # an ant's step, as a share of its guide's distance from the other solutions


class _Elitist(Search):
    """Each iteration breeds a new population, and the fittest of old and new survive."""

    @abstractmethod
    def _breed(self, ranked: Singles) -> Singles:
        """A new population, from the present one in order of fitness."""

    def _run(self, iterations: int) -> None:
        limit = self._rules.max_position
        for _ in range(iterations):
            offspring = np.clip(self._breed(self.ranked()), -limit, limit, dtype=np.float32)
            self.iteration += 1
            fitness = np.concatenate([self._best_fitness, self._score(offspring, self.iteration)])
            survivors = np.argsort(fitness, kind="stable")[: len(offspring)]
            self._best = np.concatenate([self._best, offspring])[survivors]
            self._best_fitness = fitness[survivors]
            self._record(offspring)
            if self.finished:
                return


class GeneticAlgorithm(_Elitist):
    """Real-coded: tournaments of two, blend crossover (BLX-α) and Gaussian mutation."""

    def _breed(self, ranked: Singles) -> Singles:
        rng = self._rng
        count = len(ranked)
        contestants = rng.integers(count, size=(2, 2, count))  # [contestant, parent, child]
        mother, father = ranked[contestants.min(axis=0)]  # the lower rank is the fitter
        blend_draws, mutation_draws = rng.random((2, *ranked.shape), np.float32)
        towards_father = (1 + 2 * _BLEND_REACH) * blend_draws - _BLEND_REACH
        offspring: Singles = mother + towards_father * (father - mother)
        mutated = mutation_draws < _MUTATION_RATE
        mutation_size = _MUTATION_SIZE * self._rules.start_range
        offspring[mutated] += rng.normal(0, mutation_size, np.count_nonzero(mutated))
        return offspring


class AntColony(_Elitist):
    """For continuous domains: each ant samples around an archived solution, chosen by rank."""

    def _breed(self, ranked: Singles) -> Singles:
        rng = self._rng
        count = len(ranked)
        drawn_ranks = np.abs(rng.normal(0, _RANK_SPREAD * count, count)).astype(int)
        chosen = np.minimum(drawn_ranks, count - 1)
        # Many ants share a guide, whose distances are then measured once.
        guides, guide_of_ant = np.unique(chosen, return_inverse=True)
        mean_distance = np.abs(ranked[guides, None] - ranked).sum(axis=1) / max(count - 1, 1)
        steps = rng.standard_normal(ranked.shape, np.float32)
        offspring: Singles = ranked[chosen] + _EVAPORATION * mean_distance[guide_of_ant] * steps
        return offspring

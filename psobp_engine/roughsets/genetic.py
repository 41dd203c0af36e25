"""The genetic reducer, which finds several reducts.

An individual is a set of attributes, held as one flag an attribute.
"""

import numpy as np

from psobp_engine.roughsets.clauses import johnson, unmet
from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.control import Control

# A small search serves, since it only proposes sets: completing and pruning make them reducts.
_POPULATION = 64
_GENERATIONS = 40
_TOURNAMENT_SIZE = 2  # the mildest selection, which keeps the population varied
_MUTATIONS_A_CHILD = 1.5  # on average, whatever the number of attributes

# The two parts of fitness. Brevity weighs more, since a missed clause is made good afterwards.
_BREVITY_WEIGHT = 0.6
_CLAUSE_WEIGHT = 0.4

_MAX_REDUCTS = 20  # as many as the setting `reduct_number` can choose from


def genetic_reducts(
    clauses: Flags, given: list[int], rng: np.random.Generator, control: Control
) -> list[list[int]]:
    """Reducts, shortest first.

    Fitness rises with the share of attributes left out and with the share of clauses met. A fit set
    need not meet every clause, so each one listed is completed and then pruned.
    """
    clauses = unmet(clauses, given)
    if not len(clauses):
        return [given]
    in_clause = clauses.T.astype(np.float32)  # as numbers, so that one product tests every clause
    population = _coin_tosses((_POPULATION, clauses.shape[1]), rng)
    found: set[tuple[int, ...]] = set()
    for _ in range(_GENERATIONS):
        control.checkpoint()
        meets_clause = population.astype(np.float32) @ in_clause > 0
        share_met = meets_clause.mean(axis=1)
        share_kept = population.mean(axis=1)
        unfitness = _BREVITY_WEIGHT * share_kept - _CLAUSE_WEIGHT * share_met
        ranked = population[np.argsort(unfitness, kind="stable")]

        fittest = ranked[0]
        most_complete = population[share_met.argmax()]
        chosen_at_random = ranked[rng.integers(_POPULATION)]
        for individual in (fittest, most_complete, chosen_at_random):
            completed = johnson(clauses, np.flatnonzero(individual).tolist())
            found.add(_pruned(clauses, completed, rng))
        population = _children(ranked, rng)
    shortest_first = sorted(found, key=lambda reduct: (len(reduct), reduct))
    return [[*given, *reduct] for reduct in shortest_first[:_MAX_REDUCTS]]


def _children(ranked: Flags, rng: np.random.Generator) -> Flags:
    """The next generation, by tournaments, uniform crossover and mutation."""
    # [entrant, parent, child]. The fittest come first, so the lowest rank wins a tournament.
    entrants = rng.integers(_POPULATION, size=(_TOURNAMENT_SIZE, 2, _POPULATION))
    mothers, fathers = ranked[entrants.min(axis=0)]
    children: Flags = np.where(_coin_tosses(mothers.shape, rng), mothers, fathers)
    attributes = children.shape[1]
    mutated = rng.random(children.shape) < _MUTATIONS_A_CHILD / attributes
    children ^= mutated
    return children


def _coin_tosses(shape: tuple[int, ...], rng: np.random.Generator) -> Flags:
    return rng.random(shape) < 0.5


def _pruned(clauses: Flags, attributes: list[int], rng: np.random.Generator) -> tuple[int, ...]:
    """Drop, in random order, each attribute whose clauses are all met by another."""
    times_met = clauses[:, attributes].sum(axis=1)
    kept = []
    for attribute in rng.permutation(attributes).tolist():
        own_clauses = clauses[:, attribute]
        if (times_met[own_clauses] > 1).all():
            times_met[own_clauses] -= 1
        else:
            kept.append(attribute)
    return tuple(sorted(kept))

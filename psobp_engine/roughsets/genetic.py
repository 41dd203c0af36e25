"""The genetic reducer, which finds several reducts."""

import numpy as np

from psobp_engine.roughsets.clauses import johnson
from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.control import Control

_POPULATION = 64
_GENERATIONS = 40
_LISTED = 20


def genetic_reducts(
    clauses: Flags, given: list[int], rng: np.random.Generator, control: Control
) -> list[list[int]]:
    """Reducts, shortest first.

    Fitness is 0.6 × the share of attributes left out + 0.4 × the share of clauses hit. A fit set
    need not hit every clause, so each one listed is completed and then pruned.
    """
    clauses = clauses[~clauses[:, given].any(axis=1)]
    if not len(clauses):
        return [given]
    width, weights = clauses.shape[1], clauses.T.astype(np.float32)
    population = rng.random((_POPULATION, width)) < 0.5
    found: set[tuple[int, ...]] = set()
    for _ in range(_GENERATIONS):
        control.checkpoint()
        hit = (population.astype(np.float32) @ weights > 0).mean(axis=1)
        ranked = population[np.argsort(0.6 * population.mean(axis=1) - 0.4 * hit, kind="stable")]
        for individual in (ranked[0], population[hit.argmax()], ranked[rng.integers(_POPULATION)]):
            found.add(_pruned(clauses, johnson(clauses, np.flatnonzero(individual).tolist()), rng))
        mother, father = ranked[rng.integers(_POPULATION, size=(2, 2, _POPULATION)).min(axis=0)]
        population = np.where(rng.random(mother.shape) < 0.5, mother, father)
        population ^= rng.random(mother.shape) < 1.5 / width
    return [[*given, *reduct] for reduct in sorted(found, key=lambda r: (len(r), r))[:_LISTED]]


def _pruned(clauses: Flags, attributes: list[int], rng: np.random.Generator) -> tuple[int, ...]:
    hits, kept = clauses[:, attributes].sum(axis=1), []
    for attribute in rng.permutation(attributes).tolist():
        if (hits[clauses[:, attribute]] > 1).all():
            hits -= clauses[:, attribute]
        else:
            kept.append(attribute)
    return tuple(sorted(kept))

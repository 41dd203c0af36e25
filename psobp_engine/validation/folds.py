"""Folds that keep a person's rows together and share the onsets evenly."""

import numpy as np

from psobp_engine.cohort.cohort import People
from psobp_engine.runtime.arrays import Ints
from psobp_engine.settings.settings import Settings


def assign_folds(people: People, folds: int, rng: np.random.Generator) -> Ints:
    person = np.unique(people.person, return_inverse=True)[1]
    is_case = np.bincount(person, people.outcome.seen) > 0
    order = rng.permutation(len(is_case))
    order = order[np.argsort(is_case[order], kind="stable")]
    fold = np.empty(len(order), np.int64)
    fold[order] = np.arange(len(order)) % folds
    return fold[person]


def outer_folds(people: People, settings: Settings) -> Ints:
    return assign_folds(people, settings.folds, np.random.default_rng([settings.seed, 5]))

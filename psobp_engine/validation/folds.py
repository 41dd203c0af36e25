"""Folds that keep a person's rows together and share the onsets evenly."""

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.streams import Stream, random_stream
from psobp_engine.settings.settings import Settings


def assign_folds(people: People, folds: int, rng: np.random.Generator) -> Ints:
    """Each row's fold. People are dealt out like cards: the healthy first, then the cases."""
    person = np.unique(people.person, return_inverse=True)[1]
    is_case = np.bincount(person, people.outcome.seen) > 0
    shuffled = rng.permutation(len(is_case))
    dealt = shuffled[np.argsort(is_case[shuffled], kind="stable")]
    fold = np.empty(len(dealt), np.int64)
    fold[dealt] = np.arange(len(dealt)) % folds
    return fold[person]


def outer_folds(people: People, settings: Settings) -> Ints:
    return assign_folds(people, settings.folds, random_stream(settings.seed, Stream.OUTER_FOLDS))

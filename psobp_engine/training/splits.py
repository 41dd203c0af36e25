"""Which rows each network learns from, and which are held out from it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.streams import Stream, random_stream
from psobp_engine.settings.settings import Settings
from psobp_engine.training.residuals import MIN_RESIDUALS
from psobp_engine.validation.folds import assign_folds

_QUARTERS = 4


@dataclass(frozen=True)
class Split:
    learn: Ints
    held: Ints


class SplitPlan(NamedTuple):
    order: Ints  # of the rows, in which each inner fold is one run
    splits: list[Split]  # of the rows in that order


def plan_splits(people: People, settings: Settings, companion: bool) -> SplitPlan:
    """A split for each inner fold.

    With one inner fold, the first split learns from every row. Its `companion` holds some out,
    since the range and the validation curve need rows that a network has not seen.
    """
    rng = random_stream(settings.seed, Stream.INNER_FOLDS)
    is_lone = settings.inner_folds == 1
    fold = assign_folds(people, _QUARTERS if is_lone else settings.inner_folds, rng)
    shuffled = rng.permutation(len(people))
    order = shuffled[np.argsort(fold[shuffled], kind="stable")]
    fold = fold[order]
    rows = np.arange(len(order))
    if not is_lone:
        return SplitPlan(order, [Split(rows[fold != k], rows[fold == k]) for k in np.unique(fold)])
    splits = [Split(learn=rows, held=rows[:0])]
    if companion:
        held = fold <= _last_held_quarter(fold)
        splits.append(Split(learn=rows[~held], held=rows[held]))
    return SplitPlan(order, splits)


def _last_held_quarter(sorted_folds: Ints) -> int:
    """One quarter is held out, or as many as a range needs. One is always left to learn from."""
    enough = int(sorted_folds[:MIN_RESIDUALS].max())
    return min(enough, _QUARTERS - 2)

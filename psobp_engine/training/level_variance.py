"""How much the levels of a category differ, beyond what chance would give."""

from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.training.misfit import Misfit

_USUAL_VARIANCE = 0.3**2  # of levels' effects. It only says how much more a large level counts
_TINY = 1e-12


class LevelVariance(NamedTuple):
    """Each has a value for each factor."""

    variance: Floats
    error: Floats  # its standard error, if the levels are all alike
    dispersion: Floats  # how many times too much the weights claim, as when people repeat

    @property
    def evidence(self) -> Floats:
        return np.asarray(self.variance / self.error)


def level_variance(level: Ints, person: Ints, misfit: Misfit, factors: Floats) -> LevelVariance:
    """The variance between levels of the slope on each factor. `factors` is [row, factor].

    A moment estimate, from how alike the misfits of two different people of one level are. It
    assumes that people are independent, and nothing about the rows of one person.
    """
    order = np.lexsort([person, level])
    new_level = np.diff(level[order], prepend=-1) != 0
    person_starts = np.flatnonzero(new_level | (np.diff(person[order], prepend=-1) != 0))
    level_starts = np.flatnonzero(new_level[person_starts])

    def by_level(of_people: Floats) -> Floats:
        return np.add.reduceat(of_people, level_starts)

    def pairs(of_people: Floats) -> Floats:
        """[level, factor]: the sum of products over all pairs of two people."""
        return by_level(of_people) ** 2 - by_level(of_people**2)

    pull = np.add.reduceat((misfit.pull[:, None] * factors)[order], person_starts)
    weight = np.add.reduceat((misfit.weight[:, None] * factors**2)[order], person_starts)
    say = 1 / (1 + _USUAL_VARIANCE * by_level(weight)) ** 2
    likeness = (say * pairs(pull)).sum(axis=0)
    per_variance = (say * pairs(weight)).sum(axis=0) + _TINY
    by_chance = np.sqrt(np.maximum(2 * (say**2 * pairs(pull**2)).sum(axis=0), _TINY))
    return LevelVariance(
        variance=likeness / per_variance,
        error=by_chance / per_variance,
        dispersion=np.maximum((pull**2).sum(axis=0) / (weight.sum(axis=0) + _TINY), 1),
    )

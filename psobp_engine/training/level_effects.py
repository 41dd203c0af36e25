"""Read a category of many levels through its levels' effects, in place of an input for each.

An effect is what a regression on the other attributes leaves unexplained in a level, shrunk by as
much as the levels' variance calls for (empirical Bayes). Where levels clearly differ in the slope
of another input, those slopes are one more input, which a network can multiply by the other.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.cohort.pooling import has_many_levels
from psobp_engine.model.encoding import Input, View, encode
from psobp_engine.runtime.arrays import Floats, Ints, Singles
from psobp_engine.training.level_variance import level_variance
from psobp_engine.training.misfit import Misfit, misfit_of
from psobp_engine.training.views import standard_view
from psobp_engine.validation.folds import assign_folds

_FOLDS = 10  # so that training rows see effects nearly as precise as the model's
_CLEAR_EFFECT = 2.0  # standard errors. A weaker effect would add about as much noise as it explains
_CLEAR_SLOPE = 4.0  # stricter, since every other input is tried
_MOST_SLOPES = 3  # for one category
# Of the prior, a Student's t, which lets unusual levels stand out. Heavier tails let noise in.
_FREEDOM = 8
_SWEEPS = 5
_LONGEST_STEP = 1.0  # Newton's method overshoots where a level has far more onsets than expected


@dataclass(frozen=True)
class LevelEffects:
    """A row's own outcome is in its level's effect, so training must read it through `encode`."""

    cross_fitted: dict[Input, Floats]  # each training row's value, fitted without that person
    idle: frozenset[int]  # the categories that have no input, since their levels seem alike

    @property
    def view(self) -> View:
        return tuple(self.cross_fitted)

    def encode(self, view: View, values: Floats) -> Singles:
        """[row, input] for the training rows, in the order in which the effects were fitted."""
        inputs = encode(view, values)
        for at, each in enumerate(view):
            if each in self.cross_fitted:
                inputs[:, at] = self.cross_fitted[each]
        return inputs


class _Term(NamedTuple):
    """A row's level shifts by its category level's effect times its factor."""

    attribute: int
    levels: int  # how many there are, whether or not these rows have them
    level: Ints
    factor: Floats
    ridge: float

    def by_level(self, of_rows: Floats) -> Floats:
        return np.asarray(np.bincount(self.level, of_rows, self.levels), np.float64)


def fit_level_effects(
    people: People,
    values: Floats,
    attributes: Sequence[int],
    required: Collection[int] = (),
    slopes: bool = False,
) -> LevelEffects:
    """Among `attributes`, whose `values` are complete. Those `required` get an input anyway."""
    many = [at for at in attributes if has_many_levels(people.attributes[at], values[:, at])]
    if not many:
        return LevelEffects({}, frozenset())
    others = tuple(each for each in standard_view(people, values) if each.attribute in attributes)
    inputs = encode(others, values).astype(np.float64)
    misfit = misfit_of(people, inputs, stand_ins=np.empty((len(people), 0)))
    levels = {at: values[:, at].astype(np.int64) for at in many}
    constant = np.ones((len(people), 1))
    terms = []
    for at, level in levels.items():
        needed = -np.inf if at in required else _CLEAR_EFFECT
        terms += _clear_terms(at, level, people, misfit, constant, needed)
    if terms:  # an input that differs between levels has taken some of the credit
        first_effects = list(_cross_fit(terms, misfit, people).values())
        misfit = misfit_of(people, inputs, stand_ins=np.column_stack(first_effects))
    if slopes and others:
        rest = _backfit(terms, misfit).rest
        for at, level in levels.items():
            terms += _clear_terms(at, level, people, rest, inputs, _CLEAR_SLOPE)
    idle = frozenset(many) - {term.attribute for term in terms}
    return LevelEffects(_cross_fit(terms, misfit, people), idle)


def _clear_terms(
    attribute: int, level: Ints, people: People, misfit: Misfit, factors: Floats, needed: float
) -> list[_Term]:
    """The few factors for which the evidence that levels differ is strongest, and as `needed`."""
    found = level_variance(level, people.person, misfit, factors)
    ridges = found.dispersion / np.maximum(found.variance, found.error)
    clearest = np.argsort(-found.evidence, kind="stable")[:_MOST_SLOPES]
    levels = len(people.attributes[attribute].levels)
    return [
        _Term(attribute, levels, level, factors[:, at], float(ridges[at]))
        for at in clearest
        if found.evidence[at] >= needed
    ]


class _Backfit(NamedTuple):
    effects: list[Floats]  # for each term, by level
    rest: Misfit


def _backfit(terms: list[_Term], misfit: Misfit) -> _Backfit:
    """Shrunk estimates of all terms together, by a Newton step for each in turn."""
    effects = [np.zeros(term.levels) for term in terms]
    for _ in range(_SWEEPS):
        for term, effect in zip(terms, effects, strict=True):
            weight = term.by_level(misfit.weight * term.factor**2)
            ridge = _level_ridges(term.ridge, effect, weight)
            pull = term.by_level(misfit.pull * term.factor) - ridge * effect
            step = np.clip(pull / (weight + ridge), -_LONGEST_STEP, _LONGEST_STEP)
            effect += step
            misfit = misfit.after(step[term.level] * term.factor)
    return _Backfit(effects, misfit)


def _level_ridges(common: float, effect: Floats, weight: Floats) -> Floats:
    """A t distribution is a normal whose variance differs from level to level."""
    mean_square = effect**2 + 1 / (weight + common)
    return np.asarray((_FREEDOM + 1) / ((_FREEDOM - 1) / common + mean_square))


def _cross_fit(terms: list[_Term], misfit: Misfit, people: People) -> dict[Input, Floats]:
    """Each term as a standard score: for new people from all rows, for these from other folds."""
    fold = assign_folds(people, _FOLDS, np.random.default_rng(0))
    by_fold = [_backfit(terms, misfit.only(fold != each)).effects for each in range(_FOLDS)]
    from_all = _backfit(terms, misfit).effects
    cross_fitted = {}
    for term, effect, *of_folds in zip(terms, from_all, *by_fold, strict=True):
        centre = effect[term.level].mean()
        size = effect[term.level].std() or 1.0
        positions = tuple(map(float, range(len(effect))))
        scores = tuple(((effect - centre) / size).tolist())
        saved = Input(attribute=term.attribute, x=positions, y=scores)
        of_rows = np.array(of_folds)[fold, term.level]
        cross_fitted[saved] = (of_rows - centre) / size
    return cross_fitted

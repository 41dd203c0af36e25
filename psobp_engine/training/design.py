"""Which networks to train: their inputs, penalties and rows, and the rules they follow."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.cohort import People
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.roles import Study
from psobp_engine.model.encoding import View, minmax_view, standard_view
from psobp_engine.network.backpropagation import Penalty
from psobp_engine.network.descent import DescentRules
from psobp_engine.network.search import SearchRules
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.training.calibration import MIN_RESIDUALS
from psobp_engine.validation.folds import assign_folds

# From nearly linear to nearly free. Held-out rows decide the blend.
_PLAIN = (Penalty(30), Penalty(0.1, 0, 4), Penalty(0.02, 0, 0.3))
_RAMPED = (Penalty(0.1, 3, 0), Penalty(0.1, 0, 3), Penalty(0.02, 0.3, 0.5))
_ROWS_SHOWN = 4000  # × √rows: how many rows a network is shown when epochs are automatic


@dataclass(frozen=True)
class Recipe:
    view: int
    penalty: Penalty
    reduced: bool
    hidden: int


@dataclass(frozen=True)
class Split:
    learn: Ints
    held: Ints


@dataclass(frozen=True)
class Scale:
    """Between the network's target and years, or log years where the outcome is censored."""

    offset: float
    size: float
    censored: bool

    @staticmethod
    def fitted(outcome: Outcome, settings: Settings) -> "Scale":
        censored = outcome.study != Study.CASES
        raw = np.log(outcome.wait) if censored else outcome.end
        if settings.scaling == "minmax" or settings.output == "sigmoid":
            return Scale(float(raw.min()), float(np.ptp(raw)) or 1.0, censored)
        return Scale(float(raw.mean()), float(raw.std()) or 1.0, censored)

    def target(self, outcome: Outcome) -> Floats:
        return ((np.log(outcome.wait) if self.censored else outcome.end) - self.offset) / self.size


def plan_recipes(
    people: People,
    values: Floats,
    reduct: list[int],
    rivals: list[int],
    settings: Settings,
    sizes: list[int],
) -> tuple[list[View], list[Recipe]]:
    """Recipes on the reduct and, if `rivals` is larger, on those attributes too, for each size."""
    penalties: dict[bool, tuple[Penalty, ...]] = {False: _PLAIN, True: _RAMPED}
    if settings.weight_decay is not None:
        penalties = dict.fromkeys(penalties, (Penalty(settings.weight_decay),))
    if settings.scaling == "minmax":
        whole = {False: minmax_view(values)}
    else:
        whole = {False: standard_view(people.attributes, values)}
        if settings.ramps > 1:
            whole[True] = standard_view(people.attributes, values, settings.ramps)
            if len(whole[True]) <= len(whole[False]):
                del whole[True]
    views: list[View] = []
    recipes: list[Recipe] = []
    for attributes in [reduct] + [rivals] * (len(rivals) > len(reduct)):
        for ramped, inputs in whole.items():
            if view := tuple(each for each in inputs if each.attribute in attributes):
                recipes += [
                    Recipe(len(views), penalty, attributes is reduct, size)
                    for penalty in penalties[ramped]
                    for size in sizes
                ]
                views.append(view)
    if not recipes:
        raise Refusal("nothing_varies", "No attribute varies among the training rows.")
    return views, recipes


def plan_splits(
    people: People, settings: Settings, companion: bool, rng: np.random.Generator
) -> tuple[Ints, list[Split]]:
    """An order for the rows in which each inner fold is one run, and the splits of that order.

    With one inner fold, the first split learns from every row. A companion holds some out, since
    the range and the validation curve need rows that a network has not seen.
    """
    single = settings.inner_folds == 1
    fold = assign_folds(people, 4 if single else settings.inner_folds, rng)
    order = rng.permutation(len(people))
    order = order[np.argsort(fold[order], kind="stable")]
    fold, rows = fold[order], np.arange(len(order))
    if not single:
        return order, [Split(rows[fold != k], rows[fold == k]) for k in np.unique(fold)]
    held = fold <= min(fold[min(MIN_RESIDUALS, len(fold)) - 1], 2)
    return order, [Split(rows, rows[:0]), Split(rows[~held], rows[held])][: 1 + companion]


def search_rules(settings: Settings, censored: bool) -> SearchRules:
    names = {
        "particles",
        "inertia",
        "k1",
        "k2",
        "drift",
        "start_range",
        "max_velocity",
        "max_position",
    }
    return SearchRules(
        **settings.model_dump(include=names),
        iterations=0 if settings.search == "random" else settings.iterations,
        penalty=settings.swarm_penalty,
        target_error=_target_error(settings, censored),
    )


def automatic_epochs(rows: int) -> int:
    return max(round(_ROWS_SHOWN / rows**0.5), 10)


def descent_rules(settings: Settings, rows: int, penalty: Penalty, censored: bool) -> DescentRules:
    return DescentRules(
        automatic_epochs(rows) if settings.epochs is None else settings.epochs,
        settings.learning_rate,
        settings.momentum,
        settings.batch,
        settings.schedule,
        penalty,
        _target_error(settings, censored),
    )


def _target_error(settings: Settings, censored: bool) -> float:
    """A squared error means nothing to a likelihood, which may be negative."""
    return settings.target_error if settings.target_error and not censored else -np.inf

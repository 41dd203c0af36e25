"""The whole pipeline on one set of people: complete, reduce, scale, search, refine, calibrate."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.people import People
from psobp_engine.model.encoding import View, completed, encode, fill_values
from psobp_engine.model.predictor import Predictor
from psobp_engine.model.scorers import Member, Networks
from psobp_engine.model.spreads import Residuals
from psobp_engine.network.examples import Examples, lay_out
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.training.attribute_sets import AttributeSets, reduce_attributes
from psobp_engine.training.blend import HeldOutLoss, choose_shares
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.objectives import Spread, objective_for
from psobp_engine.training.recipes import Recipe, plan_recipes
from psobp_engine.training.residuals import MIN_RESIDUALS
from psobp_engine.training.scale import Scale
from psobp_engine.training.splits import plan_splits
from psobp_engine.training.trace import Trace
from psobp_engine.training.tracing import trace_of

_SHOW_EVERY = 0.025  # seconds: about a frame
_WEIGHT_PLACES = 7  # as many as a float32 holds
_NO_SPREAD = Residuals(quantiles=(0, 0))


@dataclass(frozen=True)
class FitContext:
    """What a fit runs on and reports to."""

    pool: Executor
    control: Control
    show: Callable[[Trace], None] | None = None


@dataclass(frozen=True)
class Fit:
    attributes: list[int]  # those that the predictor reads, in its order
    reduct: list[int]
    predictor: Predictor
    trace: Trace

    def score(self, people: People) -> Floats:
        return self.predictor.scorer.score(people.values[:, self.attributes])


def fit(people: People, settings: Settings, context: FitContext) -> Fit:
    """A stop keeps the best so far, once there is any."""
    return fit_sizes(people, settings, context, [settings.hidden])[0]


def fit_sizes(
    people: People, settings: Settings, context: FitContext, sizes: list[int], ranged: bool = True
) -> list[Fit]:
    """One fit for each hidden size, each the same as on its own. They share all that they can.

    A fit that need not be `ranged` gives only its score, so it may do without held-out rows.
    """
    if settings.completion == "drop":
        people = people.complete_rows()
    _require_people(people)
    sets = reduce_attributes(people, settings, context.control)
    has_a_blend = settings.weight_decay is None or sets.has_rival
    order, splits = plan_splits(people, settings, companion=ranged or has_a_blend)
    people = people.take(order)
    fills = fill_values(people.attributes, people.values)
    values = completed(people.values, fills)
    scale = Scale.fitted(objective_for(people.study), people.outcome, settings)
    target = scale.target(people.outcome)
    views, recipes = plan_recipes(people, values, sets, settings, sizes)

    def examples(view: View) -> Examples:
        return lay_out(encode(view, values), target, people.outcome.seen)

    data = list(context.pool.map(examples, views))
    ensemble = Ensemble(data, recipes, splits, scale.objective, settings)
    ensemble.train(context.pool, context.control, _now_and_then(ensemble, scale, context))
    trained = _Trained(ensemble, people.outcome, scale, views, fills, sets)
    fits = [trained.fit_of(size, context.pool) for size in sizes]
    if context.show:
        context.show(fits[0].trace)
    return fits


def _require_people(people: People) -> None:
    if people.distinct < MIN_RESIDUALS:
        raise Refusal(
            "too_few_to_fit",
            "Too few rows: a fit has {n} people, and needs {needed}. Use more folds, or fill gaps "
            "instead of dropping rows.",
            n=people.distinct,
            needed=MIN_RESIDUALS,
        )


def _now_and_then(ensemble: Ensemble, scale: Scale, context: FitContext) -> Callable[[], None]:
    """A function that shows the ensemble's trace, unless it has just done so."""
    last_shown = 0.0

    def show() -> None:
        nonlocal last_shown
        if context.show and time.monotonic() - last_shown >= _SHOW_EVERY:
            context.show(trace_of(ensemble, ensemble.recipes, scale))
            last_shown = time.monotonic()

    return show


@dataclass(frozen=True)
class _Trained:
    """A trained ensemble, with what is needed to make predictors of it."""

    ensemble: Ensemble
    outcome: Outcome
    scale: Scale
    views: list[View]
    fills: tuple[float, ...]
    sets: AttributeSets

    def fit_of(self, hidden: int, pool: Executor) -> Fit:
        recipes = [recipe for recipe in self.ensemble.recipes if recipe.hidden == hidden]
        shares, spread = self._calibrate(recipes, pool)
        is_reduced = all(recipe.reduced for recipe in shares)
        attributes = sorted(self.sets.reduct if is_reduced else self.sets.rival)
        return Fit(
            attributes=attributes,
            reduct=sorted(self.sets.reduct),
            predictor=Predictor(scorer=self._networks(shares, attributes, hidden), spread=spread),
            trace=trace_of(self.ensemble, recipes, self.scale, finished=True),
        )

    def _calibrate(
        self, recipes: list[Recipe], pool: Executor
    ) -> tuple[dict[Recipe, float], Spread]:
        """The shares of the recipes that count, and the spread around their held-out blend."""
        ensemble = self.ensemble
        held = self.outcome.take(np.concatenate([split.held for split in ensemble.splits]))
        if not len(held):
            return {recipes[0]: 1.0}, _NO_SPREAD
        outputs = np.array(list(pool.map(ensemble.held_out, recipes)))
        loss = HeldOutLoss(held, self.scale, [ensemble.weights(recipe, 0) for recipe in recipes])
        shares = choose_shares(outputs, np.array([recipe.reduced for recipe in recipes]), loss)
        spread = self.scale.objective.fit_spread(
            self.scale.score(shares @ outputs), held, lone_network=len(ensemble.learners) == 1
        )
        pairs = zip(recipes, shares.tolist(), strict=True)
        return {recipe: share for recipe, share in pairs if share}, spread

    def _networks(
        self, shares: dict[Recipe, float], attributes: list[int], hidden: int
    ) -> Networks:
        ensemble = self.ensemble
        used_views = sorted({recipe.view for recipe in shares})
        members = []
        for recipe, share in shares.items():
            for split in ensemble.learners:
                weights = ensemble.weights(recipe, split).astype(np.float64).round(_WEIGHT_PLACES)
                member = Member(
                    view=used_views.index(recipe.view),
                    share=share / len(ensemble.learners),
                    weights=tuple(weights.tolist()),
                )
                members.append(member)
        networks = Networks(
            fills=tuple(self.fills[at] for at in attributes),
            views=tuple(self.views[view] for view in used_views),
            hidden=hidden,
            activation=ensemble.settings.activation,
            output=ensemble.settings.output,
            censored=self.scale.objective.censored,
            members=tuple(members),
            offset=self.scale.offset,
            scale=self.scale.size,
        )
        return networks.with_inputs(
            lambda each: each.but(attribute=attributes.index(each.attribute))
        )

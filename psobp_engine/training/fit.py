"""The whole pipeline on one set of people: complete, reduce, scale, search, refine, calibrate."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.cohort import People
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.roles import Study
from psobp_engine.model.encoding import View, completed, encode, fill_values
from psobp_engine.model.model import Predictor
from psobp_engine.model.scorers import Member, Networks
from psobp_engine.model.spreads import Hazard, Residuals
from psobp_engine.network.examples import lay_out
from psobp_engine.roughsets.decision import onset_decision
from psobp_engine.roughsets.discretise import discretise
from psobp_engine.roughsets.reduction import allowed_attributes, chosen_reduct, find_reducts
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.training.blend import Judge, blend
from psobp_engine.training.calibration import MIN_RESIDUALS, fit_spread
from psobp_engine.training.design import Recipe, Scale, plan_recipes, plan_splits
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.trace import Trace
from psobp_engine.training.tracing import trace_of

_REDUCT_MAY_COST = 1.004  # in squared error, so 0.2% of RMSE
_SHOW_EVERY = 0.025  # seconds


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

    A cases-only fit that need not be `ranged` does without the paper preset's companion network.
    """
    if settings.completion == "drop":
        people = people.take(np.flatnonzero(~np.isnan(people.values).any(axis=1)))
    if (count := people.distinct) < MIN_RESIDUALS:
        raise Refusal(
            "too_few_to_fit",
            "Too few rows: a fit has {n} people, and needs {needed}. Use more folds, or fill gaps "
            "instead of dropping rows.",
            n=count,
            needed=MIN_RESIDUALS,
        )
    reduct, rivals = _reduce(people, settings, context.control)
    companion = (
        ranged
        or people.outcome.study != Study.CASES
        or settings.weight_decay is None
        or reduct != rivals
    )
    order, splits = plan_splits(
        people, settings, companion, np.random.default_rng([settings.seed, 0])
    )
    people = people.take(order)
    fills = fill_values(people.attributes, people.values)
    values, outcome = completed(people.values, fills), people.outcome
    scale = Scale.fitted(outcome, settings)
    target = scale.target(outcome)
    views, recipes = plan_recipes(people, values, reduct, rivals, settings, sizes)
    data = list(
        context.pool.map(lambda view: lay_out(encode(view, values), target, outcome.seen), views)
    )
    ensemble, shown = Ensemble(data, recipes, splits, scale.censored, settings), 0.0

    def show_now_and_then() -> None:
        nonlocal shown
        if context.show and time.monotonic() - shown >= _SHOW_EVERY:
            context.show(trace_of(ensemble, recipes, scale))
            shown = time.monotonic()

    ensemble.train(context.pool, context.control, show_now_and_then)
    fits = []
    for size in sizes:
        own = [recipe for recipe in recipes if recipe.hidden == size]
        shares, spread = _calibrate(ensemble, own, outcome, scale, context.pool)
        attributes = sorted(reduct if all(recipe.reduced for recipe in shares) else rivals)
        used = sorted({recipe.view for recipe in shares})
        networks = Networks(
            fills=tuple(fills[at] for at in attributes),
            views=tuple(_renumbered(views[view], attributes) for view in used),
            hidden=size,
            activation=settings.activation,
            output=settings.output,
            censored=scale.censored,
            members=_members(ensemble, shares, used),
            offset=scale.offset,
            scale=scale.size,
        )
        predictor = Predictor(scorer=networks, spread=spread)
        fits.append(
            Fit(
                attributes, sorted(reduct), predictor, trace_of(ensemble, own, scale, finished=True)
            )
        )
    if context.show:
        context.show(fits[0].trace)
    return fits


def _calibrate(
    ensemble: Ensemble, recipes: list[Recipe], outcome: Outcome, scale: Scale, pool: Executor
) -> tuple[dict[Recipe, float], Residuals | Hazard]:
    """The shares of the recipes that count, and the spread around their held-out blend."""
    held = outcome.take(np.concatenate([split.held for split in ensemble.splits]))
    if not len(held):
        return {recipes[0]: 1.0}, Residuals(quantiles=(0, 0))
    outputs = np.array(list(pool.map(ensemble.held_out, recipes)))
    log_scale = float(np.median([ensemble.weights(recipe, 0)[-1] for recipe in recipes]))
    shares = _choose(
        outputs,
        recipes,
        Judge(scale.target(held), held.seen, log_scale if scale.censored else None),
    )
    spread = fit_spread(scale.offset + scale.size * (shares @ outputs), held)
    if len(ensemble.learners) == 1 and isinstance(spread, Residuals):
        # The companion lends only its spread: the forecast is the one network's own output.
        spread = Residuals(
            quantiles=tuple(np.array(spread.quantiles) - np.median(spread.quantiles))
        )
    return {
        recipe: share for recipe, share in zip(recipes, shares.tolist(), strict=True) if share
    }, spread


def _members(
    ensemble: Ensemble, shares: dict[Recipe, float], views: list[int]
) -> tuple[Member, ...]:
    return tuple(
        Member(
            view=views.index(recipe.view),
            share=share / len(ensemble.learners),
            weights=tuple(ensemble.weights(recipe, at).astype(np.float64).round(7).tolist()),
        )
        for recipe, share in shares.items()
        for at in ensemble.learners
    )


def _reduce(people: People, settings: Settings, control: Control) -> tuple[list[int], list[int]]:
    """The reduct, and the attributes that it has to match on held-out rows to be adopted."""
    table = onset_decision(people, settings.bins)
    allowed = allowed_attributes(table, settings)
    if settings.reducer == "none":
        return allowed, allowed
    data = discretise(table, settings, control)
    reduct = chosen_reduct(find_reducts(data, settings, control), settings) or allowed
    return reduct, allowed if settings.reducer == "stable" else reduct


def _choose(outputs: Floats, recipes: list[Recipe], judge: Judge) -> Floats:
    """Each recipe's share: among the reduct's alone, unless that costs accuracy."""
    reduced, shares = np.array([recipe.reduced for recipe in recipes]), np.zeros(len(recipes))
    blends = [
        (group, *blend(outputs[group], judge)) for group in (reduced, ~reduced) if group.any()
    ]
    group, own, _ = blends[0] if blends[0][2] <= blends[-1][2] * _REDUCT_MAY_COST else blends[-1]
    shares[group] = own
    return shares


def _renumbered(view: View, attributes: list[int]) -> View:
    return tuple(each.but(attribute=attributes.index(each.attribute)) for each in view)

"""The whole pipeline on one set of people: complete, reduce, scale, search, refine, calibrate."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace

from psobp_engine.cohort.people import People
from psobp_engine.model.encoding import completed, fill_values
from psobp_engine.network.examples import Examples, lay_out
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.training.attribute_sets import reduce_attributes
from psobp_engine.training.blender import Blender
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.first_visits import FirstVisits
from psobp_engine.training.level_effects import fit_level_effects
from psobp_engine.training.linear_path import fit_linear_path
from psobp_engine.training.objectives import objective_for
from psobp_engine.training.recipes import plan_recipes
from psobp_engine.training.replaying import Replayer
from psobp_engine.training.reserves import reserves_to_train
from psobp_engine.training.residuals import MIN_RESIDUALS
from psobp_engine.training.scale import Scale
from psobp_engine.training.splits import plan_splits
from psobp_engine.training.trace import Trace
from psobp_engine.training.tracing import Tracer
from psobp_engine.training.trained import Fit, Trained
from psobp_engine.training.views import standard_view

_SHOW_EVERY = 0.025  # seconds: about a frame


@dataclass(frozen=True)
class FitContext:
    """What a fit runs on and reports to."""

    pool: Executor
    control: Control
    show: Callable[[Trace], None] | None = None
    recorded: bool = False  # whether its trace has a replay, and the swarm's curve on BP's rows
    steady: bool = False  # whether its trace follows the same recipe whatever BP does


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
    targets = scale.targets(people.outcome)
    effects = fit_level_effects(people, values, sets.rival, required=sets.reduct, slopes=True)
    if settings.scaling != "minmax":  # which reads every category as ordered codes
        sets = sets.without(effects.idle)
    views, recipes = plan_recipes(people, values, effects.view, sets, settings, sizes)

    def examples(view: int) -> Examples:
        return lay_out(effects.encode(views[view], values), targets)

    ensemble = Ensemble(examples, recipes, splits, scale.objective, settings, context.recorded)
    replayer = Replayer(ensemble, views, people.attributes) if context.recorded else None
    tracer = Tracer(ensemble, scale, people.outcome, replayer, context.steady)
    ensemble.train(context.pool, context.control, _now_and_then(tracer, context))
    _refuse_divergence(tracer, context)
    blender = Blender(ensemble, people.outcome, scale, context.pool)
    if context.control.proceed() and (reserves := reserves_to_train(ensemble, blender)):
        ensemble.add(reserves, context.pool, context.control)
        _refuse_divergence(tracer, context)
    path = None
    first_visits = None
    if scale.objective.has_linear_path and settings.weight_decay is None:
        standard = standard_view(people, values) + effects.view
        view = tuple(each for each in standard if each.attribute in sets.rival)
        path = fit_linear_path(view, effects.encode(view, values), people.outcome, splits)
        first_visits = FirstVisits.among(people, splits)
    trained = Trained(ensemble, path, first_visits, blender, scale, views, fills, sets, tracer)
    fits = [trained.fit_of(size) for size in sizes]
    if context.show:
        context.show(fits[0].trace)
    return fits


def is_divergence(refusal: Refusal) -> bool:
    """Whether a fit failed only because its error grew, which other settings may avoid."""
    return refusal.message.code == "diverged"


def _require_people(people: People) -> None:
    if people.distinct < MIN_RESIDUALS:
        raise Refusal(
            "too_few_to_fit",
            "Too few rows: a fit has {n} people, and needs {needed}. Use more folds, or fill gaps "
            "instead of dropping rows.",
            n=people.distinct,
            needed=MIN_RESIDUALS,
        )


def _refuse_divergence(tracer: Tracer, context: FitContext) -> None:
    """There is then no model, but the last trace that is shown tells what went wrong."""
    ensemble = tracer.ensemble
    if not ensemble.divergences():
        return
    if context.show:
        context.show(tracer.trace(ensemble.recipes, finished=True))
    raise Refusal(
        "diverged",
        "Training diverged: the error grew instead of falling. Lower the learning rate "
        "({rate:g}) or the momentum ({momentum:g}).",
        rate=ensemble.settings.learning_rate,
        momentum=ensemble.settings.momentum,
    )


def _now_and_then(tracer: Tracer, context: FitContext) -> Callable[[], None]:
    """A function that shows the ensemble's trace, unless it has just done so."""
    if not context.control.live:
        tracer = replace(tracer, replayer=None)  # only the finished trace needs its replay
    last_shown = 0.0

    def show() -> None:
        nonlocal last_shown
        if context.show and time.monotonic() - last_shown >= _SHOW_EVERY:
            context.show(tracer.trace(tracer.ensemble.recipes))
            last_shown = time.monotonic()

    return show

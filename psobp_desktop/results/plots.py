"""The plots of held-out results, for the step and for the report."""

import numpy as np

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import SERIES, Colours, faded
from psobp_engine.cohort.study import Study
from psobp_engine.model.figures import Validation
from psobp_engine.model.model import Model
from psobp_engine.validation.groups import calibration, risk_curves
from psobp_engine.validation.held_out import HeldOut

_DOTS, _PEOPLE, _ATTRIBUTES = 2000, 50, 12


def result_plots(
    model: Model, held: HeldOut, validation: Validation, colours: Colours | None = None
) -> list[Plot]:
    horizon = held.scoring.horizon
    if horizon is None:
        pair = _case_plots(held, colours)
    else:
        pair = _censored_plots(held, model.study, horizon, colours)
    return [*pair, _importance(validation, colours)]


def _case_plots(held: HeldOut, colours: Colours | None) -> tuple[Plot, Plot]:
    actual, predicted = held.outcome.end, held.forecasts["model"][:, 1]
    scatter = Plot(
        tr("Predicted against actual"), tr("Actual, years"), tr("Predicted, years"), colours
    )
    step, ends, ink = -(-len(actual) // _DOTS), (actual.min(), actual.max()), scatter.colours
    scatter.dots("people", actual[::step], predicted[::step], faded(ink.accent, 0.35))
    scatter.line("equal", ends, ends, ink.muted, width=1, dash="dash")
    curve = Plot(tr("Person by person"), tr("Held-out person"), tr("Onset age, years"), colours)
    some = slice(None, None, -(-len(actual) // _PEOPLE))
    numbers = np.arange(1, len(actual[some]) + 1)
    curve.line("actual", numbers, actual[some], ink.second, tr("Actual"), 1)
    curve.line("predicted", numbers, predicted[some], ink.accent, tr("Predicted"))
    curve.frame(None, (ends[0], ends[1] + 0.2 * (ends[1] - ends[0])))
    return scatter, curve


def _censored_plots(
    held: HeldOut, study: Study, horizon: float, colours: Colours | None
) -> tuple[Plot, Plot]:
    title = say(study.calibration_title(horizon))
    plot, groups = (
        Plot(title, tr("Predicted, %"), tr("Observed, %"), colours),
        calibration(held, horizon),
    )
    x, y, margin = 100 * groups.predicted, 100 * groups.observed, 100 * groups.margin
    top = min(max(x.max(), (y + margin).max()) * 1.05, 100)
    plot.line("equal", (0, top), (0, top), plot.colours.muted, width=1, dash="dash")
    plot.whiskers(
        "margins", np.repeat(x, 2), np.column_stack([y - margin, y + margin]), plot.colours.accent
    )
    plot.dots("groups", x, y, plot.colours.accent, size=8)
    curves = Plot(
        tr("Kaplan-Meier, by risk"),
        say(study.time_axis),
        tr("Still healthy, %"),
        colours,
    )
    curves.legend_at(left=True, top=False)
    names = tr("Lowest third"), tr("Middle third"), tr("Highest third")
    for name, (times, healthy), colour, dash in zip(
        names, risk_curves(held), SERIES, ("solid", "dash", "dot"), strict=False
    ):
        curves.line(name, times, 100 * healthy, colour, name, dash=dash)
    curves.frame(None, (0, 100))
    return plot, curves


def _importance(validation: Validation, colours: Colours | None) -> Plot:
    plot = Plot(tr("Attribute importance"), tr("Rise in error if shuffled, %"), "", colours)
    ranked = sorted(validation.importance.items(), key=lambda pair: pair[1].value)[-_ATTRIBUTES:]
    places = np.arange(len(ranked))
    plot.bars(
        "bars",
        faded(plot.colours.accent, 0.7),
        x0=np.zeros(len(ranked)),
        y=places,
        height=np.full(len(ranked), 0.7),
        width=[100 * e.value for _, e in ranked],
    )
    plot.whiskers(
        "intervals",
        [(100 * e.low, 100 * e.high) for _, e in ranked],
        np.repeat(places, 2),
        plot.colours.text,
    )
    plot.name_ticks("left", [name for name, _ in ranked])
    return plot

"""The plots of held-out results, for the step and for the report."""

import math

import numpy as np

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import SERIES, Colours, faded
from psobp_engine.cohort.study import Study
from psobp_engine.model.figures import MODEL, Validation
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import MEDIAN
from psobp_engine.runtime.arrays import Floats
from psobp_engine.validation.groups import calibration, risk_curves
from psobp_engine.validation.held_out import HeldOut

_MOST_DOTS = 2000  # more would merge into a blot
_MOST_PEOPLE_IN_LINE = 50  # with more, the two lines could not be told apart
_MOST_ATTRIBUTES = 12  # whose names fit down the axis

_LEGEND_ROOM = 0.2  # above the lines, as a share of their range
_CALIBRATION_ROOM = 1.05  # the diagonal runs a little beyond the highest group
_BAR_THICKNESS = 0.7  # of the distance between two bars


def result_plots(
    model: Model, held: HeldOut, validation: Validation, colours: Colours | None = None
) -> list[Plot]:
    """Two plots of the forecasts, whether those are ages or risks, and one of importance."""
    horizon = held.scoring.horizon
    if horizon is None:
        actual = held.outcome.end
        predicted = held.forecasts[MODEL][:, MEDIAN]
        plots = [
            _predicted_against_actual(actual, predicted, colours),
            _person_by_person(actual, predicted, colours),
        ]
    else:
        plots = [
            _calibration_plot(held, model.study, horizon, colours),
            _onsets_by_risk(held, model.study, colours),
        ]
    return [*plots, _importance(validation, colours)]


def _even_sample(values: Floats, most: int) -> Floats:
    stride = math.ceil(len(values) / most)
    return values[::stride]


def _predicted_against_actual(actual: Floats, predicted: Floats, colours: Colours | None) -> Plot:
    plot = Plot(
        tr("Predicted against actual"), tr("Actual, years"), tr("Predicted, years"), colours
    )
    plot.dots(
        "people",
        x=_even_sample(actual, _MOST_DOTS),
        y=_even_sample(predicted, _MOST_DOTS),
        colour=faded(plot.colours.accent, 0.35),
    )
    _draw_diagonal(plot, actual.min(), actual.max())
    return plot


def _person_by_person(actual: Floats, predicted: Floats, colours: Colours | None) -> Plot:
    plot = Plot(tr("Person by person"), tr("Held-out person"), tr("Onset age, years"), colours)
    some_actual = _even_sample(actual, _MOST_PEOPLE_IN_LINE)
    some_predicted = _even_sample(predicted, _MOST_PEOPLE_IN_LINE)
    numbers = np.arange(1, len(some_actual) + 1)
    plot.line("actual", numbers, some_actual, plot.colours.second, name=tr("Actual"), width=1)
    plot.line("predicted", numbers, some_predicted, plot.colours.accent, name=tr("Predicted"))
    youngest = actual.min()
    oldest = actual.max()
    plot.frame(y=(youngest, oldest + _LEGEND_ROOM * (oldest - youngest)))
    return plot


def _calibration_plot(held: HeldOut, study: Study, horizon: float, colours: Colours | None) -> Plot:
    title = say(study.calibration_title(horizon))
    plot = Plot(title, tr("Predicted, %"), tr("Observed, %"), colours)
    groups = calibration(held, horizon)
    predicted = 100 * groups.predicted
    observed = 100 * groups.observed
    margin = 100 * groups.margin
    low = observed - margin
    high = observed + margin
    highest = max(predicted.max(), high.max())
    _draw_diagonal(plot, 0, min(highest * _CALIBRATION_ROOM, 100))
    accent = plot.colours.accent
    plot.whiskers("margins", np.repeat(predicted, 2), np.column_stack([low, high]), accent)
    plot.dots("groups", predicted, observed, accent, size=8)
    return plot


def _draw_diagonal(plot: Plot, low: float, high: float) -> None:
    """The line on which a perfect forecast would lie."""
    ends = (low, high)
    plot.line("equal", ends, ends, plot.colours.muted, width=1, dash="dash")


def _onsets_by_risk(held: HeldOut, study: Study, colours: Colours | None) -> Plot:
    plot = Plot(tr("Still healthy, by risk"), say(study.time_axis), tr("Still healthy, %"), colours)
    plot.legend_at(left=True, top=False)
    names = (tr("Lowest third"), tr("Middle third"), tr("Highest third"))
    dashes = ("solid", "dash", "dot")
    for third, (times, healthy) in enumerate(risk_curves(held)):
        name = names[third]
        plot.line(name, times, 100 * healthy, SERIES[third], name=name, dash=dashes[third])
    plot.frame(y=(0, 100))
    return plot


def _importance(validation: Validation, colours: Colours | None) -> Plot:
    """A bar for each attribute, with the most important at the top."""
    plot = Plot(tr("Attribute importance"), tr("Rise in error if shuffled, %"), "", colours)
    importance = validation.importance
    least_first = sorted(importance, key=lambda name: importance[name].value)
    names = least_first[-_MOST_ATTRIBUTES:]
    rises = [importance[name] for name in names]
    places = np.arange(len(names))
    plot.bars(
        "bars",
        faded(plot.colours.accent, 0.7),
        x0=np.zeros(len(names)),
        y=places,
        height=np.full(len(names), _BAR_THICKNESS),
        width=[100 * rise.value for rise in rises],
    )
    intervals = [(100 * rise.low, 100 * rise.high) for rise in rises]
    plot.whiskers("intervals", intervals, np.repeat(places, 2), plot.colours.text)
    plot.name_ticks("left", names)
    return plot

"""The two large plots: the swarm's search, and BP's descent from where it ended, on one scale."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor

from psobp_desktop.runtime.language import tr
from psobp_desktop.training.ranges import AxisRange, error_range
from psobp_desktop.training.time_slider import Moment
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import faded
from psobp_engine.runtime.arrays import Floats
from psobp_engine.training.trace import Trace

_PARTICLE_DOTS = 1500  # about as many as a frame has time to paint
_MARKER_SIZE = 9  # pixels
_FAR_ABOVE = 3  # heights of the plot; Qt cannot draw a line to infinity
_ROOM_AFTER_DIVERGING = 4  # times the epochs that it took, so that the rise has a visible slope


class Outline(NamedTuple):
    """A fit that is drawn in one colour: a fold, the previous preview, or one of several runs."""

    trace: Trace
    colour: QColor | str
    name: str  # empty if another of its colour is in the legend
    width: float = 2
    with_validation: bool = False
    with_swarm: bool = True  # a fold's swarm is scored on other rows than its BP


class ErrorCurves:
    """Each frame redraws only what has moved."""

    def __init__(self) -> None:
        self.fitness = Plot("", "", "")
        self.error = Plot("", "", "")
        self.fitness.say_when_empty(tr("Press Start to see each particle's error fall here."))
        self.error.say_when_empty(tr("Backpropagation then carries on from the swarm's best."))
        self._range = AxisRange(0, 1)
        self._lengths: dict[str, Moment] = {}  # how far each fit is drawn
        self._name_axes(censored=False)

    def clear(self) -> None:
        self.fitness.remove()
        self.error.remove()
        self._lengths = {}

    def show(self, model: Trace, outlines: Mapping[str, Outline], moment: Moment | None) -> None:
        """Draw up to a moment, or else all that there is."""
        self._frame(model, outlines)
        reach = _reach(model, moment)
        before = self._lengths.get("model")
        self._lengths["model"] = reach
        if before is None or before.iteration != reach.iteration:
            self._draw_swarm(model, reach.iteration)
        self._draw_descent(model, reach.epoch)
        for key, outline in outlines.items():
            self._draw_outline(key, outline, moment)

    def overlay(self, outlines: Mapping[str, Outline]) -> None:
        first, *_ = outlines.values()
        self._frame(first.trace, outlines)
        for key, outline in outlines.items():
            self._draw_outline(key, outline, moment=None)

    def _name_axes(self, censored: bool) -> None:
        error_name = tr("Negative log-likelihood") if censored else tr("RMSE, years")
        self.fitness.name_axes(tr("Particle fitness"), tr("Iteration"), error_name)
        self.error.name_axes(tr("Training error"), tr("Epoch"), error_name)

    def _frame(self, main: Trace, outlines: Mapping[str, Outline]) -> None:
        others = [outline.trace for outline in outlines.values()]
        iterations = max(trace.iterations for trace in (main, *others))
        epochs = max(trace.epochs for trace in (main, *others))
        if main.diverged_at is not None:
            epochs = min(epochs, _ROOM_AFTER_DIVERGING * main.diverged_at)
        self._range = error_range(main, others)
        self._name_axes(main.censored)
        self.fitness.frame(x=(0, max(iterations, 1)), y=self._range)
        self.error.frame(x=(0, max(epochs, 1)), y=self._range)

    def _draw_outline(self, key: str, outline: Outline, moment: Moment | None) -> None:
        trace, colour, name, width, with_validation, with_swarm = outline
        reach = _reach(trace, moment)
        before = self._lengths.get(key)
        self._lengths[key] = reach
        if with_swarm and (before is None or before.iteration != reach.iteration):
            best = trace.best_fitness[: reach.iteration + 1]
            self.fitness.line(key, np.arange(len(best)), best, colour, name, width)
        if reach.epoch is None:
            self.error.remove(key)
        elif reach != before:
            errors = self._drawable(trace.training[: reach.epoch + 1])
            self.error.line(key, np.arange(len(errors)), errors, colour, name, width)
            if with_validation:
                name = tr("{run}, validation", run=name)
                errors = self._drawable(trace.validation)
                self.error.line(
                    f"{key} held", trace.checked_epochs, errors, colour, name, dash="dash"
                )

    def _draw_swarm(self, trace: Trace, last: int) -> None:
        plot = self.fitness
        colours = plot.colours
        iterations = np.arange(last + 1)
        particles = trace.fitness.shape[1]
        stride = max(trace.iterations * particles // _PARTICLE_DOTS, 1)
        dotted = iterations[::stride]
        plot.dots(
            "particles",
            x=np.repeat(dotted, particles),
            y=trace.fitness[dotted].ravel(),
            colour=faded(colours.muted, 0.35),
            name=tr("Every particle"),
            size=2,
        )
        best = trace.best_fitness[: last + 1]
        plot.line("best", np.arange(len(best)), best, colours.accent, name=tr("Best"))

    def _draw_descent(self, trace: Trace, last: int | None) -> None:
        plot = self.error
        colours = plot.colours
        if last is None:
            self.fitness.remove("hand-over")
            for key in ("training", "validation", "hand-over", "kept", "diverged"):
                plot.remove(key)
            return
        training = self._drawable(trace.training[: last + 1])
        is_reached = trace.checked_epochs <= last
        checked = trace.checked_epochs[is_reached]
        validation = self._drawable(trace.validation[is_reached])
        plot.line("training", np.arange(last + 1), training, colours.accent, name=tr("Training"))
        plot.line("validation", checked, validation, colours.second, name=tr("Validation"))
        if plot.item("hand-over") is None:
            self._mark_hand_over(trace)
        self._mark_ending(trace, last)

    def _mark_hand_over(self, trace: Trace) -> None:
        """The same dot ends the swarm's curve and starts BP's."""
        colour = self.error.colours.text
        best = trace.best_fitness
        self.fitness.dots("hand-over", [len(best) - 1], best[-1:], colour, size=_MARKER_SIZE)
        self.error.dots("hand-over", [0], trace.training[:1], colour, tr("Hand-over"), _MARKER_SIZE)

    def _mark_ending(self, trace: Trace, last: int) -> None:
        plot = self.error
        if trace.diverged_at is not None:
            epoch = _epoch_of_leaving(self._drawable(trace.training), self._range.high)
            if epoch is None:
                epoch = trace.diverged_at
            if epoch <= last:
                top = [self._range.high]
                colour = plot.colours.error
                plot.dots("diverged", [epoch], top, colour, tr("Diverged"), _MARKER_SIZE)
            else:
                plot.remove("diverged")
        elif trace.finished and len(trace.validation) and trace.kept_epoch <= last:
            error = np.interp([trace.kept_epoch], trace.checked_epochs, trace.validation)
            colour = plot.colours.second
            plot.dots("kept", [trace.kept_epoch], error, colour, tr("Kept"), _MARKER_SIZE)
        else:
            plot.remove("kept")

    def _drawable(self, errors: Floats) -> Floats:
        """An error that is huge, or no longer a number, leaves by the top of the plot."""
        low, high = self._range
        return np.fmin(errors, high + _FAR_ABOVE * (high - low))


def _reach(trace: Trace, moment: Moment | None) -> Moment:
    """As much of the moment as this fit has got to."""
    iteration = len(trace.fitness) - 1
    epoch = len(trace.training) - 1 if len(trace.training) else None
    if moment is None:
        return Moment(iteration, epoch)
    if moment.epoch is None or epoch is None:
        return Moment(min(iteration, moment.iteration), None)
    return Moment(iteration, min(epoch, moment.epoch))


def _epoch_of_leaving(errors: Floats, top: float) -> float | None:
    """Where the line first crosses the top of the plot. It starts below it."""
    outside = np.flatnonzero(errors > top)
    if len(outside) == 0:
        return None
    ends = [outside[0] - 1, outside[0]]
    return float(np.interp(top, errors[ends], ends))

"""The live plots. Each frame redraws only what has moved."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Grow, column, row
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import SERIES, faded
from psobp_engine.runtime.arrays import Singles
from psobp_engine.training.trace import Trace

MODEL_TRACE = 0  # the engine numbers the traces of a run: the model's, and then each fold's

_PARTICLE_DOTS = 1500  # about as many as a frame has time to paint
_EPOCH_AXIS_ROOM = 1.06  # times the epochs, so that the label of a mark at the last one fits
_STEPS_IN_A_RANGE = 4  # at least, so that rounding a range outwards wastes little of the plot
_NARROWEST_RANGE = 0.01  # a flat curve still needs an axis


class _AccelerationEnds(NamedTuple):
    iterations: list[int]
    c1: Singles
    c2: Singles


class LivePlots(QWidget):
    """The swarm's search on the left, and backpropagation on the right."""

    def __init__(self) -> None:
        super().__init__()
        self.fitness = Plot("", "", "")
        self.error = Plot("", "", "")
        self.pulls = Plot(tr("Acceleration"), tr("Iteration"), "c1, c2")
        self.pulls.legend_at(left=True, top=False, columns=2)
        self.scatter = Plot("", "", "")
        self._plots = (self.fitness, self.error, self.pulls, self.scatter)
        self._drawn: dict[int, Trace] = {}
        self._lowest_error = np.inf
        self._highest_error = -np.inf
        self._name_axes(censored=False)
        top = row(Grow(self.fitness), Grow(self.error))
        bottom = row(Grow(self.pulls), Grow(self.scatter))
        self.setLayout(column(Grow(top, share=3), Grow(bottom, share=2)))

    def begin(self, greyed: Sequence[Trace] = ()) -> None:
        """Start afresh, with earlier curves left in grey."""
        for plot in self._plots:
            plot.remove()
        self._drawn = {}
        self._lowest_error = np.inf
        self._highest_error = -np.inf
        for position, trace in enumerate(greyed):
            self._draw_outline(f"behind{position}", trace, faded(self.error.colours.muted, 0.45))

    def overlay(self, traces: Mapping[str, Trace]) -> None:
        """Show several finished runs by their names, each in a colour of its own."""
        self.begin()
        for position, (name, trace) in enumerate(traces.items()):
            colour = SERIES[position % len(SERIES)]
            self._name_axes(trace.censored)
            self._draw_outline(name, trace, colour, name)
            ends = _acceleration_ends(trace)
            self.pulls.line(f"{name} c1", ends.iterations, ends.c1, colour)
            self.pulls.line(f"{name} c2", ends.iterations, ends.c2, colour, dash="dash")
            self.scatter.dots(name, trace.actual, trace.predicted, faded(colour, 0.6))
        for plot in self._plots:
            plot.frame()

    def show_traces(self, traces: Mapping[int, Trace]) -> None:
        """Bring the model's curves up to date, and the faint ones of its validation folds."""
        for number, trace in traces.items():
            before = self._drawn.get(number)
            if trace is before:
                continue
            self._drawn[number] = trace
            swarm_moved = _has_swarm_moved(before, trace)
            if swarm_moved:
                self._frame_fitness(trace.iterations, traces[MODEL_TRACE])
            if number == MODEL_TRACE:
                self._draw_model(trace, swarm_moved)
            else:
                self._draw_fold(f"behind fold{number}", trace, swarm_moved)

    def _name_axes(self, censored: bool) -> None:
        error_name = tr("Negative log-likelihood") if censored else tr("RMSE, years")
        self.fitness.name_axes(tr("Particle fitness"), tr("Iteration"), error_name)
        self.error.name_axes(tr("Training error"), tr("Epoch"), error_name)
        self.scatter.name_axes(tr("Held-out onsets"), tr("Actual, years"), tr("Predicted, years"))

    def _frame_fitness(self, iterations: int, model: Trace) -> None:
        best = min(trace.best_fitness[-1] for trace in self._drawn.values())
        self.fitness.frame(x=(0, max(iterations, 1)), y=_steady_range(best, model.typical_worst))

    def _draw_outline(self, key: str, trace: Trace, colour: QColor | str, name: str = "") -> None:
        """A finished fit in one colour: the swarm's best, and the two errors."""
        iterations = np.arange(len(trace.fitness))
        self.fitness.line(key, iterations, trace.best_fitness, colour, name=name)
        if len(trace.training):
            epochs = np.arange(len(trace.training))
            self.error.line(key, epochs, trace.training, colour, name=name)
            self.error.line(
                f"{key} held", trace.checked_epochs, trace.validation, colour, dash="dash"
            )

    def _draw_fold(self, key: str, trace: Trace, swarm_moved: bool) -> None:
        colour = faded(self.error.colours.accent, 0.3)
        if swarm_moved:
            iterations = np.arange(len(trace.fitness))
            self.fitness.line(key, iterations, trace.best_fitness, colour, width=1)
        if len(trace.training):
            epochs = np.arange(len(trace.training))
            self.error.line(key, epochs, trace.training, colour, width=1)

    def _draw_model(self, trace: Trace, swarm_moved: bool) -> None:
        self._name_axes(trace.censored)
        if swarm_moved:
            self._draw_swarm(trace)
            self._draw_accelerations(trace)
        if len(trace.training):
            self._draw_errors(trace)
            self._frame_errors(trace)
            self._draw_held_out_onsets(trace)

    def _draw_swarm(self, trace: Trace) -> None:
        plot = self.fitness
        colours = plot.colours
        iterations = np.arange(len(trace.fitness))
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
        plot.line("mean", iterations, trace.mean_fitness, colours.second, name=tr("Mean"), width=1)
        plot.line("best", iterations, trace.best_fitness, colours.accent, name=tr("Best"))

    def _draw_accelerations(self, trace: Trace) -> None:
        plot = self.pulls
        ends = _acceleration_ends(trace)
        plot.line("c1", ends.iterations, ends.c1, plot.colours.accent, name="c1")
        plot.line("c2", ends.iterations, ends.c2, plot.colours.second, name="c2", dash="dash")
        plot.frame(x=(0, max(trace.iterations, 1)), y=_steady_range(*trace.acceleration_range))

    def _draw_errors(self, trace: Trace) -> None:
        plot = self.error
        colours = plot.colours
        epochs = np.arange(len(trace.training))
        checked = trace.checked_epochs
        plot.line("training", epochs, trace.training, colours.accent, name=tr("Training"))
        plot.line("validation", checked, trace.validation, colours.second, name=tr("Validation"))
        plot.mark("hand-over", 0, tr("from the swarm"), height=0.06)
        if trace.finished:
            plot.mark("kept", trace.kept_epoch, tr("kept"), height=0.5)

    def _frame_errors(self, trace: Trace) -> None:
        """The range only ever widens during a run."""
        errors = np.append(trace.training, trace.validation)
        self._lowest_error = min(self._lowest_error, errors.min())
        self._highest_error = max(self._highest_error, errors.max())
        self.error.frame(
            x=(0, max(trace.epochs, 1) * _EPOCH_AXIS_ROOM),
            y=_steady_range(self._lowest_error, self._highest_error),
        )

    def _draw_held_out_onsets(self, trace: Trace) -> None:
        if len(trace.actual) == 0:
            return
        plot = self.scatter
        earliest, latest = _steady_range(trace.actual.min(), trace.actual.max())
        diagonal = (earliest, latest)
        plot.dots("people", trace.actual, trace.predicted, faded(plot.colours.accent, 0.5))
        plot.line("equal", diagonal, diagonal, plot.colours.muted, width=1, dash="dash")
        lowest = min(earliest, trace.predicted.min())
        highest = max(latest, trace.predicted.max())
        plot.frame(x=diagonal, y=_steady_range(lowest, highest))


def _has_swarm_moved(before: Trace | None, trace: Trace) -> bool:
    """One particle's last fitness tells two searches of the same length apart, at little cost."""
    if before is None or before.fitness.shape != trace.fitness.shape:
        return True
    return bool(before.fitness[-1, 0] != trace.fitness[-1, 0])


def _acceleration_ends(trace: Trace) -> _AccelerationEnds:
    """c1 and c2 change linearly, so their first and latest values draw the whole of each line."""
    count = len(trace.accelerations)
    ends = [0, count - 1] if count else []
    c1, c2 = trace.accelerations[ends].T
    return _AccelerationEnds(iterations=[end + 1 for end in ends], c1=c1, c2=c2)


def _steady_range(low: float, high: float) -> tuple[float, float]:
    """A range that changes seldom, since redrawing axes costs more than redrawing curves.

    Both ends move outwards to a multiple of a step that is a power of two.
    """
    if not np.isfinite(high - low):
        return 0, 1
    longest_step = max(high - low, _NARROWEST_RANGE) / _STEPS_IN_A_RANGE
    step = 2.0 ** np.floor(np.log2(longest_step))
    bottom = np.floor(low / step) * step
    top = (np.floor(high / step) + 1) * step
    return float(bottom), float(top)

"""The live plots. Each frame redraws only what has moved."""

from collections.abc import Mapping, Sequence

import numpy as np
from PySide6.QtWidgets import QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Grow, column, row
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import SERIES, faded
from psobp_engine.training.trace import Trace

_DOTS = 1500


class LivePlots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.fitness, self.error = Plot("", "", ""), Plot("", "", "")
        self.pulls = Plot(tr("Acceleration"), tr("Iteration"), "c1, c2")
        self.scatter = Plot("", "", "")
        self.pulls.legend_at(left=True, top=False, columns=2)
        self._drawn: dict[int, Trace] = {}
        self._span = (0.0, 0.0)
        self._name_axes(False)
        top, bottom = (
            row(Grow(self.fitness), Grow(self.error)),
            row(Grow(self.pulls), Grow(self.scatter)),
        )
        self.setLayout(column(Grow(top, 3), Grow(bottom, 2)))

    def begin(self, greyed: Sequence[Trace] = ()) -> None:
        """Start afresh, with earlier curves left in grey."""
        for plot in (self.fitness, self.error, self.pulls, self.scatter):
            plot.remove()
        self._drawn, self._span = {}, (np.inf, -np.inf)
        for at, trace in enumerate(greyed):
            self._outline(f"behind{at}", trace, faded(self.error.colours.muted, 0.45), 2)

    def overlay(self, traces: Mapping[str, Trace]) -> None:
        self.begin()
        for at, (name, trace) in enumerate(traces.items()):
            self._name_axes(trace.censored)
            self._outline(name, trace, SERIES[at % len(SERIES)], 2, name)
            self._show_swarm_details(name, trace, SERIES[at % len(SERIES)])
            self.scatter.dots(
                name, trace.actual, trace.predicted, faded(SERIES[at % len(SERIES)], 0.6)
            )
        for plot in (self.fitness, self.error, self.pulls, self.scatter):
            plot.frame()

    def show_traces(self, traces: Mapping[int, Trace]) -> None:
        """Number 0 is the model, and the others are validation folds."""
        for number, trace in traces.items():
            before, self._drawn[number] = self._drawn.get(number), trace
            if trace is before:
                continue
            searching = (
                before is None
                or before.fitness.shape != trace.fitness.shape
                or before.fitness[-1, 0] != trace.fitness[-1, 0]
            )
            if searching:
                best = min(each.best_fitness[-1] for each in self._drawn.values())
                self.fitness.frame(
                    (0, max(trace.iterations, 1)), _rounded(best, traces[0].typical_worst)
                )
            if number:
                self._outline(
                    f"behind fold{number}",
                    trace,
                    faded(self.error.colours.accent, 0.3),
                    1,
                    searching=searching,
                )
                continue
            self._name_axes(trace.censored)
            if searching:
                self._show_swarm(trace)
            if len(trace.training):
                self._show_descent(trace)

    def _name_axes(self, censored: bool) -> None:
        unit = tr("Negative log-likelihood") if censored else tr("RMSE, years")
        self.fitness.name_axes(tr("Particle fitness"), tr("Iteration"), unit)
        self.error.name_axes(tr("Training error"), tr("Epoch"), unit)
        self.scatter.name_axes(tr("Held-out onsets"), tr("Actual, years"), tr("Predicted, years"))

    def _outline(
        self,
        key: str,
        trace: Trace,
        colour: object,
        width: float,
        name: str = "",
        searching: bool = True,
    ) -> None:
        if searching:
            self.fitness.line(
                key, np.arange(len(trace.fitness)), trace.best_fitness, colour, name, width
            )
        if len(trace.training):
            self.error.line(
                key, np.arange(len(trace.training)), trace.training, colour, name, width
            )
            if width > 1:
                self.error.line(
                    f"{key} held", trace.checked_epochs, trace.validation, colour, "", width, "dash"
                )

    def _show_swarm(self, trace: Trace) -> None:
        plot, colours, steps = self.fitness, self.fitness.colours, np.arange(len(trace.fitness))
        particles = trace.fitness.shape[1]
        some = steps[:: max(trace.iterations * particles // _DOTS, 1)]
        plot.dots(
            "particles",
            np.repeat(some, particles),
            trace.fitness[some].ravel(),
            faded(colours.muted, 0.35),
            tr("Every particle"),
            2,
        )
        plot.line("mean", steps, trace.mean_fitness, colours.second, tr("Mean"), 1)
        plot.line("best", steps, trace.best_fitness, colours.accent, tr("Best"))
        self._show_swarm_details("", trace, None)
        self.pulls.frame((0, max(trace.iterations, 1)), _rounded(*trace.acceleration_range))

    def _show_swarm_details(self, key: str, trace: Trace, colour: str | None) -> None:
        ends, colours = [0, -1] * bool(len(trace.accelerations)), self.pulls.colours
        steps = np.arange(1, len(trace.accelerations) + 1)[ends]
        for at, (name, usual, dash) in enumerate(
            (("c1", colours.accent, "solid"), ("c2", colours.second, "dash"))
        ):
            self.pulls.line(
                key + name,
                steps,
                trace.accelerations[ends, at],
                colour or usual,
                "" if key else name,
                dash=dash,
            )

    def _show_descent(self, trace: Trace) -> None:
        plot, colours = self.error, self.error.colours
        plot.line(
            "training",
            np.arange(len(trace.training)),
            trace.training,
            colours.accent,
            tr("Training"),
        )
        plot.line(
            "validation", trace.checked_epochs, trace.validation, colours.second, tr("Validation")
        )
        plot.mark("hand-over", 0, tr("from the swarm"), height=0.06)
        if trace.finished:
            plot.mark("kept", trace.kept_epoch, tr("kept"), height=0.5)
        both = np.append(trace.training, trace.validation)
        self._span = min(self._span[0], both.min()), max(self._span[1], both.max())
        plot.frame((0, max(trace.epochs, 1) * 1.06), _rounded(*self._span))
        if len(trace.actual):
            ends = _rounded(trace.actual.min(), trace.actual.max())
            self.scatter.dots("people", trace.actual, trace.predicted, faded(colours.accent, 0.5))
            self.scatter.line("equal", ends, ends, colours.muted, width=1, dash="dash")
            self.scatter.frame(
                ends,
                _rounded(min(ends[0], trace.predicted.min()), max(ends[1], trace.predicted.max())),
            )


def _rounded(low: float, high: float) -> tuple[float, float]:
    """A range that changes seldom, since redrawing axes costs more than redrawing curves."""
    if not np.isfinite(high - low):
        return 0, 1
    step = 2.0 ** np.floor(np.log2(max(high - low, 0.01) / 4))
    return float(np.floor(low / step) * step), float((np.floor(high / step) + 1) * step)

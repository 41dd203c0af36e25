"""The plots of the swarm's acceleration, and of held-out onsets against their forecasts."""

from typing import NamedTuple

from psobp_desktop.runtime.language import tr
from psobp_desktop.training.ranges import steady_range
from psobp_desktop.training.time_slider import Moment
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import faded
from psobp_engine.runtime.arrays import Singles
from psobp_engine.training.trace import Trace


class _AccelerationEnds(NamedTuple):
    iterations: list[int]
    c1: Singles
    c2: Singles


class SmallPlots:
    def __init__(self) -> None:
        self.pulls = Plot(tr("Acceleration"), tr("Iteration"), "c1, c2")
        self.scatter = Plot(tr("Held-out onsets"), tr("Actual, years"), tr("Predicted, years"))
        self.pulls.say_when_empty(tr("The two pulls on each particle will appear here."))
        self.scatter.say_when_empty(tr("The trained network's forecasts will appear here."))

    def clear(self) -> None:
        self.pulls.remove()
        self.scatter.remove()

    def show(self, trace: Trace, moment: Moment | None) -> None:
        """Only the latest forecasts are kept, so an earlier moment shows none."""
        self._draw_accelerations(trace, moment)
        if moment is None and len(trace.actual) and trace.diverged_at is None:
            self._draw_held_out_onsets(trace)
        else:
            self.scatter.remove()

    def add_run(self, name: str, trace: Trace, colour: str) -> None:
        """One of several that are overlaid."""
        ends = _acceleration_ends(trace.accelerations)
        self.pulls.line(f"{name} c1", ends.iterations, ends.c1, colour, f"{name} c1")
        self.pulls.line(f"{name} c2", ends.iterations, ends.c2, colour, f"{name} c2", dash="dash")
        self.scatter.dots(name, trace.actual, trace.predicted, faded(colour, 0.6), name)
        self.pulls.frame()
        self.scatter.frame()

    def _draw_accelerations(self, trace: Trace, moment: Moment | None) -> None:
        plot = self.pulls
        so_far = trace.accelerations[: moment.iteration] if moment else trace.accelerations
        ends = _acceleration_ends(so_far)
        plot.line("c1", ends.iterations, ends.c1, plot.colours.accent, name="c1")
        plot.line("c2", ends.iterations, ends.c2, plot.colours.second, name="c2", dash="dash")
        plot.frame(x=(0, max(trace.iterations, 1)), y=steady_range(*trace.acceleration_range))

    def _draw_held_out_onsets(self, trace: Trace) -> None:
        plot = self.scatter
        colours = plot.colours
        actual = steady_range(trace.actual.min(), trace.actual.max())
        plot.dots("people", trace.actual, trace.predicted, faded(colours.accent, 0.5))
        plot.line("equal", actual, actual, colours.muted, tr("Exactly right"), width=1, dash="dash")
        lowest = min(actual.low, trace.predicted.min())
        highest = max(actual.high, trace.predicted.max())
        plot.frame(x=actual, y=steady_range(lowest, highest))


def _acceleration_ends(accelerations: Singles) -> _AccelerationEnds:
    """c1 and c2 change linearly, so their first and latest values draw the whole of each line."""
    count = len(accelerations)
    ends = [0, count - 1] if count else []
    c1, c2 = accelerations[ends].T
    return _AccelerationEnds(iterations=[end + 1 for end in ends], c1=c1, c2=c2)

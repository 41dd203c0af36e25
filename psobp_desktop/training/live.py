"""The live plots: two large ones, the time slider, and tabs of smaller views beneath."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.training.curves import ErrorCurves, Outline
from psobp_desktop.training.network_view import NetworkView
from psobp_desktop.training.small_plots import SmallPlots
from psobp_desktop.training.swarm_view import SwarmView
from psobp_desktop.training.time_slider import Moment, TimeSlider
from psobp_desktop.widgets.basics import Grow, column, holder, row
from psobp_desktop.widgets.theme import SERIES, faded
from psobp_engine.training.trace import Trace

MODEL_TRACE = 0  # the engine numbers the traces of a run: the model's, and then each fold's

_SMALL_VIEWS_MS = 150  # between their frames during a run, so that drawing takes little from it
_FOLDS_MS = 150  # likewise for the folds' faint curves, which keep every core busy
_LOWEST_TABS = 170  # pixels


class LivePlots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._curves = ErrorCurves()
        self._small = SmallPlots()
        self.fitness = self._curves.fitness
        self.error = self._curves.error
        self.pulls = self._small.pulls
        self.scatter = self._small.scatter
        self.swarm = SwarmView()
        self.network = NetworkView()
        self.time = TimeSlider()
        self._model: Trace | None = None
        self._outlines: dict[str, Outline] = {}
        self._moment: Moment | None = None
        self._small_views_timer = QTimer(self, singleShot=True, interval=_SMALL_VIEWS_MS)
        self._small_views_timer.timeout.connect(self._draw_small_views)
        self._folds_timer = QTimer(self, singleShot=True, interval=_FOLDS_MS)
        self._folds_timer.timeout.connect(self._draw_curves)

        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setMinimumHeight(_LOWEST_TABS)
        self._pictures_page = holder(row(Grow(self.swarm), Grow(self.network)))
        self._plots_page = holder(row(Grow(self.pulls), Grow(self.scatter)))
        self.tabs.addTab(self._pictures_page, tr("Swarm and network"))
        self.tabs.addTab(self._plots_page, tr("More plots"))
        large = holder(row(Grow(self.fitness), Grow(self.error)))
        for part in (large, self.tabs):  # so that their shares alone decide their heights
            part.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setLayout(column(Grow(large, 5), self.time, Grow(self.tabs, 4), spacing=2))
        self.tabs.currentChanged.connect(self._draw_small_views)
        self.time.moved.connect(self._go_to)

    def clear(self) -> None:
        self._model = None
        self._outlines = {}
        self._moment = None
        self._curves.clear()
        self._small.clear()
        self.swarm.show_replay(None, None)
        self.network.show_replay(None, None)
        self.time.offer(None)

    def show_finished(self, trace: Trace, previous_preview: Trace | None = None) -> None:
        self.clear()
        self._model = trace
        if previous_preview:
            grey = faded(self.error.colours.muted, 0.55)
            self._outlines["behind"] = Outline(previous_preview, grey, tr("Last time"))
        self._go_to(None)
        self.time.offer(trace)

    def overlay(self, traces: Mapping[str, Trace]) -> None:
        """Show several finished runs by their names, each in a colour of its own."""
        self.clear()
        outlines = {}
        for position, (name, trace) in enumerate(traces.items()):
            colour = SERIES[position % len(SERIES)]
            outlines[f"{position}."] = Outline(trace, colour, name, with_validation=True)
            self._small.add_run(name, trace, colour)
        self._curves.overlay(outlines)

    def follow(self, traces: Mapping[int, Trace]) -> None:
        """Bring a running fit's curves up to date, and the faint ones of its validation folds."""
        model = traces[MODEL_TRACE]
        faint = faded(self.error.colours.accent, 0.3)
        for number, trace in traces.items():
            if number != MODEL_TRACE:
                name = tr("Folds") if number == MODEL_TRACE + 1 else ""
                self._outlines[f"behind fold {number}."] = Outline(
                    trace, faint, name, width=1, with_swarm=False
                )
        has_model_moved = model is not self._model
        self._model = model
        if has_model_moved:
            self._curves.show(model, self._outlines, None)
            _start_unless_running(self._small_views_timer)
        else:
            _start_unless_running(self._folds_timer)

    def finish(self, traces: Mapping[int, Trace]) -> None:
        """Draw the last frame of the fit that was followed, and offer to replay it."""
        self.follow(traces)
        self._go_to(None)
        self.time.offer(self._model)

    def _go_to(self, moment: Moment | None) -> None:
        self._moment = moment
        self._draw_curves()
        self._draw_small_views()

    def _draw_curves(self) -> None:
        if self._model:
            self._curves.show(self._model, self._outlines, self._moment)

    def _draw_small_views(self) -> None:
        """Only those in front."""
        if self._model is None:
            return
        if self.tabs.currentWidget() is self._pictures_page:
            self._draw_pictures(self._model)
        elif self.tabs.currentWidget() is self._plots_page:
            self._small.show(self._model, self._moment)

    def _draw_pictures(self, trace: Trace) -> None:
        replay = trace.replay
        moment = self._moment
        if replay is None or moment is None:
            self.swarm.show_replay(replay, None)
            self.network.show_replay(replay, None)
        else:
            self.swarm.show_replay(replay, _frame_at(replay.iterations, moment.iteration))
            self.network.show_replay(replay, _frame_at(replay.epochs, moment.epoch or 0))


def _start_unless_running(timer: QTimer) -> None:
    if not timer.isActive():
        timer.start()


def _frame_at(times: ArrayLike, time: int) -> int:
    """The latest frame by this time."""
    return max(int(np.searchsorted(times, time, side="right")) - 1, 0)

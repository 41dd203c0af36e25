"""The slider that replays a fit. Its first half is the swarm's search, and its second is BP."""

from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSlider, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Grow, button, disable_unless, label, row
from psobp_desktop.widgets.icons import icon
from psobp_engine.training.trace import Trace

_STOPS_IN_A_STAGE = 60  # at most; about as many pictures as a fit keeps of each stage
_PLAYING_MS = 50  # from stop to stop, so that a replay lasts up to six seconds


class Moment(NamedTuple):
    iteration: int
    epoch: int | None  # None while the swarm still searches


class TimeSlider(QWidget):
    moved = Signal(object)  # a Moment, or None for the end

    def __init__(self) -> None:
        super().__init__()
        self._moments: list[Moment] = []
        self._timer = QTimer(self, interval=_PLAYING_MS)
        self._timer.timeout.connect(self._advance)
        self.play = button("", self._play_or_halt, "link")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Replay"))
        self.slider.valueChanged.connect(self._show_position)
        self.slider.sliderPressed.connect(self._halt)
        self.reading = label(style="muted", wrap=False)
        widest = _moment_text(Moment(iteration=10_000, epoch=None))
        self.reading.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
        self.setLayout(row(self.play, Grow(self.slider), self.reading))
        self.offer(None)

    def offer(self, trace: Trace | None) -> None:
        """Stand at the end of this fit. None: there is nothing to replay."""
        self._halt()
        self._moments = _moments_of(trace) if trace else []
        last = max(len(self._moments) - 1, 0)
        self.slider.blockSignals(True)
        self.slider.setRange(0, last)
        self.slider.setValue(last)
        self.slider.blockSignals(False)
        self.reading.setText(_moment_text(self._moments[last]) if self._moments else "")
        disable_unless(self, self._moments, tr("One finished run or preview can be replayed."))

    def _show_position(self, position: int) -> None:
        moment = self._moments[position]
        self.reading.setText(_moment_text(moment))
        self.moved.emit(None if self._is_at_end() else moment)

    def _is_at_end(self) -> bool:
        return self.slider.value() == self.slider.maximum()

    def _play_or_halt(self) -> None:
        if self._timer.isActive():
            self._halt()
            return
        if self._is_at_end():
            self.slider.setValue(0)
        self._timer.start()
        self.play.setText(tr("Pause"))
        self.play.setIcon(icon("pause"))

    def _halt(self) -> None:
        self._timer.stop()
        self.play.setText(tr("Replay"))
        self.play.setIcon(icon("play"))

    def _advance(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        if self._is_at_end():
            self._halt()


def _moments_of(trace: Trace) -> list[Moment]:
    last_iteration = len(trace.fitness) - 1
    searching = [Moment(iteration, None) for iteration in _stops(len(trace.fitness))]
    refining = [Moment(last_iteration, epoch) for epoch in _stops(len(trace.training))]
    return searching + refining


def _stops(count: int) -> list[int]:
    """Evenly spaced positions among so many, with the first and the last."""
    if count <= _STOPS_IN_A_STAGE:
        return list(range(count))
    spacing = (count - 1) / (_STOPS_IN_A_STAGE - 1)
    return [round(stop * spacing) for stop in range(_STOPS_IN_A_STAGE)]


def _moment_text(moment: Moment) -> str:
    if moment.epoch is None:
        return tr("Iteration {n:,}", n=moment.iteration)
    return tr("Epoch {n:,}", n=moment.epoch)

"""A slider over a list of values."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSlider

_STOPS_A_PAGE = 5  # a click on the groove moves this far


class ValueSlider(QSlider):
    """Its stops rise from left to right. The first may be None, for "automatic"."""

    moved = Signal(object)  # the stop that the user moved it to

    def __init__(self, stops: Sequence[float | None]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.stops = stops
        self.setRange(0, len(stops) - 1)
        self.setPageStep(_STOPS_A_PAGE)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self._tell_stop)

    def show_value(self, value: float | None) -> None:
        """Go to the nearest stop. `moved` does not fire, so the value itself is left as it is."""
        with QSignalBlocker(self):
            self.setValue(self._nearest_position(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change what it passes over

    def _tell_stop(self, position: int) -> None:
        self.moved.emit(self.stops[position])

    def _nearest_position(self, value: float | None) -> int:
        if value is None:
            return self.stops.index(None)
        distances = {
            position: abs(stop - value)
            for position, stop in enumerate(self.stops)
            if stop is not None
        }
        return min(distances, key=distances.__getitem__)

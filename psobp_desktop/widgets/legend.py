"""A legend that lies below a plot's axes, where it can cover no curve."""

from dataclasses import dataclass
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

# In pixels.
_LINE_HEIGHT = 18
_SAMPLE_WIDTH = 24
_SAMPLE_GAP = 6
_ENTRY_GAP = 14
_INDENT = 10
_BOTTOM_MARGIN = 4


@dataclass(frozen=True)
class LegendEntry:
    name: str
    pen: QPen
    is_dot: bool = False


class LegendStrip(pg.GraphicsWidget):  # type: ignore[misc]  # pyqtgraph has no types
    """Its entries run from left to right, on as many lines as they need."""

    def __init__(self, entries: list[LegendEntry], text_colour: str) -> None:
        super().__init__()
        self.entries = entries
        self.text_colour = QColor(text_colour)
        self._corners: list[QPointF] = []

    def wrap(self, width: float) -> None:
        metrics = QFontMetricsF(self.font())
        self._corners = []
        left: float = _INDENT
        top = 0
        for entry in self.entries:
            needed = _SAMPLE_WIDTH + _SAMPLE_GAP + metrics.horizontalAdvance(entry.name)
            if self._corners and left + needed > width:
                left = _INDENT
                top += _LINE_HEIGHT
            self._corners.append(QPointF(left, top))
            left += needed + _ENTRY_GAP
        self.setFixedHeight(top + _LINE_HEIGHT + _BOTTOM_MARGIN)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        for entry, corner in zip(self.entries, self._corners, strict=False):
            middle = corner.y() + _LINE_HEIGHT / 2
            painter.setPen(entry.pen)
            if entry.is_dot:
                painter.drawPoint(QPointF(corner.x() + _SAMPLE_WIDTH / 2, middle))
            else:
                painter.drawLine(QLineF(corner.x(), middle, corner.x() + _SAMPLE_WIDTH, middle))
            left = corner.x() + _SAMPLE_WIDTH + _SAMPLE_GAP
            area = QRectF(left, corner.y(), self.width() - left, _LINE_HEIGHT)
            painter.setPen(self.text_colour)
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, entry.name)

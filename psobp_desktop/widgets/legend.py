"""A legend that lies below a plot's axes, where it can cover no curve."""

from dataclasses import dataclass
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

# In pixels.
_LINE_HEIGHT = 16
_SAMPLE_WIDTH = 20
_SAMPLE_GAP = 5
_ENTRY_GAP = 10
_INDENT = 6
_BOTTOM_MARGIN = 2

_WRAPPED = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class LegendEntry:
    name: str
    pen: QPen
    is_dot: bool = False


class LegendStrip(pg.GraphicsWidget):  # type: ignore[misc]  # pyqtgraph has no types
    """Its entries run from left to right, on as many lines as they need."""

    def __init__(self, text_colour: str) -> None:
        super().__init__()
        self.entries: list[LegendEntry] = []
        self.text_colour = QColor(text_colour)
        self.name_areas: list[QRectF] = []
        self.setFixedHeight(0)

    def wrap(self, width: float) -> None:
        """A name that is longer than a whole line is broken."""
        metrics = QFontMetricsF(self.font())
        sample = _SAMPLE_WIDTH + _SAMPLE_GAP
        whole_line = QRectF(0, 0, width - _INDENT - sample, 0)
        self.name_areas = []
        left: float = _INDENT
        top = 0.0
        bottom = 0.0
        for entry in self.entries:
            size = metrics.boundingRect(whole_line, _WRAPPED, entry.name).size()
            if self.name_areas and left + sample + size.width() > width:
                left = _INDENT
                top = bottom
            area = QRectF(left + sample, top, size.width() + 1, max(size.height(), _LINE_HEIGHT))
            self.name_areas.append(area)
            left = area.right() + _ENTRY_GAP
            bottom = max(bottom, area.bottom())
        self.setFixedHeight(bottom + _BOTTOM_MARGIN if self.entries else 0)
        self.update()

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        for entry, area in zip(self.entries, self.name_areas, strict=False):
            middle = area.top() + _LINE_HEIGHT / 2
            right = area.left() - _SAMPLE_GAP
            painter.setPen(entry.pen)
            centre = QPointF(right - _SAMPLE_WIDTH / 2, middle)
            if entry.is_dot:
                painter.drawPoint(centre)
            else:
                painter.drawLine(QLineF(right - _SAMPLE_WIDTH, middle, right, middle))
            painter.setPen(self.text_colour)
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | _WRAPPED, entry.name)

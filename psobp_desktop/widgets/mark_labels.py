"""The labels of a plot's vertical marks. They lie above the axes, where they can cover no curve."""

import math
from dataclasses import dataclass
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

# In pixels.
_LINE_HEIGHT = 15
_LEADER_HEIGHT = 5
_GAP = 8
_OVERHANG = 24  # on the left, above the axis's numbers


@dataclass(frozen=True)
class MarkLabel:
    text: str
    mark_x: float
    area: QRectF


class MarkLabels(pg.GraphicsWidget):  # type: ignore[misc]  # pyqtgraph has no types
    """Neighbours are moved apart, and take more lines if one is too short for them."""

    def __init__(self, view: pg.ViewBox, text_colour: str) -> None:
        super().__init__()
        self.text_colour = QColor(text_colour)
        self.labels: list[MarkLabel] = []
        self._view = view
        self._texts: dict[pg.InfiniteLine, str] = {}
        self.setFixedHeight(0)
        view.sigXRangeChanged.connect(self._arrange)
        view.sigResized.connect(self._arrange)

    def add(self, line: pg.InfiniteLine, text: str) -> None:
        """`text` may hold `{value}`, the line's position."""
        self._texts[line] = text
        line.sigPositionChanged.connect(self._arrange)
        self._arrange()

    def discard(self, line: Any) -> None:
        if self._texts.pop(line, None) is not None:
            self._arrange()

    def boundingRect(self) -> QRectF:
        return QRectF(self.rect()).adjusted(-_OVERHANG, 0, 0, 0)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        painter.setPen(self.text_colour)
        foot = self.height()
        for label in self.labels:
            area = label.area
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, label.text)
            nearest_x = min(max(label.mark_x, area.left()), area.right())
            painter.drawLine(QLineF(nearest_x, foot - _LEADER_HEIGHT, label.mark_x, foot))

    def _arrange(self, *_: Any) -> None:
        if not self._texts and not self.labels:
            return
        width = max(self._view.width(), 1)
        labels = self._centred_labels(width)
        needed = sum(label.area.width() + _GAP for label in labels) - _GAP
        line_count = min(max(math.ceil(needed / width), 1), len(labels))
        for line in range(line_count):
            areas = [label.area for label in labels[line::line_count]]
            _move_apart(areas, width)
            for area in areas:
                area.moveTop(line * _LINE_HEIGHT)
        self.labels = labels
        self.setFixedHeight(line_count * _LINE_HEIGHT + _LEADER_HEIGHT if labels else 0)
        self.update()

    def _centred_labels(self, width: float) -> list[MarkLabel]:
        """Those of the marks in view, from left to right."""
        metrics = QFontMetricsF(self.font())
        low, high = self._view.viewRange()[0]
        labels = []
        for line, template in self._texts.items():
            if low <= line.value() <= high:
                text = template.format(value=line.value())
                x = width * (line.value() - low) / (high - low)
                advance = metrics.horizontalAdvance(text) + 1
                labels.append(MarkLabel(text, x, QRectF(x - advance / 2, 0, advance, _LINE_HEIGHT)))
        return sorted(labels, key=lambda label: label.mark_x)


def _move_apart(areas: list[QRectF], width: float) -> None:
    """Push each clear of the one on its left, and then back from the right edge."""
    edge: float = -_OVERHANG
    for area in areas:
        area.moveLeft(max(area.left(), edge))
        edge = area.right() + _GAP
    edge = width
    for area in reversed(areas):
        area.moveRight(min(area.right(), edge))
        edge = area.left() - _GAP

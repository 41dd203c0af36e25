"""Draws a `FlowDiagram`: the stages downwards, and beside each arrow those who left."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import theme
from psobp_desktop.widgets.basics import action
from psobp_desktop.widgets.pictures import Drawing, ask_to_export
from psobp_engine.reports.parts import FlowDiagram

# In pixels. The whole fits the smallest window.
_WIDTH = 700
_STAGE_WIDTH = 340
_LOST_LEFT = 290
_PADDING = 8
_GAP = 12
_ARROW_HEAD = 5
_CORNER = 4

_WRAPPED = Qt.TextFlag.TextWordWrap


class _Box(NamedTuple):
    area: QRect
    text: str


class FlowView(QWidget):
    def __init__(self, diagram: FlowDiagram) -> None:
        super().__init__()
        self._stages: list[_Box] = []
        self._losses: list[_Box] = []
        top = _PADDING
        for stage in diagram.stages:
            box = self._box(say(stage.text), QPoint(1, top), _STAGE_WIDTH)
            self._stages.append(box)
            top = box.area.bottom() + _GAP
            if stage.lost:
                text = "\n".join(map(say, stage.lost))
                box = self._box(text, QPoint(_LOST_LEFT, top), _WIDTH - _LOST_LEFT - 1)
                self._losses.append(box)
                top = box.area.bottom()
            top += _GAP
        self.setFixedSize(_WIDTH, top - _PADDING)
        self.setAccessibleName(say(diagram.title))
        self.setAccessibleDescription("\n".join(box.text for box in self._stages + self._losses))

    def drawing(self) -> Drawing:
        return Drawing(self, lambda painter, _scale: self._paint(painter, theme.LIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, theme.colours())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action(menu, tr("Export as PNG or SVG…"), lambda: ask_to_export(self.drawing()))
        menu.popup(event.globalPos())

    def _box(self, text: str, corner: QPoint, width: int) -> _Box:
        room = QRect(0, 0, width - 2 * _PADDING, 0)
        height = self.fontMetrics().boundingRect(room, _WRAPPED, text).height() + 2 * _PADDING
        return _Box(QRect(corner.x(), corner.y(), width, height), text)

    def _paint(self, painter: QPainter, colours: theme.Colours) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        self._paint_arrows(painter, colours)
        for box in self._stages:
            _paint_box(painter, box, colours.tint, Qt.AlignmentFlag.AlignCenter, colours)
        for box in self._losses:
            _paint_box(painter, box, colours.card, Qt.AlignmentFlag.AlignLeft, colours)

    def _paint_arrows(self, painter: QPainter, colours: theme.Colours) -> None:
        painter.setPen(QColor(colours.muted))
        painter.setBrush(QColor(colours.muted))
        middle = _STAGE_WIDTH // 2
        for above, below in zip(self._stages, self._stages[1:], strict=False):
            tip = QPoint(middle, below.area.top())
            painter.drawLine(QPoint(middle, above.area.bottom()), tip)
            left = tip + QPoint(-_ARROW_HEAD, -_ARROW_HEAD)
            right = tip + QPoint(_ARROW_HEAD, -_ARROW_HEAD)
            painter.drawPolygon([tip, left, right])
        for box in self._losses:
            level = box.area.center().y()
            painter.drawLine(middle, level, box.area.left(), level)


def _paint_box(
    painter: QPainter, box: _Box, fill: str, alignment: Qt.AlignmentFlag, colours: theme.Colours
) -> None:
    painter.setPen(QColor(colours.muted))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box.area, _CORNER, _CORNER)
    painter.setPen(QColor(colours.text))
    inside = box.area.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
    painter.drawText(inside, alignment | _WRAPPED, box.text)

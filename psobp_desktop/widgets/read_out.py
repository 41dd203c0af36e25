"""The crosshair that follows the pointer over a plot, and the label of values beside it."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from psobp_desktop.widgets.theme import Colours

# In pixels.
_OFFSET = 12
_PADDING = 5
_CORNER_RADIUS = 4


def paint_crosshair(painter: QPainter, axes: QRectF, pointer: QPointF, colours: Colours) -> None:
    painter.setPen(QPen(QColor(colours.muted), 1, Qt.PenStyle.DotLine))
    painter.drawLine(QLineF(pointer.x(), axes.top(), pointer.x(), axes.bottom()))
    painter.drawLine(QLineF(axes.left(), pointer.y(), axes.right(), pointer.y()))


def paint_values(
    painter: QPainter, bounds: QRectF, pointer: QPointF, text: str, colours: Colours
) -> None:
    """Beside the pointer, on the side that has more room, and within `bounds`."""
    inside = bounds.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
    area = painter.boundingRect(inside, Qt.TextFlag.TextWordWrap, text)
    if pointer.x() < bounds.center().x():
        area.moveLeft(min(pointer.x() + _OFFSET, inside.right() - area.width()))
    else:
        area.moveLeft(max(pointer.x() - _OFFSET - area.width(), inside.left()))
    area.moveTop(max(pointer.y() - _OFFSET - area.height(), inside.top()))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(colours.muted))
    painter.setBrush(QColor(colours.card))
    box = area.adjusted(-_PADDING, -_PADDING, _PADDING, _PADDING)
    painter.drawRoundedRect(box, _CORNER_RADIUS, _CORNER_RADIUS)
    painter.setPen(QColor(colours.text))
    painter.drawText(area, Qt.TextFlag.TextWordWrap, text)

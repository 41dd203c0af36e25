"""A titled figure that paints itself, for pictures that need no axes and must redraw quickly."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets import theme
from psobp_desktop.widgets.basics import action
from psobp_desktop.widgets.pictures import Drawing, ask_to_export

# In pixels.
TEXT_LINE = 14
_TITLE_HEIGHT = 24
_MARGIN = 8
_CORNER_RADIUS = 6

_TITLE_POINTS = 10
_SMALL_POINTS = 9


class PaintedFigure(QWidget):
    """Subclasses say whether they are empty, and paint what lies under the title."""

    def __init__(self, title: str, empty_text: str) -> None:
        super().__init__()
        self.title = title
        self.empty_text = empty_text
        self.setAccessibleName(title)
        self.setMinimumSize(200, 130)

    @property
    def is_empty(self) -> bool:
        raise NotImplementedError

    def paint_content(self, painter: QPainter, area: QRectF, colours: theme.Colours) -> None:
        raise NotImplementedError

    def drawing(self) -> Drawing:
        """For export, which is always in the light colours."""
        return Drawing(self, lambda painter, _scale: self._paint(painter, theme.LIGHT))

    def sizeHint(self) -> QSize:
        return QSize(260, 170)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.card))
            card = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(card, _CORNER_RADIUS, _CORNER_RADIUS)
            self._paint(painter, colours)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        export = action(menu, tr("Export as PNG or SVG…"), partial(ask_to_export, self.drawing()))
        export.setEnabled(not self.is_empty)
        menu.popup(event.globalPos())

    def _paint(self, painter: QPainter, colours: theme.Colours) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.is_empty:
            paint_placeholder(painter, self, self.title, self.empty_text, colours)
            return
        area = _paint_title(painter, self, self.title, colours)
        painter.setFont(small_font(self))
        self.paint_content(painter, area, colours)


def small_font(widget: QWidget) -> QFont:
    font = widget.font()
    font.setPointSizeF(_SMALL_POINTS)
    return font


def title_font(widget: QWidget) -> QFont:
    font = widget.font()
    font.setPointSizeF(_TITLE_POINTS)
    font.setBold(True)
    return font


def paint_placeholder(
    painter: QPainter, widget: QWidget, title: str, text: str, colours: theme.Colours
) -> None:
    """An empty figure: its title, and a sentence on what will appear."""
    area = _paint_title(painter, widget, title, colours)
    painter.setFont(widget.font())
    painter.setPen(QColor(colours.muted))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


def write(painter: QPainter, area: QRectF, text: str, colour: str, align: Qt.AlignmentFlag) -> None:
    """One line, shortened with an ellipsis if the area is too narrow."""
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.setPen(QColor(colour))
    painter.drawText(area, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)


def _paint_title(painter: QPainter, widget: QWidget, title: str, colours: theme.Colours) -> QRectF:
    """Returns the area that is left below it."""
    area = QRectF(widget.rect()).adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN)
    if not title:
        return area
    painter.setFont(title_font(widget))
    heading = QRectF(area.left(), area.top(), area.width(), _TITLE_HEIGHT)
    write(painter, heading, title, colours.text, Qt.AlignmentFlag.AlignHCenter)
    return area.adjusted(0, _TITLE_HEIGHT, 0, 0)

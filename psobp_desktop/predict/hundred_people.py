"""A risk as 100 figures. Filled against outline, so that it reads without colour."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.theme import PAPER, Colours, colours

PEOPLE = 100
_ACROSS = 10  # so that rows can be counted in tens
# One figure's cell, in the units of its outline.
_CELL_WIDTH = 16
_CELL_HEIGHT = 20
WIDTH_PER_HEIGHT = _CELL_WIDTH / _CELL_HEIGHT
_OUTLINE_WIDTH = 0.8
_PRINTED_CELL_HEIGHT = 80  # pixels; about 300 dots an inch at the largest size on a sheet
_SMALLEST_ON_SCREEN = QSize(96, 120)
_FIGURES_KEPT = 16  # filled and empty, for a few sizes and themes


def filled_count(risk: float) -> int:
    """Rounded as the sentence beside it is: "fewer than 1" fills none, "more than 99" all."""
    people = PEOPLE * risk
    if people < 1:
        return 0
    if people > PEOPLE - 1:
        return PEOPLE
    return round(people)


def printed_people(risk: float) -> QImage:
    """A picture for paper."""
    height = _ACROSS * _PRINTED_CELL_HEIGHT
    image = QImage(round(height * WIDTH_PER_HEIGHT), height, QImage.Format.Format_RGB32)
    image.fill(PAPER.card)
    painter = QPainter(image)
    _draw(painter, filled_count(risk), _PRINTED_CELL_HEIGHT, PAPER)
    painter.end()
    return image.convertToFormat(QImage.Format.Format_Grayscale8)


class HundredPeople(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.filled = 0
        self.setMinimumSize(_SMALLEST_ON_SCREEN)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("100 people like this"))

    def show_risk(self, risk: float, sentence: str) -> None:
        """`sentence` says the risk in words, for a screen reader."""
        self.filled = filled_count(risk)
        self.setAccessibleDescription(
            tr("{sentence}. {n} of 100 figures are filled.", sentence=sentence, n=self.filled)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # In the screen's own pixels, which keeps thin outlines sharp.
        ratio = self.devicePixelRatioF()
        height = ratio * min(self.height(), self.width() / WIDTH_PER_HEIGHT)
        painter = QPainter(self)
        painter.scale(1 / ratio, 1 / ratio)
        _draw(painter, self.filled, int(height / _ACROSS), colours())
        painter.end()


def _draw(painter: QPainter, filled: int, cell_height: int, scheme: Colours) -> None:
    with_onset = _figure(cell_height, outline=scheme.accent, fill=scheme.accent)
    without_onset = _figure(cell_height, outline=scheme.muted, fill=scheme.card)
    for person in range(PEOPLE):
        line, place = divmod(person, _ACROSS)
        figure = with_onset if person < filled else without_onset
        painter.drawImage(place * figure.width(), line * figure.height(), figure)


@lru_cache(maxsize=_FIGURES_KEPT)
def _figure(height: int, outline: str, fill: str) -> QImage:
    width = int(height * WIDTH_PER_HEIGHT)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(height / _CELL_HEIGHT, height / _CELL_HEIGHT)
    painter.setPen(QPen(QColor(outline), _OUTLINE_WIDTH))
    painter.setBrush(QColor(fill))
    painter.drawPath(_person())
    painter.end()
    return image


@cache
def _person() -> QPainterPath:
    """A head, a trunk with its arms, and legs."""
    trunk = QPainterPath()
    trunk.addRoundedRect(QRectF(3.2, 7, 9, 6.6), 2.2, 2.2)
    legs = QPainterPath()
    legs.addRoundedRect(QRectF(5.2, 10, 5, 8.4), 1, 1)
    person = trunk.united(legs)
    person.addEllipse(QPointF(7.7, 3.6), 2.4, 2.4)
    return person

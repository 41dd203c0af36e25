"""Icons from the Lucide set, in the theme's colours."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from psobp_desktop.runtime.resources import LUCIDE
from psobp_desktop.widgets.theme import colours

# In the screen's own pixels: icons of 16, 20 and 32 at the scales that desktops offer.
_SIDES = (16, 20, 24, 25, 28, 30, 32, 35, 40, 48, 56, 64, 96)
# Lucide names its icons for their shapes.
_SHAPE_OF_ACTION = {"stop": "square", "reset": "rotate-ccw", "undo": "undo-2", "redo": "redo-2"}


def icon(name: str, colour: str = "") -> QIcon:
    """The icon of this name, in the colour of text unless another is given.

    `name` is a file's in resources/icons/lucide, or "stop", "reset", "undo" or "redo".
    """
    shape = _SHAPE_OF_ACTION.get(name, name)
    return _drawn(shape, colour or colours().text, colours().muted)


@cache
def _drawn(shape: str, colour: str, disabled_colour: str) -> QIcon:
    source = (LUCIDE / f"{shape}.svg").read_text("utf-8")
    drawn = QIcon()
    for mode, tint in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, disabled_colour)):
        renderer = QSvgRenderer(source.replace("currentColor", tint).encode())
        for side in _SIDES:
            drawn.addPixmap(_pixmap(renderer, side), mode)
    return drawn


def _pixmap(renderer: QSvgRenderer, side: int) -> QPixmap:
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        renderer.render(painter)
    return pixmap

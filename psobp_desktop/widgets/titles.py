"""Making a plot's titles fit the room that they have."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics


def on_one_line(title: str, metrics: QFontMetrics, room: int) -> str:
    return metrics.elidedText(title, Qt.TextElideMode.ElideRight, room)


def on_two_lines(title: str, metrics: QFontMetrics, room: int) -> str:
    """A title that is too long is broken near its middle: at a space, if it has one."""
    if metrics.horizontalAdvance(title) <= room:
        return title
    middle = math.ceil(len(title) / 2)
    spaces = [position for position, letter in enumerate(title) if letter == " "]
    cut = min(spaces, key=lambda position: abs(position - middle), default=middle)
    halves = (title[:cut], title[cut:].lstrip())
    return "\n".join(on_one_line(half, metrics, room) for half in halves)

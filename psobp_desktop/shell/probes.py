"""Ways to watch and work the real window from code, for the self-test and the test suite."""

import time
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QThread
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QWidget

from psobp_desktop.predict.page import PredictPage
from psobp_desktop.widgets import theme

_POLL_MS = 3
# Summed over the four channels. It allows for the smoothing of a line.
_SAME_COLOUR = 40


class CheckFailed(Exception):
    pass


def wait_until(condition: Callable[[], object], seconds: float = 300) -> None:
    """Handle the window's events until the condition holds."""
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        if time.monotonic() > deadline:
            raise CheckFailed("timed out")
        QThread.msleep(_POLL_MS)


def accent_pixels(widget: QWidget) -> int:
    """How much of a plot is drawn in the accent colour. A blank plot has none."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)
    accent = np.array(QColor(theme.colours().accent).getRgb())
    distances = np.abs(pixels - accent).sum(axis=1)
    return int(np.count_nonzero(distances < _SAME_COLOUR))


def fill_in(page: PredictPage) -> None:
    """Enter a typical patient."""
    entries = {}
    for attribute in page.model.attributes:
        if attribute.setup.levels:
            entries[attribute.name] = attribute.setup.levels[int(attribute.typical)]
        elif attribute.choices:
            entries[attribute.name] = next(iter(attribute.options))
        else:
            entries[attribute.name] = f"{attribute.typical:.4g}"
    page.form.fill(entries)

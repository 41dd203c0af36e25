"""A plot as a picture: for a page, a PNG or an SVG."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter, QPen
from PySide6.QtWidgets import QApplication

from psobp_engine.runtime.files import write_bytes

_PRINT_SCALE = 3  # about 300 dots an inch, from a screen's 96
_LAYOUT_PASSES = 2  # axes find their widths only by being painted, and each moves the other


def printed(plot: pg.PlotWidget, width: int, height: int) -> QImage:
    """A picture of a plot that is on no screen, which is then disposed of."""
    plot.setObjectName("")  # takes off the border that it has on a screen
    plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    plot.resize(width, height)
    plot.show()
    for _ in range(_LAYOUT_PASSES):
        _image(plot, scale=1)
        QApplication.sendPostedEvents(plot.plotItem)
        plot.plotItem.layout.activate()
    image = _image(plot, _PRINT_SCALE)
    plot.hide()
    plot.deleteLater()
    return image


def save_picture(plot: pg.PlotWidget, path: Path) -> None:
    """Save as SVG if the path's suffix says so, and otherwise as PNG."""
    buffer = QBuffer()
    if path.suffix.lower() == ".svg":
        _write_svg(plot, buffer)
    else:
        _image(plot, _PRINT_SCALE).save(buffer, "PNG")  # type: ignore[call-overload]
    write_bytes(path, bytes(buffer.data().data()))


def _write_svg(plot: pg.PlotWidget, buffer: QBuffer) -> None:
    from PySide6.QtSvg import QSvgGenerator

    svg = QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setSize(plot.size())
    svg.setViewBox(plot.rect())
    svg.setResolution(plot.logicalDpiX())
    _paint(plot, svg, scale=1)


def _image(plot: pg.PlotWidget, scale: float) -> QImage:
    image = QImage(plot.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    _paint(plot, image, scale)
    image.setDevicePixelRatio(1)
    return image


def _paint(plot: pg.PlotWidget, device: QPaintDevice, scale: float) -> None:
    painter = QPainter(device)
    area = QRectF(plot.rect())
    painter.fillRect(area, plot.backgroundBrush())
    with _pens_widened(plot, scale / plot.devicePixelRatioF()):
        plot.scene().prepareForPaint()
        plot.scene().render(painter, area, area)
    painter.end()


@contextmanager
def _pens_widened(plot: pg.PlotWidget, factor: float) -> Iterator[None]:
    """Pens count device pixels, so they must follow the picture's scale."""
    curves = (item for item in plot.plotItem.items if isinstance(item, pg.PlotDataItem))
    screen_pens = {curve: curve.opts["pen"] for curve in curves}
    for curve, pen in screen_pens.items():
        wide_pen = QPen(pen)
        wide_pen.setWidthF(pen.widthF() * factor)
        curve.setPen(wide_pen)
    yield
    for curve, pen in screen_pens.items():
        curve.setPen(pen)

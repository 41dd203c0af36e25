"""A plot as a picture: for a page, a PNG or an SVG."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter, QPen
from PySide6.QtWidgets import QApplication

from psobp_engine.runtime.files import write_bytes


def printed(plot: pg.PlotWidget, width: int, height: int) -> QImage:
    """A picture of a plot that is on no screen, which is then disposed of."""
    plot.setObjectName("")
    plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    plot.resize(width, height)
    plot.show()
    for _ in range(2):  # axes find their widths only by being painted
        _image(plot, 1)
        QApplication.sendPostedEvents(plot.plotItem)
        plot.plotItem.layout.activate()
    image = _image(plot)
    plot.hide()
    plot.deleteLater()
    return image


def save_picture(plot: pg.PlotWidget, path: Path) -> None:
    from PySide6.QtSvg import QSvgGenerator

    buffer = QBuffer()
    if path.suffix.lower() == ".svg":
        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setSize(plot.size())
        svg.setViewBox(plot.rect())
        svg.setResolution(plot.logicalDpiX())
        _paint(plot, svg, 1)
    else:
        _image(plot).save(buffer, "PNG")  # type: ignore[call-overload]
    write_bytes(path, bytes(buffer.data().data()))


def _image(plot: pg.PlotWidget, scale: float = 3) -> QImage:
    image = QImage(plot.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    _paint(plot, image, scale)
    image.setDevicePixelRatio(1)
    return image


def _paint(plot: pg.PlotWidget, device: QPaintDevice, scale: float) -> None:
    painter, area = QPainter(device), QRectF(plot.rect())
    painter.fillRect(area, plot.backgroundBrush())
    with _pens_widened(plot, scale / plot.devicePixelRatioF()):
        plot.scene().prepareForPaint()
        plot.scene().render(painter, area, area)
    painter.end()


@contextmanager
def _pens_widened(plot: pg.PlotWidget, factor: float) -> Iterator[None]:
    """Pens count device pixels, so they must follow the picture's scale."""
    curves = (item for item in plot.plotItem.items if isinstance(item, pg.PlotDataItem))
    pens = {item: item.opts["pen"] for item in curves}
    for item, pen in pens.items():
        wide = QPen(pen)
        wide.setWidthF(pen.widthF() * factor)
        item.setPen(wide)
    yield
    for item, pen in pens.items():
        item.setPen(pen)

"""A plot as a picture: for a page, a PNG or an SVG."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter, QPen
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.recolouring import in_light_colours
from psobp_engine.runtime.files import write_bytes
from psobp_engine.runtime.messages import Refusal

_PRINT_SCALE = 3  # about 300 dots an inch, from a screen's 96
_EXPORT_SCALE = 6.25  # 600 dots an inch, which journals ask of line drawings
_EXPORT_DOTS_A_METRE = 23_622  # the same, as a PNG states it
_LAYOUT_PASSES = 2  # axes find their widths only by being painted, and each moves the other


class Drawing(NamedTuple):
    """A figure to export, at its widget's size."""

    widget: QWidget
    paint: Callable[[QPainter, float], None]  # also given the picture's dots to a screen's one


def printed(plot: pg.PlotWidget, width: int, height: int) -> QImage:
    """A picture of a plot that is on no screen, which is then disposed of."""
    plot.setObjectName("")  # takes off the border that it has on a screen
    plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    plot.resize(width, height)
    plot.show()
    for _ in range(_LAYOUT_PASSES):
        _image(drawing_of(plot), scale=1)
        QApplication.sendPostedEvents(plot.plotItem)
        plot.plotItem.layout.activate()
    image = _image(drawing_of(plot), _PRINT_SCALE)
    plot.hide()
    plot.deleteLater()
    return image


def drawing_of(plot: pg.PlotWidget) -> Drawing:
    return Drawing(plot, partial(_paint_plot, plot))


def ask_to_export(drawing: Drawing) -> None:
    kinds = {".png": "PNG", ".svg": "SVG"}
    path = dialogs.ask_save(drawing.widget, tr("Export plot"), "plot", kinds)
    if path is None:
        return
    try:
        save_drawing(drawing, path)
    except Refusal as refusal:
        dialogs.tell(drawing.widget, QMessageBox.Icon.Warning, say(refusal.message))


def save_drawing(drawing: Drawing, path: Path) -> None:
    """Save on white: as SVG if the path's suffix says so, and otherwise as PNG."""
    buffer = QBuffer()
    if path.suffix.lower() == ".svg":
        _write_svg(drawing, buffer)
    else:
        image = _image(drawing, _EXPORT_SCALE)
        image.setDotsPerMeterX(_EXPORT_DOTS_A_METRE)
        image.setDotsPerMeterY(_EXPORT_DOTS_A_METRE)
        image.save(buffer, "PNG")  # type: ignore[call-overload]
    write_bytes(path, bytes(buffer.data().data()))


def _write_svg(drawing: Drawing, buffer: QBuffer) -> None:
    from PySide6.QtSvg import QSvgGenerator

    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default cannot clip curves to axes
    svg.setOutputDevice(buffer)
    svg.setSize(drawing.widget.size())
    svg.setViewBox(drawing.widget.rect())
    svg.setResolution(drawing.widget.logicalDpiX())
    _paint(drawing, svg, scale=1)


def _image(drawing: Drawing, scale: float) -> QImage:
    image = QImage(drawing.widget.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    _paint(drawing, image, scale)
    image.setDevicePixelRatio(1)
    return image


def _paint(drawing: Drawing, device: QPaintDevice, scale: float) -> None:
    with QPainter(device) as painter:
        painter.fillRect(drawing.widget.rect(), Qt.GlobalColor.white)
        drawing.paint(painter, scale)


def _paint_plot(plot: pg.PlotWidget, painter: QPainter, scale: float) -> None:
    area = QRectF(plot.rect())
    factor = scale / plot.devicePixelRatioF()
    with in_light_colours(plot), _pens_widened(plot, factor), _axes_inked(plot, scale):
        plot.scene().prepareForPaint()
        plot.scene().render(painter, area, area)


@contextmanager
def _pens_widened(plot: pg.PlotWidget, factor: float) -> Iterator[None]:
    """Pens count device pixels, so they must follow the picture's scale."""
    screen_pens = {}
    for item in plot.scene().items():
        if isinstance(item, pg.PlotDataItem):
            screen_pens[item] = item.opts["pen"]
        elif isinstance(item, pg.InfiniteLine):
            screen_pens[item] = item.pen
    for curve, pen in screen_pens.items():
        wide_pen = QPen(pen)
        wide_pen.setWidthF(pen.widthF() * factor)
        curve.setPen(wide_pen)
    yield
    for curve, pen in screen_pens.items():
        curve.setPen(pen)


@contextmanager
def _axes_inked(plot: pg.PlotWidget, scale: float) -> Iterator[None]:
    """A screen's pale hairlines would vanish in print, so axes take the colour of their text."""
    screen_pens = {axis: axis.pen() for axis in map(plot.getAxis, ("left", "bottom"))}
    for axis in screen_pens:
        axis.setPen(axis.textPen().color(), width=scale)
    yield
    for axis, pen in screen_pens.items():
        axis.setPen(pen)
        axis.setTextPen(axis.textPen())  # or its title would follow the pen

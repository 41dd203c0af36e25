"""A plot of lines, dots and bars that can be updated live, with a hover read-out."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.axes import PlotAxes
from psobp_desktop.widgets.legend import LegendEntry
from psobp_desktop.widgets.painted_figure import paint_placeholder
from psobp_desktop.widgets.read_out import paint_crosshair, paint_values
from psobp_desktop.widgets.theme import Colours, faded
from psobp_engine.runtime.arrays import Floats, Ints

_Ink = Any  # a colour in any form that pyqtgraph takes

DASHES = {"solid": Qt.PenStyle.SolidLine, "dash": Qt.PenStyle.DashLine, "dot": Qt.PenStyle.DotLine}

# A long line is thinned, since a plot has too few pixels to show more and must repaint quickly.
_THINNED_POINTS = 300
_LONGEST_WHOLE_LINE = 2 * _THINNED_POINTS
_FIRST_POINTS_KEPT = 20  # an error curve falls fastest at its start

_LARGEST_SQUARE_DOT = 3  # pixels; a square this small looks round, and paints much faster
_DOT_STROKE = 1e-5  # of the dots' spread: too short to see, but Qt skips a stroke of no length
_BAND_OPACITY = 0.1
_SMALLEST_LEGEND_DOT = 6  # pixels


class Plot(PlotAxes):
    """Items have keys. Drawing under a key again updates that item, which is what keeps it live.

    An item keeps the look and the legend name that it was first drawn with. It lies over earlier
    items, unless its key starts with "behind".
    """

    def __init__(self, title: str, x: str, y: str, colours: Colours | None = None) -> None:
        super().__init__(title, x, y, colours)
        self._items: dict[str, Any] = {}
        self._named: dict[str, LegendEntry] = {}
        self._empty_text = tr("Nothing to show yet.")
        self._shows_placeholder = True
        self._pointer: QPointF | None = None  # while it is over the curves
        self.plotItem.vb.setCursor(Qt.CursorShape.CrossCursor)

    @property
    def is_empty(self) -> bool:
        return not any(map(_has_data, self._items.values()))

    def say_when_empty(self, text: str) -> None:
        """The sentence that takes the place of the axes while nothing is drawn."""
        self._empty_text = text
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_empty != self._shows_placeholder:
            self._shows_placeholder = self.is_empty
            self.viewport().update()  # this event may cover only a part
        # Even under the placeholder: a scene asks for no repaint until its last one is done.
        super().paintEvent(event)
        if self._shows_placeholder:
            self._paint_placeholder()
        elif self._pointer is not None:
            self._paint_read_out(self._pointer)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_over_curves = self.plotItem.vb.sceneBoundingRect().contains(event.position())
        is_dragging = event.buttons() != Qt.MouseButton.NoButton
        self._point_at(event.position() if is_over_curves and not is_dragging else None)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._point_at(None)

    def line(
        self,
        key: str,
        x: ArrayLike,
        y: ArrayLike,
        colour: _Ink,
        name: str = "",
        width: float = 2,
        dash: str = "solid",
    ) -> None:
        """`dash` is "solid", "dash" or "dot". A line with a `name` is listed in the legend."""
        if key not in self._items:
            pen = self._pen(colour, width, dash)
            self._add(key, pg.PlotDataItem(pen=pen, antialias=True, dynamicRangeLimit=None))
            sample = QPen(pen.color(), width, DASHES[dash], Qt.PenCapStyle.FlatCap)
            self._name(key, LegendEntry(name, sample))
        xs = np.asarray(x, float)
        ys = np.asarray(y, float)
        if len(xs) > _LONGEST_WHOLE_LINE:
            kept = _thinned_positions(len(xs))
            xs = xs[kept]
            ys = ys[kept]
        self._items[key].setData(xs, ys)

    def dots(
        self, key: str, x: ArrayLike, y: ArrayLike, colour: _Ink, name: str = "", size: float = 3
    ) -> None:
        """Thousands of points are drawn as one path of very short strokes."""
        if key not in self._items:
            is_round = size > _LARGEST_SQUARE_DOT
            pen = self._pen(colour, size)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap if is_round else Qt.PenCapStyle.SquareCap)
            path = pg.PlotDataItem(
                pen=pen, connect="pairs", antialias=is_round, dynamicRangeLimit=None
            )
            self._add(key, path)
            sample = QPen(pen.color(), max(size, _SMALLEST_LEGEND_DOT), c=Qt.PenCapStyle.RoundCap)
            self._name(key, LegendEntry(name, sample, is_dot=True))
        # Each point is given twice: as its stroke's start, and a little to the right as its end.
        xs = np.repeat(np.asarray(x, float), 2)
        ys = np.repeat(np.asarray(y, float), 2)
        xs[1::2] += _stroke_length(xs)
        self._items[key].setData(xs, ys)

    def rings(self, key: str, x: ArrayLike, y: ArrayLike, size: float) -> None:
        """Circle a few points."""
        if key not in self._items:
            pen = self._pen(self.colours.text, width=1.5)
            self._add(key, pg.ScatterPlotItem(pen=pen, brush=None, size=size, antialias=True))
        self._items[key].setData(np.asarray(x, float), np.asarray(y, float))

    def whiskers(self, key: str, x: ArrayLike, y: ArrayLike, colour: _Ink) -> None:
        """A stroke between each pair of points."""
        if key not in self._items:
            self._add(key, pg.PlotDataItem(pen=self._pen(colour, width=1.5), connect="pairs"))
        self._items[key].setData(np.ravel(x), np.ravel(y))

    def bars(self, key: str, colour: _Ink, **geometry: ArrayLike) -> None:
        """`geometry` is that of pyqtgraph's `BarGraphItem`, such as `x0`, `x1` and `height`."""
        self.remove(key)
        if all(np.size(values) > 0 for values in geometry.values()):
            outline = pg.mkPen(self.colours.card)
            self._add(key, pg.BarGraphItem(brush=colour, pen=outline, **geometry))

    def shade(self, key: str, x: Floats, low: Floats, high: Floats, colour: _Ink) -> None:
        """Fill the area between two curves."""
        self.remove(key)
        is_known = np.isfinite(x) & np.isfinite(low) & np.isfinite(high)
        there = map(QPointF, x[is_known], low[is_known], strict=True)
        back = map(QPointF, x[is_known][::-1], high[is_known][::-1], strict=True)
        area = QGraphicsPolygonItem(QPolygonF([*there, *back]))
        area.setPen(pg.mkPen(None))
        area.setBrush(pg.mkBrush(colour))
        self._add(key, area)

    def band(self, key: str, low: float, high: float) -> None:
        """Shade a range of the horizontal axis."""
        if key not in self._items:
            brush = faded(self.colours.accent, _BAND_OPACITY)
            self._add(key, pg.LinearRegionItem(brush=brush, pen=pg.mkPen(None), movable=False))
        self._items[key].setRegion((low, high))

    def mark(
        self,
        key: str,
        x: float,
        text: str = "",
        moved: Callable[[], object] | None = None,
    ) -> None:
        """A vertical line, which can be dragged if `moved` is given.

        `text` stands above the axes. It may hold `{value}`, the position.
        """
        if key not in self._items:
            self._add(key, self._vertical_line(moved))
            if text:
                self.mark_labels.add(self._items[key], text)
        self._items[key].setValue(x)

    def item(self, key: str) -> Any:
        """The pyqtgraph item drawn under this key, or None."""
        return self._items.get(key)

    def remove(self, prefix: str = "") -> None:
        """Remove the items whose keys start so."""
        keys = [key for key in self._items if key.startswith(prefix)]
        for key in keys:
            item = self._items.pop(key)
            if self._named.pop(key, None):
                self.list_in_legend(list(self._named.values()))
            self.mark_labels.discard(item)
            self.plotItem.removeItem(item)

    def reading_at(self, x: float) -> str:
        """The value of each named line that passes over `x`. Empty if none does."""
        readings = []
        places = []
        for key, entry in self._named.items():
            point = _nearest_point(self._items[key], x)
            if point is not None:
                readings.append(f"{entry.name}: {point.y():.4g}")
                places.append(point.x())
        if not readings:
            return ""
        nearest = min(places, key=lambda place: abs(place - x))
        return "\n".join([self._axis_reading("bottom", nearest), *readings])

    def _add(self, key: str, item: Any) -> None:
        self._items[key] = item
        item.setZValue(-1 if key.startswith("behind") else len(self._items))
        self.plotItem.addItem(item)

    def _name(self, key: str, entry: LegendEntry) -> None:
        if entry.name:
            self._named[key] = entry
            self.list_in_legend(list(self._named.values()))

    def _pen(self, colour: _Ink, width: float, dash: str = "solid") -> QPen:
        """pyqtgraph's pens count device pixels, which are smaller on a scaled screen."""
        pen: QPen = pg.mkPen(colour, width=width * self.devicePixelRatioF(), style=DASHES[dash])
        return pen

    def _vertical_line(self, moved: Callable[[], object] | None) -> pg.InfiniteLine:
        if moved is None:
            pen = self._pen(self.colours.muted, width=1, dash="dash")
            return pg.InfiniteLine(pen=pen)
        pen = self._pen(self.colours.second, width=3)
        line = pg.InfiniteLine(pen=pen, movable=True)
        line.setCursor(Qt.CursorShape.SizeHorCursor)
        line.sigPositionChangeFinished.connect(lambda: moved())
        return line

    def _point_at(self, pointer: QPointF | None) -> None:
        if pointer is not None or self._pointer is not None:
            self._pointer = pointer
            self.viewport().update()

    def _paint_placeholder(self) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.rect(), self.backgroundBrush())
            paint_placeholder(painter, self, self._titles.plot, self._empty_text, self.colours)

    def _paint_read_out(self, pointer: QPointF) -> None:
        view = self.plotItem.vb
        place = view.mapSceneToView(pointer)
        text = self.reading_at(place.x()) or self.coordinates_of(place)
        with QPainter(self.viewport()) as painter:
            paint_crosshair(painter, view.sceneBoundingRect(), pointer, self.colours)
            paint_values(painter, QRectF(self.viewport().rect()), pointer, text, self.colours)


def _has_data(item: Any) -> bool:
    if isinstance(item, pg.PlotDataItem):
        return item.xData is not None and len(item.xData) > 0
    return not isinstance(item, pg.InfiniteLine)


def _thinned_positions(count: int) -> Ints:
    first = np.arange(_FIRST_POINTS_KEPT)
    evenly_spaced = np.linspace(0, count - 1, _THINNED_POINTS).astype(int)
    return np.union1d(first, evenly_spaced)


def _stroke_length(xs: Floats) -> float:
    spread = float(np.ptp(xs)) if len(xs) else 0.0
    if spread == 0:
        return _DOT_STROKE
    return _DOT_STROKE * spread


def _nearest_point(item: pg.PlotDataItem, x: float) -> QPointF | None:
    """None for dots, and beyond the line's ends."""
    is_dots = item.opts.get("connect") == "pairs"
    if is_dots or not _has_data(item):
        return None
    if not item.xData.min() <= x <= item.xData.max():
        return None
    nearest = np.abs(item.xData - x).argmin()
    return QPointF(item.xData[nearest], item.yData[nearest])

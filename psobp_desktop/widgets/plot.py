"""A plot of lines, dots and bars that can be updated live, with a hover read-out."""

import html
from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem, QToolTip

from psobp_desktop.widgets.axes import PlotAxes
from psobp_desktop.widgets.basics import tooltip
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


class Plot(PlotAxes):
    """Items have keys. Drawing under a key again updates that item, which is what keeps it live.

    An item keeps the look and the legend name that it was first drawn with. It lies over earlier
    items, unless its key starts with "behind".
    """

    def __init__(self, title: str, x: str, y: str, colours: Colours | None = None) -> None:
        super().__init__(title, x, y, colours)
        self._items: dict[str, Any] = {}
        self._legend_names: dict[str, str] = {}
        self.scene().sigMouseMoved.connect(self._show_reading)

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
            self._add(key, pg.PlotDataItem(pen=pen, antialias=True, dynamicRangeLimit=None), name)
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
            self._add(key, path, name)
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
        there = map(QPointF, x[is_known], low[is_known])
        back = map(QPointF, x[is_known][::-1], high[is_known][::-1])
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
        height: float = 0.08,
    ) -> None:
        """A vertical line, which can be dragged if `moved` is given.

        `text` may hold `{value}`, the line's position. It stands at this share of the `height`.
        """
        if key not in self._items:
            self._add(key, self._vertical_line(text, moved, height))
        self._items[key].setValue(x)

    def keep_mark_text(self, key: str, left: bool) -> None:
        """Hold a mark's text on one side of its line. Otherwise it faces the plot's middle."""
        anchor = (1 if left else 0, 0.5)
        text = self._items[key].label
        text.anchors = [anchor, anchor]
        text.setAnchor(anchor)

    def item(self, key: str) -> Any:
        """The pyqtgraph item drawn under this key, or None."""
        return self._items.get(key)

    def remove(self, prefix: str = "") -> None:
        """Remove the items whose keys start so."""
        keys = [key for key in self._items if key.startswith(prefix)]
        for key in keys:
            item = self._items.pop(key)
            if key in self._legend_names:
                del self._legend_names[key]
                self._legend.removeItem(item)
            self.plotItem.removeItem(item)

    def reading_at(self, x: float) -> str:
        """The value of each named line that passes over `x`. Empty if none does."""
        readings = []
        for key, name in self._legend_names.items():
            value = _line_value_at(self._items[key], x)
            if value is not None:
                readings.append(f"{name}: {value:.4g}")
        if not readings:
            return ""
        return "\n".join([f"{self._titles.x}: {x:.4g}", *readings])

    def _add(self, key: str, item: Any, name: str = "") -> None:
        self._items[key] = item
        item.setZValue(-1 if key.startswith("behind") else len(self._items))
        self.plotItem.addItem(item)
        if name:
            self._legend_names[key] = name
            self._legend.addItem(item, html.escape(name))

    def _pen(self, colour: _Ink, width: float, dash: str = "solid") -> QPen:
        """pyqtgraph's pens count device pixels, which are smaller on a scaled screen."""
        pen: QPen = pg.mkPen(colour, width=width * self.devicePixelRatioF(), style=DASHES[dash])
        return pen

    def _vertical_line(
        self, text: str, moved: Callable[[], object] | None, height: float
    ) -> pg.InfiniteLine:
        label_options = {"position": height, "color": self.colours.text, "fill": self.colours.card}
        if moved is None:
            pen = self._pen(self.colours.muted, width=1, dash="dash")
            return pg.InfiniteLine(pen=pen, label=text or None, labelOpts=label_options)
        pen = self._pen(self.colours.second, width=3)
        line = pg.InfiniteLine(pen=pen, movable=True, label=text or None, labelOpts=label_options)
        line.setCursor(Qt.CursorShape.SizeHorCursor)
        line.sigPositionChangeFinished.connect(lambda: moved())
        return line

    def _show_reading(self, pointer: QPointF) -> None:
        view = self.plotItem.vb
        reading = ""
        if view.sceneBoundingRect().contains(pointer):
            reading = self.reading_at(view.mapSceneToView(pointer).x())
        QToolTip.showText(self.mapToGlobal(self.mapFromScene(pointer)), tooltip(reading), self)


def _thinned_positions(count: int) -> Ints:
    first = np.arange(_FIRST_POINTS_KEPT)
    evenly_spaced = np.linspace(0, count - 1, _THINNED_POINTS).astype(int)
    return np.union1d(first, evenly_spaced)


def _stroke_length(xs: Floats) -> float:
    spread = float(np.ptp(xs)) if len(xs) else 0.0
    if spread == 0:
        return _DOT_STROKE
    return _DOT_STROKE * spread


def _line_value_at(item: pg.PlotDataItem, x: float) -> float | None:
    """The height of the line's nearest point. None for dots, and beyond the line's ends."""
    is_dots = item.opts.get("connect") == "pairs"
    if is_dots or item.xData is None:
        return None
    if not item.xData.min() <= x <= item.xData.max():
        return None
    nearest = np.abs(item.xData - x).argmin()
    return float(item.yData[nearest])

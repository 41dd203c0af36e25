"""A plot with a title, units, a legend, zoom and a hover read-out."""

import html
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QMenu, QMessageBox, QToolTip

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs, theme
from psobp_desktop.widgets.basics import action, tooltip
from psobp_desktop.widgets.pictures import save_picture
from psobp_engine.runtime.messages import Refusal

_POINTS = 300
_DASHES = {"solid": Qt.PenStyle.SolidLine, "dash": Qt.PenStyle.DashLine, "dot": Qt.PenStyle.DotLine}


class Plot(pg.PlotWidget):
    """Items have keys. Drawing under a key again updates that item, which is what keeps it live."""

    def __init__(self, title: str, x: str, y: str, colours: theme.Colours | None = None) -> None:
        self.colours = colours or theme.colours()
        super().__init__(background=self.colours.card, enableMenu=False)
        self._items: dict[str, Any] = {}
        self._names: dict[str, str] = {}
        self._log, self._limits = False, dict[str, Any]()
        self.setMinimumSize(150, 120)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setObjectName("card")
        self.plotItem.layout.setContentsMargins(4, 4, 14, 4)
        self.hideButtons()
        self.plotItem.vb.setMouseMode(pg.ViewBox.RectMode)
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(self.colours.line)
            axis.setTextPen(self.colours.muted)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=0, tickLength=4, tickTextOffset=6)
            axis.setTickDensity(1.4)
        self._legend = pg.LegendItem(
            offset=(-4, 2),
            labelTextColor=self.colours.muted,
            verSpacing=-7,
            brush=faded(self.colours.card, 0.8),
        )
        self._legend.setParentItem(self.plotItem.vb)
        self.name_axes(title, x, y)
        self.scene().sigMouseMoved.connect(self._read_out)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._menu)

    def sizeHint(self) -> QSize:
        return QSize(320, 200)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        else:
            event.ignore()  # the page scrolls instead

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._reset_view()

    def hide_legend(self) -> None:
        self._legend.hide()

    def name_axes(self, title: str, x: str, y: str) -> None:
        if getattr(self, "_titles", None) == (title, x, y):
            return
        self._titles = title, x, y
        self.setAccessibleName(title)
        self.setTitle(html.escape(title) or None, color=self.colours.text, size="10pt", bold=True)
        for side, text in (("bottom", x), ("left", y)):
            self.setLabel(side, html.escape(text), color=self.colours.muted)

    def legend_at(self, left: bool, top: bool = True, columns: int = 1) -> None:
        self._legend.setColumnCount(columns)
        self._legend.setOffset((4 if left else -4, 2 if top else -2))

    def frame(self, x: Sequence[float] | None = None, y: Sequence[float] | None = None) -> None:
        """Fix the range shown, unless the user has zoomed since it last changed."""
        limits = {"xRange": x and tuple(x), "yRange": y and tuple(y)}
        if limits != self._limits:
            self._limits = limits
            self._reset_view()

    def line(
        self,
        key: str,
        x: ArrayLike,
        y: ArrayLike,
        colour: Any,
        name: str = "",
        width: float = 2,
        dash: str = "solid",
    ) -> None:
        xs, ys = np.asarray(x, float), np.asarray(y, float)
        if len(xs) > 2 * _POINTS:
            shown = np.unique(
                np.append(np.linspace(0, len(xs) - 1, _POINTS), np.arange(20)).astype(int)
            )
            xs, ys = xs[shown], ys[shown]
        pen = self._pen(colour, width, dash)
        self._item(
            key, name, lambda: pg.PlotDataItem(pen=pen, antialias=True, dynamicRangeLimit=None)
        ).setData(xs, ys)

    def dots(
        self, key: str, x: ArrayLike, y: ArrayLike, colour: Any, name: str = "", size: float = 3
    ) -> None:
        """Thousands of points are drawn as one path of very short strokes."""
        pen = self._pen(colour, size)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap if size > 3 else Qt.PenCapStyle.SquareCap)
        item = self._item(
            key,
            name,
            lambda: pg.PlotDataItem(
                pen=pen, connect="pairs", antialias=size > 3, dynamicRangeLimit=None
            ),
        )
        xs = np.repeat(np.asarray(x, float), 2)
        xs[1::2] += 1e-5 * (np.ptp(xs) or 1 if len(xs) else 0)
        item.setData(xs, np.repeat(np.asarray(y, float), 2))

    def whiskers(self, key: str, x: ArrayLike, y: ArrayLike, colour: Any) -> None:
        """A stroke between each pair of points."""
        pen = self._pen(colour, 1.5)
        item = self._item(key, "", lambda: pg.PlotDataItem(pen=pen, connect="pairs"))
        item.setData(np.ravel(x), np.ravel(y))

    def bars(self, key: str, colour: Any, **geometry: ArrayLike) -> None:
        self.remove(key)
        if all(np.size(each) for each in geometry.values()):
            self._item(
                key,
                "",
                lambda: pg.BarGraphItem(brush=colour, pen=pg.mkPen(self.colours.card), **geometry),
            )

    def band(self, key: str, low: float, high: float) -> None:
        brush, pen = faded(self.colours.accent, 0.1), pg.mkPen(None)
        self._item(
            key, "", lambda: pg.LinearRegionItem(brush=brush, pen=pen, movable=False)
        ).setRegion((low, high))

    def mark(
        self,
        key: str,
        x: float,
        text: str = "",
        moved: Callable[[], object] | None = None,
        height: float = 0.08,
    ) -> None:
        """A vertical line, which can be dragged if `moved` is given."""

        def make() -> Any:
            colours = self.colours
            pen = self._pen(colours.second, 3) if moved else self._pen(colours.muted, 1, "dash")
            options = {
                "position": height,
                "color": self.colours.text,
                "fill": self.colours.card,
            }
            line = pg.InfiniteLine(
                pen=pen, movable=bool(moved), label=text or None, labelOpts=options
            )
            if moved:
                line.setCursor(Qt.CursorShape.SizeHorCursor)
                line.sigPositionChangeFinished.connect(lambda: moved())
            return line

        self._item(key, "", make).setValue(x)

    def item(self, key: str) -> Any:
        return self._items.get(key)

    def name_ticks(self, side: str, names: Sequence[str] | None) -> None:
        short = [name if len(name) <= 22 else name[:21] + "…" for name in names or ()]
        self.getAxis(side).setTicks(None if names is None else [list(enumerate(short))])
        if side == "left":
            widest = max((self.fontMetrics().horizontalAdvance(name) for name in short), default=0)
            self.getAxis(side).setWidth(widest + 16 if names else None)

    def remove(self, prefix: str = "") -> None:
        """Remove the items whose keys start so."""
        for key in [key for key in self._items if key.startswith(prefix)]:
            item = self._items.pop(key)
            if self._names.pop(key):
                self._legend.removeItem(item)
            self.plotItem.removeItem(item)

    def _pen(self, colour: Any, width: float, dash: str = "solid") -> Any:
        """pyqtgraph's pens count device pixels, which are smaller on a scaled screen."""
        return pg.mkPen(colour, width=width * self.devicePixelRatioF(), style=_DASHES[dash])

    def _item(self, key: str, name: str, make: Callable[[], Any]) -> Any:
        if key not in self._items:
            item = self._items[key] = make()
            self._names[key] = name
            item.setZValue(-1 if key.startswith("behind") else len(self._items))
            self.plotItem.addItem(item)
            if name:
                self._legend.addItem(item, html.escape(name))
        return self._items[key]

    def _reset_view(self) -> None:
        self.plotItem.enableAutoRange(
            x=not self._limits.get("xRange"), y=self._log or not self._limits.get("yRange")
        )
        if self._limits.get("xRange"):
            self.setXRange(*self._limits["xRange"], padding=0.02)
        if self._limits.get("yRange") and not self._log:
            self.setYRange(*self._limits["yRange"], padding=0.03)

    def set_log(self, on: bool) -> None:
        self._log = on
        self.plotItem.setLogMode(y=on)
        self._reset_view()

    def _menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action(menu, tr("Reset zoom (double-click; drag to zoom in)"), self._reset_view)
        if not any(isinstance(item, pg.BarGraphItem) for item in self._items.values()):
            log = action(menu, tr("Log scale"), lambda: self.set_log(not self._log))
            log.setCheckable(True)
            log.setChecked(self._log)
        action(menu, tr("Export as PNG or SVG…"), self._ask_to_export)
        menu.popup(self.mapToGlobal(at))

    def _ask_to_export(self) -> None:
        if path := dialogs.ask_save(
            self, tr("Export plot"), "plot", {".png": "PNG", ".svg": "SVG"}
        ):
            try:
                save_picture(self, path)
            except Refusal as refusal:
                dialogs.tell(self, QMessageBox.Icon.Warning, say(refusal.message))

    def reading_at(self, x: float) -> str:
        lines = []
        for key, item in self._items.items():
            named_line = self._names[key] and item.opts.get("connect") != "pairs"
            if named_line and item.xData is not None and item.xData.min() <= x <= item.xData.max():
                lines.append(
                    f"{self._names[key]}: {item.yData[np.abs(item.xData - x).argmin()]:.4g}"
                )
        return "\n".join([f"{self._titles[1]}: {x:.4g}", *lines]) if lines else ""

    def _read_out(self, at: QPointF) -> None:
        inside = self.plotItem.vb.sceneBoundingRect().contains(at)
        text = self.reading_at(self.plotItem.vb.mapSceneToView(at).x()) if inside else ""
        QToolTip.showText(self.mapToGlobal(self.mapFromScene(at)), tooltip(text), self)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result

"""What surrounds a plot's curves: title, axes, legend, zoom and the context menu."""

import html
from collections.abc import Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QMenu

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets import theme
from psobp_desktop.widgets.basics import action
from psobp_desktop.widgets.pictures import ask_to_export, drawing_of

_LONGEST_TICK_NAME = 22  # letters; longer names would leave the curves no room
_LEGEND_OPACITY = 0.8  # curves show faintly through it

# In pixels.
_TICK_NAME_PADDING = 16
_LEGEND_INSET_X = 4
_LEGEND_INSET_Y = 2

# As shares of a fixed range, so that a curve along its edge is drawn whole.
_X_PADDING = 0.02
_Y_PADDING = 0.03


class _AxisTitles(NamedTuple):
    plot: str
    x: str
    y: str


class PlotAxes(pg.PlotWidget):
    """Dragging zooms in, and a double click zooms out again."""

    def __init__(self, title: str, x: str, y: str, colours: theme.Colours | None = None) -> None:
        self.colours = colours or theme.colours()
        super().__init__(background=self.colours.card, enableMenu=False)
        self._titles = _AxisTitles(title, x, y)
        self._is_logarithmic = False
        self._is_framed = False
        self._x_range: tuple[float, ...] | None = None  # None: it follows the data
        self._y_range: tuple[float, ...] | None = None

        self.setMinimumSize(150, 120)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setObjectName("card")
        self.plotItem.layout.setContentsMargins(4, 4, 14, 4)
        self.hideButtons()
        self.plotItem.vb.setMouseMode(pg.ViewBox.RectMode)
        self._style_axis("left")
        self._style_axis("bottom")
        self._legend = self._add_legend()
        self._show_titles()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)

    def sizeHint(self) -> QSize:
        return QSize(320, 200)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        else:
            event.ignore()  # the page scrolls instead

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._reset_view()

    def name_axes(self, title: str, x: str, y: str) -> None:
        titles = _AxisTitles(title, x, y)
        if titles != self._titles:  # or a live plot would be laid out again on every frame
            self._titles = titles
            self._show_titles()

    def name_ticks(self, side: str, names: Sequence[str] | None) -> None:
        """Put names at 0, 1, 2... of the "left" or "bottom" axis. None brings numbers back."""
        axis = self.getAxis(side)
        short_names = [_shortened(name) for name in names or ()]
        if names is None:
            axis.setTicks(None)
        else:
            major_ticks = list(enumerate(short_names))
            axis.setTicks([major_ticks])
        if side == "left":
            axis.setWidth(self._width_for(short_names))

    def hide_legend(self) -> None:
        self._legend.hide()

    def legend_at(self, left: bool, top: bool = True, columns: int = 1) -> None:
        """Move the legend to a corner. It starts at the top right."""
        # pyqtgraph measures a negative offset from the opposite edge.
        x_offset = _LEGEND_INSET_X if left else -_LEGEND_INSET_X
        y_offset = _LEGEND_INSET_Y if top else -_LEGEND_INSET_Y
        self._legend.setColumnCount(columns)
        self._legend.setOffset((x_offset, y_offset))

    def frame(self, x: Sequence[float] | None = None, y: Sequence[float] | None = None) -> None:
        """Fix the ranges shown. Giving the same ones again leaves the user's zoom alone."""
        x_range = tuple(x) if x else None
        y_range = tuple(y) if y else None
        if self._is_framed and x_range == self._x_range and y_range == self._y_range:
            return
        self._is_framed = True
        self._x_range = x_range
        self._y_range = y_range
        self._reset_view()

    def set_log(self, on: bool) -> None:
        """Put the vertical axis on a logarithmic scale, or back on a linear one."""
        self._is_logarithmic = on
        self.plotItem.setLogMode(y=on)
        self._reset_view()

    def _show_titles(self) -> None:
        title = self._titles.plot
        self.setAccessibleName(title)
        self.setTitle(html.escape(title) or None, color=self.colours.text, size="10pt", bold=True)
        self.setLabel("bottom", html.escape(self._titles.x), color=self.colours.muted)
        self.setLabel("left", html.escape(self._titles.y), color=self.colours.muted)

    def _style_axis(self, side: str) -> None:
        axis = self.getAxis(side)
        axis.setPen(self.colours.line)
        axis.setTextPen(self.colours.muted)
        axis.enableAutoSIPrefix(False)
        axis.setStyle(maxTickLevel=0, tickLength=4, tickTextOffset=6)
        axis.setTickDensity(1.4)

    def _add_legend(self) -> pg.LegendItem:
        legend = pg.LegendItem(
            offset=(-_LEGEND_INSET_X, _LEGEND_INSET_Y),
            labelTextColor=self.colours.muted,
            verSpacing=-7,
            brush=theme.faded(self.colours.card, _LEGEND_OPACITY),
        )
        legend.setParentItem(self.plotItem.vb)
        return legend

    def _width_for(self, tick_names: list[str]) -> int | None:
        """None leaves the width to pyqtgraph."""
        if not tick_names:
            return None
        widest: int = max(self.fontMetrics().horizontalAdvance(name) for name in tick_names)
        return widest + _TICK_NAME_PADDING

    def _reset_view(self) -> None:
        x_range = self._x_range
        # A range that was fixed for a linear scale may start at 0, which has no logarithm.
        y_range = None if self._is_logarithmic else self._y_range
        self.plotItem.enableAutoRange(x=x_range is None, y=y_range is None)
        if x_range is not None:
            self.setXRange(*x_range, padding=_X_PADDING)
        if y_range is not None:
            self.setYRange(*y_range, padding=_Y_PADDING)

    def _show_menu(self, position: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action(menu, tr("Reset zoom (double-click; drag to zoom in)"), self._reset_view)
        has_bars = any(isinstance(item, pg.BarGraphItem) for item in self.plotItem.items)
        if not has_bars:  # bars start at 0, which has no logarithm
            log = action(menu, tr("Log scale"), lambda: self.set_log(not self._is_logarithmic))
            log.setCheckable(True)
            log.setChecked(self._is_logarithmic)
        action(menu, tr("Export as PNG or SVG…"), lambda: ask_to_export(drawing_of(self)))
        menu.popup(self.mapToGlobal(position))


def _shortened(name: str) -> str:
    if len(name) <= _LONGEST_TICK_NAME:
        return name
    return name[: _LONGEST_TICK_NAME - 1] + "…"

"""What surrounds a plot's curves: title, axes, legend, zoom and the context menu."""

import html
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QMenu

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets import theme
from psobp_desktop.widgets.basics import action, tooltip
from psobp_desktop.widgets.legend import LegendEntry, LegendStrip
from psobp_desktop.widgets.mark_labels import MarkLabels
from psobp_desktop.widgets.painted_figure import small_font, title_font
from psobp_desktop.widgets.pictures import ask_to_export, drawing_of
from psobp_desktop.widgets.titles import on_one_line, on_two_lines

_READ_DIGITS = 4
_LONGEST_TICK_NAME = 22  # letters; longer names would leave the curves no room

# Places in pyqtgraph's grid.
_MARK_LABELS_ROW = 1
_LEGEND_ROW = 4
_CURVES_COLUMN = 1
_GRID_COLUMNS = 3

# In pixels.
_TICK_NAME_PADDING = 16
_SIDE_MARGINS = 22
_TITLE_MARGINS = 32
_BOTTOM_AXIS_HEIGHT = 44
_TITLE_HEIGHT = 22  # pyqtgraph's 30 is too much of a small plot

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
        self._fitted_titles: _AxisTitles | None = None
        self._tick_names: dict[str, Sequence[str]] = {}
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
        self.legend = LegendStrip(self.colours.muted)
        self.mark_labels = MarkLabels(self.plotItem.vb, self.colours.text)
        self._lay_out_strips()
        self.sigDeviceRangeChanged.connect(self._fit_to_size)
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
        self._tick_names[side] = names or ()
        axis = self.getAxis(side)
        short_names = [_shortened(name) for name in names or ()]
        if names is None:
            axis.setTicks(None)
        else:
            major_ticks = list(enumerate(short_names))
            axis.setTicks([major_ticks])
        if side == "left":
            axis.setWidth(self._width_for(short_names))

    def list_in_legend(self, entries: list[LegendEntry]) -> None:
        self.legend.entries = entries
        self._fit_to_size()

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

    def coordinates_of(self, place: QPointF) -> str:
        """What each axis reads at a place among the curves."""
        y = 10 ** place.y() if self._is_logarithmic else place.y()
        return "\n".join([self._axis_reading("bottom", place.x()), self._axis_reading("left", y)])

    def _axis_reading(self, side: str, value: float) -> str:
        names = self._tick_names.get(side)
        if names:
            return names[min(max(round(value), 0), len(names) - 1)]
        title = self._titles.x if side == "bottom" else self._titles.y
        number = np.format_float_positional(value, _READ_DIGITS, fractional=False, trim="-")
        return f"{title}: {number}" if title else number

    def _fit_to_size(self, *_: object) -> None:
        self.legend.wrap(self.width() - _SIDE_MARGINS)
        self._show_titles()

    def _show_titles(self) -> None:
        """Titles too long for the plot are shortened, or they would push its axes out of view."""
        self.setAccessibleName(self._titles.plot)
        plain = QFontMetrics(small_font(self))
        bold = QFontMetrics(title_font(self))
        y_room = self.height() - int(self.legend.minimumHeight()) - _BOTTOM_AXIS_HEIGHT
        fitted = _AxisTitles(
            on_one_line(self._titles.plot, bold, self.width() - _TITLE_MARGINS),
            on_one_line(self._titles.x, plain, self.width() - 2 * _TITLE_MARGINS),
            on_two_lines(self._titles.y, plain, y_room),
        )
        if fitted == self._fitted_titles:
            return
        self._fitted_titles = fitted
        shortened = [whole for whole in self._titles if whole not in fitted]
        self.plotItem.titleLabel.setToolTip(tooltip("\n".join(shortened)))
        title = html.escape(fitted.plot) or None
        self.setTitle(title, color=self.colours.text, size="10pt", bold=True)
        if title:
            self.plotItem.titleLabel.setMaximumHeight(_TITLE_HEIGHT)
            self.plotItem.layout.setRowFixedHeight(0, _TITLE_HEIGHT)
        self.setLabel("bottom", html.escape(fitted.x), color=self.colours.muted)
        self.setLabel("left", html.escape(fitted.y).replace("\n", "<br>"), color=self.colours.muted)
        self.plotItem.layout.invalidate()
        self.plotItem.setGeometry(self.range)  # which a longer title may have overridden

    def _style_axis(self, side: str) -> None:
        axis = self.getAxis(side)
        axis.setPen(self.colours.line)
        axis.setTextPen(self.colours.muted)
        axis.enableAutoSIPrefix(False)
        axis.setStyle(maxTickLevel=0, tickLength=4, tickTextOffset=5)
        axis.label.setFont(small_font(self))
        axis.setTickFont(small_font(self))
        axis.setTickDensity(1.4)

    def _lay_out_strips(self) -> None:
        """The title and the legend span the plot. Marks' labels replace the unused top axis."""
        self.legend.setFont(small_font(self))
        self.mark_labels.setFont(small_font(self))
        grid = self.plotItem.layout
        grid.removeItem(self.plotItem.titleLabel)
        grid.addItem(self.plotItem.titleLabel, 0, 0, 1, _GRID_COLUMNS)
        grid.removeItem(self.getAxis("top"))
        grid.addItem(self.mark_labels, _MARK_LABELS_ROW, _CURVES_COLUMN)
        grid.addItem(self.legend, _LEGEND_ROW, 0, 1, _GRID_COLUMNS)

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

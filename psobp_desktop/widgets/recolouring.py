"""A plot of the dark theme is exported in the colours of the light one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import pyqtgraph as pg
from PySide6.QtGui import QBrush, QColor, QPen

from psobp_desktop.widgets import theme
from psobp_desktop.widgets.legend import LegendStrip
from psobp_desktop.widgets.mark_labels import MarkLabels

_USED_BY_PLOTS = ("card", "line", "text", "muted", "accent", "second", "tint")


class _Recolouring:
    def __init__(self, old: theme.Colours, new: theme.Colours) -> None:
        self._new_of_old = {getattr(old, role): getattr(new, role) for role in _USED_BY_PLOTS}

    def apply(self, item: Any) -> None:
        if isinstance(item, pg.AxisItem):
            item.setPen(self._pen(item.pen()))
            item.setTextPen(self._pen(item.textPen()))  # which its title follows
        elif isinstance(item, pg.LabelItem) and item.opts["color"]:
            item.setText(item.text, color=self._colour(item.opts["color"]))
        elif isinstance(item, pg.PlotDataItem | pg.ScatterPlotItem):
            item.setPen(self._pen(item.opts["pen"]))
        elif isinstance(item, pg.BarGraphItem):
            item.setOpts(pen=self._pen(item.opts["pen"]), brush=self._brush(item.opts["brush"]))
        elif isinstance(item, pg.InfiniteLine):
            item.setPen(self._pen(item.pen))
        elif isinstance(item, pg.TextItem):
            item.setColor(self._colour(item.color))
            item.fill = self._brush(item.fill)
        elif isinstance(item, MarkLabels):
            item.text_colour = self._colour(item.text_colour)
        elif isinstance(item, LegendStrip):
            item.text_colour = self._colour(item.text_colour)
            item.entries = [replace(entry, pen=self._pen(entry.pen)) for entry in item.entries]

    def _colour(self, old: Any) -> QColor:
        colour: QColor = pg.mkColor(old)
        new = QColor(self._new_of_old.get(colour.name(), colour.name()))
        new.setAlpha(colour.alpha())
        return new

    def _pen(self, old: Any) -> QPen:
        pen = QPen(pg.mkPen(old))
        pen.setColor(self._colour(pen.color()))
        return pen

    def _brush(self, old: Any) -> QBrush:
        brush = QBrush(pg.mkBrush(old))
        brush.setColor(self._colour(brush.color()))
        return brush


@contextmanager
def in_light_colours(plot: pg.PlotWidget) -> Iterator[None]:
    if plot.colours != theme.DARK:
        yield
        return
    _recolour(plot, _Recolouring(theme.DARK, theme.LIGHT))
    try:
        yield
    finally:
        _recolour(plot, _Recolouring(theme.LIGHT, theme.DARK))


def _recolour(plot: pg.PlotWidget, recolouring: _Recolouring) -> None:
    for item in plot.scene().items():
        recolouring.apply(item)

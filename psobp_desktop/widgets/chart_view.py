"""Draws a `Chart`."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPen

from psobp_desktop.runtime.language import say
from psobp_desktop.widgets import theme
from psobp_desktop.widgets.legend import LegendEntry
from psobp_desktop.widgets.plot import DASHES, Plot
from psobp_engine.reports.parts import Chart, Ink, Mark, Series
from psobp_engine.runtime.arrays import Floats

_PURPLE = theme.SERIES[3]
_VERMILION = theme.SERIES[5]

# In pixels.
_USUAL_HEIGHT = 300
_NAMED_ROW_HEIGHT = 22
_TITLES_HEIGHT = 90
_LARGE_DOT = 7
_SMALL_DOT = 3
_SWATCH = 9

_MOST_LARGE_DOTS = 60  # more would overlap
_CLOUD_OPACITY = 0.35
_BAND_OPACITY = 0.18
_BAR_OPACITY = 0.7
_BAR_THICKNESS = 0.7  # of the distance between two bars
_NAME_MARGIN = 0.5  # half a place, beyond the first name and the last


class _Stroke(NamedTuple):
    colour: str
    dash: str
    width: float = 2


def _stroke_of(ink: Ink, colours: theme.Colours) -> _Stroke:
    """Inks that share a chart differ in dash too, for readers and printers without colour."""
    return {
        Ink.MAIN: _Stroke(colours.accent, "solid"),
        Ink.SECOND: _Stroke(colours.second, "dash"),
        Ink.THIRD: _Stroke(_PURPLE, "dot"),
        Ink.REFERENCE: _Stroke(colours.muted, "dash", width=1),
        Ink.LOW_RISK: _Stroke(colours.accent, "dot"),
        Ink.MIDDLE_RISK: _Stroke(colours.muted, "dash"),
        Ink.HIGH_RISK: _Stroke(_VERMILION, "solid"),
    }[ink]


class ChartView(Plot):
    def __init__(self, chart: Chart) -> None:
        super().__init__(say(chart.title), say(chart.x_title), say(chart.y_title))
        self.chart = chart
        entries = []
        for position, series in enumerate(chart.series):
            stroke = _stroke_of(series.ink, self.colours)
            self._draw(f"series {position}:", series, stroke)
            if series.name:
                entries.append(_legend_entry(series, stroke))
        self.list_in_legend(entries)
        if chart.x_names:
            self.name_ticks("bottom", [say(name) for name in chart.x_names])
        if chart.y_names:
            self.name_ticks("left", [say(name) for name in chart.y_names])
        self.frame(
            x=chart.x_range or _range_of_names(len(chart.x_names)),
            y=chart.y_range or _range_of_names(len(chart.y_names)),
        )
        names_height = _TITLES_HEIGHT + _NAMED_ROW_HEIGHT * len(chart.y_names)
        self.setMinimumHeight(max(_USUAL_HEIGHT, names_height))

    def _draw(self, key: str, series: Series, stroke: _Stroke) -> None:
        if len(series.x) == 0:
            return
        if series.mark is Mark.BARS:
            self._draw_bars(key, series, stroke)
            self._draw_whiskers(key, series, self.colours.text)
        elif series.mark is Mark.DOTS:
            self._draw_whiskers(key, series, stroke.colour)
            self._draw_dots(key, series, stroke)
        else:
            self._draw_curve(key, series, stroke)

    def _draw_curve(self, key: str, series: Series, stroke: _Stroke) -> None:
        is_steps = series.mark is Mark.STEPS
        x = np.repeat(series.x, 2)[1:] if is_steps else series.x

        def heights(values: Floats) -> Floats:
            return np.repeat(values, 2)[:-1] if is_steps else values

        if series.low is not None and series.high is not None:
            shade = theme.faded(stroke.colour, _BAND_OPACITY)
            self.shade(f"behind {key}", x, heights(series.low), heights(series.high), shade)
        if series.mark is not Mark.BAND:
            name = say(series.name)
            self.line(key, x, heights(series.y), stroke.colour, name, stroke.width, stroke.dash)

    def _draw_dots(self, key: str, series: Series, stroke: _Stroke) -> None:
        is_known = np.isfinite(series.x) & np.isfinite(series.y)
        x = series.x[is_known]
        y = series.y[is_known]
        if len(x) > _MOST_LARGE_DOTS:
            self.dots(key, x, y, theme.faded(stroke.colour, _CLOUD_OPACITY), size=_SMALL_DOT)
        else:
            self.dots(key, x, y, stroke.colour, size=_LARGE_DOT)

    def _draw_bars(self, key: str, series: Series, stroke: _Stroke) -> None:
        self.bars(
            key,
            theme.faded(stroke.colour, _BAR_OPACITY),
            x0=np.zeros(len(series.x)),
            width=series.x,
            y=series.y,
            height=np.full(len(series.x), _BAR_THICKNESS),
        )

    def _draw_whiskers(self, key: str, series: Series, colour: str) -> None:
        if series.low is None or series.high is None:
            return
        ends = np.column_stack([series.low, series.high])
        is_known = np.isfinite(ends).all(axis=1)
        ends = ends[is_known]
        if series.mark is Mark.BARS or self.chart.y_names:
            self.whiskers(f"{key} interval", ends, np.repeat(series.y[is_known], 2), colour)
        else:
            self.whiskers(f"{key} interval", np.repeat(series.x[is_known], 2), ends, colour)


def _range_of_names(count: int) -> tuple[float, float] | None:
    return (-_NAME_MARGIN, count - _NAME_MARGIN) if count else None


def _legend_entry(series: Series, stroke: _Stroke) -> LegendEntry:
    pen = QPen(theme.faded(stroke.colour, 1), stroke.width, c=Qt.PenCapStyle.FlatCap)
    if series.mark is Mark.DOTS:
        pen.setWidthF(_LARGE_DOT)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    elif series.mark in (Mark.BAND, Mark.BARS):
        opacity = _BAND_OPACITY if series.mark is Mark.BAND else _BAR_OPACITY
        pen.setColor(theme.faded(stroke.colour, opacity))
        pen.setWidthF(_SWATCH)
    else:
        pen.setStyle(DASHES[stroke.dash])
    return LegendEntry(say(series.name), pen, is_dot=series.mark is Mark.DOTS)

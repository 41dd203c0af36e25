"""The marks of a series. Dashes and shapes tell series apart where colour is lost."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.reports.drawing.canvas import Canvas, Point, corners_of
from psobp_engine.reports.drawing.scales import AxisScale
from psobp_engine.reports.parts import Ink, Mark, Series
from psobp_engine.runtime.arrays import Floats

_ROUND = 24  # sides, which pass for a circle
_BAND_OPACITY = "30"  # in hexadecimal, after a colour
_BAR_OPACITY = "80"
_CLOUD_OPACITY = "60"
_HALF_BAR = 0.3  # of the distance between bars
_CLOUD = 60  # more dots than this are drawn small and faint
_DOT_RADIUS = 2.4
_CLOUD_RADIUS = 1.1
_FAR_OUTSIDE = 20  # plot widths; further points are brought in, so that dashes stay countable


@dataclass(frozen=True)
class _Stroke:
    colour: str
    weight: float
    dashes: tuple[float, ...]
    sides: int


_STROKES = {
    Ink.MAIN: _Stroke("#0b4f8a", 1.5, (), _ROUND),
    Ink.SECOND: _Stroke("#c05a00", 1.2, (5, 2.5), 4),
    Ink.THIRD: _Stroke("#1d7a4c", 1.2, (6, 2, 1.2, 2), 3),
    Ink.REFERENCE: _Stroke("#666666", 0.8, (1.2, 2), 5),
    Ink.LOW_RISK: _Stroke("#1d7a4c", 1.2, (6, 2, 1.2, 2), 3),
    Ink.MIDDLE_RISK: _Stroke("#b07800", 1.2, (5, 2.5), 4),
    Ink.HIGH_RISK: _Stroke("#a01818", 1.5, (), _ROUND),
}


@dataclass(frozen=True)
class PlotArea:
    """The inside of the axes. It has a canvas of its own, which clips the marks."""

    canvas: Canvas
    width: float
    height: float
    x: AxisScale
    y: AxisScale

    def points(self, x: Floats, y: Floats) -> list[Point]:
        """Where the finite pairs lie."""
        known = np.isfinite(x) & np.isfinite(y)
        across = self.x.share(x[known]).clip(-_FAR_OUTSIDE, _FAR_OUTSIDE) * self.width
        down = (1 - self.y.share(y[known])).clip(-_FAR_OUTSIDE, _FAR_OUTSIDE) * self.height
        return list(zip(across.tolist(), down.tolist(), strict=True))


def draw_series(area: PlotArea, series: Series, level_intervals: bool) -> None:
    if series.mark is Mark.BARS:
        _draw_bars(area, series)
    if series.mark in (Mark.DOTS, Mark.BARS):
        _draw_whiskers(area, series, level_intervals)
    else:
        _draw_band(area, series)
    if series.mark is Mark.DOTS:
        _draw_dots(area, series)
    if series.mark in (Mark.LINE, Mark.STEPS):
        _draw_curve(area, series)


def draw_key(canvas: Canvas, series: Series, left: float, right: float, middle: float) -> None:
    """The series' sample in the legend."""
    stroke = _STROKES[series.ink]
    box = corners_of(left, middle - 4, right, middle + 4)
    match series.mark:
        case Mark.DOTS:
            canvas.marker(((left + right) / 2, middle), _DOT_RADIUS, stroke.colour, stroke.sides)
        case Mark.BAND:
            canvas.fill(box, stroke.colour + _BAND_OPACITY)
        case Mark.BARS:
            canvas.fill(box, stroke.colour + _BAR_OPACITY)
        case Mark.LINE | Mark.STEPS:
            ends = [(left, middle), (right, middle)]
            canvas.line(ends, stroke.colour, stroke.weight, stroke.dashes)


def _path(area: PlotArea, series: Series, y: Floats) -> list[Point]:
    if series.mark is Mark.STEPS:
        return area.points(np.repeat(series.x, 2)[1:], np.repeat(y, 2)[:-1])
    return area.points(series.x, y)


def _draw_curve(area: PlotArea, series: Series) -> None:
    stroke = _STROKES[series.ink]
    points = _path(area, series, series.y)
    if len(points) > 1:
        area.canvas.line(points, stroke.colour, stroke.weight, stroke.dashes)


def _draw_band(area: PlotArea, series: Series) -> None:
    if series.low is None or series.high is None:
        return
    outline = _path(area, series, series.low) + _path(area, series, series.high)[::-1]
    if len(outline) > 2:
        area.canvas.fill(outline, _STROKES[series.ink].colour + _BAND_OPACITY)


def _draw_dots(area: PlotArea, series: Series) -> None:
    stroke = _STROKES[series.ink]
    is_cloud = len(series.x) > _CLOUD
    radius = _CLOUD_RADIUS if is_cloud else _DOT_RADIUS
    colour = stroke.colour + _CLOUD_OPACITY if is_cloud else stroke.colour
    for point in area.points(series.x, series.y):
        area.canvas.marker(point, radius, colour, stroke.sides)


def _draw_bars(area: PlotArea, series: Series) -> None:
    for length, height in zip(series.x, series.y, strict=True):
        x = np.array([0, length, length, 0])
        y = height + _HALF_BAR * np.array([-1, -1, 1, 1])
        if np.isfinite(length):
            area.canvas.fill(area.points(x, y), _STROKES[series.ink].colour + _BAR_OPACITY)


def _draw_whiskers(area: PlotArea, series: Series, level: bool) -> None:
    if series.low is None or series.high is None:
        return
    for x, y, low, high in zip(series.x, series.y, series.low, series.high, strict=True):
        bounds = np.array([low, high])
        ends = area.points(bounds, np.full(2, y)) if level else area.points(np.full(2, x), bounds)
        if len(ends) > 1:
            area.canvas.line(ends, _STROKES[series.ink].colour, weight=0.8)

"""A chart with its axes, and its legend beside them."""

from psobp_engine.reports.drawing.canvas import (
    LINE_HEIGHT,
    WIDTH,
    Canvas,
    Drawing,
    Lettering,
    Point,
    Say,
)
from psobp_engine.reports.drawing.marks import PlotArea, draw_key, draw_series
from psobp_engine.reports.drawing.scales import has_level_intervals, x_scale, y_scale
from psobp_engine.reports.parts import Chart

# In points.
_PLOT_HEIGHT = 122
_SQUARE_SIDE = 165  # where both axes have one range, so that the diagonal is at 45 degrees
_LEGEND_WIDTH = 135
_WIDEST_NAME = 150
_KEY_WIDTH = 22
_TICK = 3
_GAP = 6
_GRID_COLOUR = "#e6e6e6"


def draw_chart(chart: Chart, say: Say) -> Drawing:
    return _ChartLayout(chart, say).draw()


class _ChartLayout:
    """Measures the labels first, and gives the plot the room that they leave."""

    def __init__(self, chart: Chart, say: Say) -> None:
        self._chart = chart
        self._say = say
        self._lettering = Lettering()
        self._x = x_scale(chart, [say(name) for name in chart.x_names])
        self._y = y_scale(chart, [say(name) for name in chart.y_names])
        wrap = self._lettering.wrap

        self._y_labels = {at: wrap(text, _WIDEST_NAME) for at, text in self._y.ticks.items()}
        row_height = _tallest(self._y_labels) + _TICK
        is_square = chart.x_range is not None and chart.x_range == chart.y_range
        least_height = _SQUARE_SIDE if is_square else _PLOT_HEIGHT
        self._height = max(least_height, len(chart.y_names) * row_height)
        self._y_title = wrap(say(chart.y_title), self._height)
        lines = [line for label in self._y_labels.values() for line in label]
        widest = max(map(self._lettering.width_of, lines), default=0)
        self._left = len(self._y_title) * LINE_HEIGHT + widest + 2 * _GAP

        has_legend = any(series.name for series in chart.series)
        fills_the_page = chart.y_names and not has_legend
        self._width = WIDTH - self._left - (3 * _GAP if fills_the_page else _LEGEND_WIDTH)
        if is_square:
            self._width = self._height
        label_width = self._width / max(len(self._x.ticks), 1)
        self._x_labels = {at: wrap(text, label_width) for at, text in self._x.ticks.items()}
        self._x_title = wrap(say(chart.x_title), self._width)
        self._bottom = _GAP + self._height

    def draw(self) -> Drawing:
        title_top = self._bottom + _GAP + _tallest(self._x_labels)
        title_height = len(self._x_title) * LINE_HEIGHT
        canvas = Canvas(WIDTH, title_top + title_height + _TICK, self._lettering)
        canvas.paste(self._plot(), (self._left, _GAP))
        self._draw_axes(canvas)
        title_centre = (self._left + self._width / 2, title_top + title_height / 2)
        canvas.write(title_centre, self._x_title, "m")
        canvas.write_upwards(0, _GAP + self._height / 2, self._height, self._y_title)
        self._draw_legend(canvas)
        return canvas.finish()

    def _plot(self) -> Canvas:
        canvas = Canvas(self._width, self._height, self._lettering)
        for at in self._y.ticks:
            canvas.line([(0, self._down(at)), (self._width, self._down(at))], _GRID_COLOUR, 0.4)
        area = PlotArea(canvas, self._width, self._height, self._x, self._y)
        for series in self._chart.series:
            draw_series(area, series, has_level_intervals(self._chart, series))
        return canvas

    def _down(self, value: float) -> float:
        return float(1 - self._y.share(value)) * self._height

    def _draw_axes(self, canvas: Canvas) -> None:
        left = self._left
        bottom = self._bottom
        frame: list[Point] = [(left, _GAP), (left, bottom), (left + self._width, bottom)]
        canvas.line(frame)
        for at, label in self._y_labels.items():
            y = _GAP + self._down(at)
            canvas.line([(left - _TICK, y), (left, y)])
            canvas.write((left - _GAP, y), label, "r")
        for at, label in self._x_labels.items():
            x = left + float(self._x.share(at)) * self._width
            canvas.line([(x, bottom), (x, bottom + _TICK)])
            canvas.write((x, bottom + _TICK + len(label) * LINE_HEIGHT / 2), label, "m")

    def _draw_legend(self, canvas: Canvas) -> None:
        key_left = self._left + self._width + 2 * _GAP
        text_left = key_left + _KEY_WIDTH + _GAP
        top: float = _GAP
        for series in self._chart.series:
            if not series.name:
                continue
            lines = self._lettering.wrap(self._say(series.name), WIDTH - text_left)
            height = len(lines) * LINE_HEIGHT
            draw_key(canvas, series, key_left, key_left + _KEY_WIDTH, top + height / 2)
            canvas.write((text_left, top + height / 2), lines)
            top += height + _TICK


def _tallest(labels: dict[float, list[str]]) -> float:
    return LINE_HEIGHT * max(map(len, labels.values()), default=1)

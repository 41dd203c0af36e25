"""How one column's values are distributed."""

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.plot import Plot
from psobp_engine.tables.column import Column
from psobp_engine.tables.editing.browsing import histogram
from psobp_engine.tables.setup import Kind

_MOST_NUMBERED_LEVELS = 14  # more numbers would run together in the side panel


class HistogramPlot(Plot):
    def __init__(self) -> None:
        super().__init__(title="", x="", y="")
        self.say_when_empty(tr("The column's distribution will appear here."))
        self.setFixedHeight(130)
        self.setMouseEnabled(False, False)

    def show_column(self, column: Column) -> None:
        """A category's bars are numbered, as its levels are in the list below."""
        bars = histogram(column.values, len(column.levels))
        count = len(bars.heights)
        is_category = column.kind == Kind.CATEGORY
        ticks = None
        if is_category and count <= _MOST_NUMBERED_LEVELS:
            ticks = [str(number) for number in range(1, count + 1)]
        self.name_ticks("bottom", ticks)
        across = tr("Level") if is_category else column.setup.unit
        self.name_axes("", across, tr("Rows"))
        self.bars(
            "bars", self.colours.accent, x0=bars.edges[:-1], x1=bars.edges[1:], height=bars.heights
        )

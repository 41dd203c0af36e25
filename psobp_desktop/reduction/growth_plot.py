"""How much of the decision the reduct explains, as its attributes are added one by one."""

import numpy as np

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.plot import Plot
from psobp_engine.roughsets.findings import Analysis

_PERCENT_TICKS = (0, 25, 50, 75, 100)
_TOP_PERCENT = 105  # so that a line at 100 is drawn whole
_MOST_NUMBERED_POINTS = 15  # with more, a tick at each would crowd the axis


class GrowthPlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("As attributes are added"), tr("Attributes"), tr("Share, %"))
        self.say_when_empty(tr("How well the kept attributes tell rows apart will appear here."))
        major_ticks = [(percent, str(percent)) for percent in _PERCENT_TICKS]
        self.getAxis("left").setTicks([major_ticks])

    def show_analysis(self, analysis: Analysis) -> None:
        counts = np.arange(len(analysis.growth))
        resolved = 100 * analysis.resolved
        dependency = 100 * analysis.growth
        colours = self.colours
        self.line(
            "resolved", counts, resolved, colours.second, name=tr("Pairs told apart"), dash="dash"
        )
        self.line("dependency", counts, dependency, colours.accent, name=tr("Rows settled"))
        if len(counts) <= _MOST_NUMBERED_POINTS:
            self.name_ticks("bottom", [str(count) for count in counts])
        else:
            self.name_ticks("bottom", None)
        self.frame(x=(0, max(len(counts) - 1, 1)), y=(0, _TOP_PERCENT))

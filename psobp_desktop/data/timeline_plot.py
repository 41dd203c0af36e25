"""One person's pressures by age, against the onset rule."""

import numpy as np

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.plot import Plot
from psobp_engine.cohort.visit_record import Timeline
from psobp_engine.cohort.visit_roles import OnsetRule
from psobp_engine.runtime.arrays import Floats

_LEAST_HEIGHT = 210  # pixels
_VISIT_DOT = 6  # pixels
_SIGN_DOT = 12  # pixels; it shows as a ring around the visit's own dot
_AGE_MARGIN = 0.08  # of the years shown, on each side
_LEAST_AGE_MARGIN = 0.5  # years, which gives a single visit an axis
_PRESSURE_MARGIN = 0.1  # of the pressures' range, above and below, for the rings


class TimelinePlot(Plot):
    """Position and words tell everything apart, so nothing rests on colour."""

    def __init__(self) -> None:
        super().__init__(title="", x="", y="")
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.setMouseEnabled(False, False)

    def show_timeline(self, person: str, timeline: Timeline, rule: OnsetRule) -> None:
        self.remove()
        self.name_axes("", tr("Age of {person}, years", person=person), "mmHg")
        ages = timeline.ages
        margin = max(_AGE_MARGIN * float(np.ptp(ages)), _LEAST_AGE_MARGIN)
        span = (ages[0] - margin, ages[-1] + margin)
        muted = self.colours.muted
        limit = tr("Threshold")
        self.line("systolic limit", span, [rule.systolic] * 2, muted, limit, width=1, dash="dash")
        self.line("diastolic limit", span, [rule.diastolic] * 2, muted, width=1, dash="dash")
        self._mark_visits(timeline)
        self._ring_signs(timeline, rule)
        self._draw_pressure(tr("Systolic"), ages, timeline.systolic, self.colours.accent)
        self._draw_pressure(tr("Diastolic"), ages, timeline.diastolic, self.colours.second)
        self.frame(span, _pressure_range(timeline, rule))

    def _draw_pressure(self, name: str, ages: Floats, pressures: Floats, colour: str) -> None:
        measured = ~np.isnan(pressures)
        self.line(name, ages[measured], pressures[measured], colour, name)
        self.dots(f"{name} visits", ages[measured], pressures[measured], colour, size=_VISIT_DOT)

    def _ring_signs(self, timeline: Timeline, rule: OnsetRule) -> None:
        """A visit without a pressure has its ring on the threshold."""
        signed = timeline.signed
        if signed.any():
            heights = np.nan_to_num(timeline.systolic[signed], nan=rule.systolic)
            self.rings("signs", timeline.ages[signed], heights, size=_SIGN_DOT)

    def _mark_visits(self, timeline: Timeline) -> None:
        ages = timeline.ages
        if timeline.exam is not None:
            self.mark("exam", ages[timeline.exam], tr("Exam"))
        if timeline.found is not None:
            self.mark("found", ages[timeline.found], tr("Found"))
        if timeline.last_healthy is not None:
            age = ages[timeline.last_healthy]
            self.mark("last healthy", age, tr("Last healthy"))


def _pressure_range(timeline: Timeline, rule: OnsetRule) -> tuple[float, float]:
    pressures = [*timeline.systolic, *timeline.diastolic, rule.systolic, rule.diastolic]
    lowest = float(np.nanmin(pressures))
    highest = float(np.nanmax(pressures))
    margin = _PRESSURE_MARGIN * (highest - lowest)
    return lowest - margin, highest + margin

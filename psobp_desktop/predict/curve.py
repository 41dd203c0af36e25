"""The onset curve, on screen and on paper."""

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import Colours
from psobp_engine.model.answer import Answer
from psobp_engine.model.explanation import Curve
from psobp_engine.model.model import Model

_PERCENT = 100


class OnsetCurve(Plot):
    def __init__(self, model: Model, colours: Colours | None = None) -> None:
        study = model.study
        super().__init__(title="", x=tr("Age, years"), y=say(study.curve_axis), colours=colours)
        self._patient_name = say(study.curve_name)
        self._typical_name = say(study.typical_curve_name)
        self.say_when_empty(tr("The patient's risk by age will appear here."))
        self.setMouseEnabled(False, False)

    def show_answer(self, answer: Answer) -> None:
        """The patient's curve in bold, and a typical person's in dashes."""
        self._draw(
            "patient",
            answer.curve,
            colour=self.colours.accent,
            name=self._patient_name,
            width=2.5,
            dash="solid",
        )
        self._draw(
            "typical",
            answer.typical_curve,
            colour=self.colours.second,
            name=self._typical_name,
            width=1.5,
            dash="dash",
        )
        if answer.curve:
            ages = answer.curve.ages
            self.frame((ages[0], ages[-1]), (0, _PERCENT))

    def _draw(
        self, key: str, curve: Curve | None, *, colour: str, name: str, width: float, dash: str
    ) -> None:
        """Without a curve the line is left empty, so that an earlier patient's does not stay."""
        ages = curve.ages if curve else ()
        percentages = _PERCENT * curve.risks if curve else ()
        self.line(key, ages, percentages, colour=colour, name=name, width=width, dash=dash)

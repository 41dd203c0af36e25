"""The onset curve, on screen and on paper."""

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import Colours
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model


class OnsetCurve(Plot):
    def __init__(self, model: Model, colours: Colours | None = None) -> None:
        study = model.study
        super().__init__("", tr("Age, years"), say(study.curve_axis), colours)
        self._whose = (say(study.curve_name), say(study.typical_curve_name))
        self.legend_at(left=True)
        self.setMouseEnabled(False, False)

    def show_answer(self, answer: Answer) -> None:
        for key, curve, colour, name, dash in (
            ("patient", answer.curve, self.colours.accent, self._whose[0], "solid"),
            (
                "typical",
                answer.typical_curve,
                self.colours.second,
                self._whose[1],
                "dash",
            ),
        ):
            ages, share = curve or ((), ())
            self.line(
                key,
                ages,
                [100 * each for each in share],
                colour,
                name,
                2.5 if dash == "solid" else 1.5,
                dash,
            )
        if answer.curve:
            self.frame((answer.curve[0][0], answer.curve[0][-1]), (0, 100))

"""The onset curve, on screen and on paper."""

from psobp_desktop.language import tr
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import Colours
from psobp_engine.model.answer import Answer


class OnsetCurve(Plot):
    def __init__(self, colours: Colours | None = None) -> None:
        super().__init__("", tr("Age, years"), tr("Have had the onset, %"), colours)
        self.legend_at(left=True)
        self.setMouseEnabled(False, False)

    def show_answer(self, answer: Answer) -> None:
        for key, curve, colour, name, dash in (
            ("patient", answer.curve, self.colours.accent, tr("People like this"), "solid"),
            (
                "typical",
                answer.typical_curve,
                self.colours.second,
                tr("A typical person of this age"),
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

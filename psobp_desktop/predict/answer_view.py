"""The answer: a forecast, or what is to be done in place of one, or what the form still needs."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from psobp_desktop.predict import answer_words
from psobp_desktop.predict.forecast_view import ForecastView
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Grow, column, label, scrolled
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model import wording
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Message

if TYPE_CHECKING:
    from psobp_desktop.predict.curve import OnsetCurve

_NEARLY_ALL_THE_ROOM = 100  # against the stretch's 1, which is for when the forecast is hidden
_ALERT_STYLE = "QLabel { font-size: 20pt; font-weight: bold; margin: 8px; }"
# The codes of reasons that filling in the rest of the form may yet remove.
_PREMATURE_REASONS = ("no_age", "all_missing", "too_late")


class AnswerView(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.heading = label(say(wording.heading(model)), "heading")
        self.alerts = Notices()
        self.alerts.setStyleSheet(_ALERT_STYLE)
        self.reasons = Notices()
        self.waiting = label(style="muted")
        self.forecast = ForecastView(model)
        self.headline = self.forecast.headline
        self.assumed = self.forecast.assumed

        contents = column(
            self.alerts,
            self.heading,
            self.reasons,
            self.waiting,
            Grow(self.forecast, share=_NEARLY_ALL_THE_ROOM),
            STRETCH,
        )
        self.setLayout(column(scrolled(contents)))  # a clinic's follow-up text may be of any length

    @property
    def curve(self) -> OnsetCurve:
        return self.forecast.curve

    def show_answer(self, answer: Answer, blank_titles: list[str]) -> None:
        """A forecast waits for every field. An instruction does not."""
        is_instruction = answer_words.gets_no_forecast(answer)
        self.heading.setVisible(not is_instruction)
        self.alerts.set(answer.alerts, "error")
        self._show_reasons(answer_words.other_reasons(answer), is_filled_in=not blank_titles)
        self._show_blanks([] if is_instruction else blank_titles)
        if answer.headline and not blank_titles:
            self.forecast.show()
            self.forecast.show_answer(answer)
        else:
            self.forecast.hide()
            self.forecast.clear()

    def _show_reasons(self, reasons: list[Message], is_filled_in: bool) -> None:
        if not is_filled_in:
            reasons = [reason for reason in reasons if reason.code not in _PREMATURE_REASONS]
        self.reasons.set(reasons, "warning")

    def _show_blanks(self, titles: list[str]) -> None:
        request = tr("Still to fill in: {fields}.", fields=titles)
        self.waiting.setText(request if titles else "")
        self.waiting.setVisible(bool(titles))

"""The answer, in large type, with its curve and what drove it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from psobp_desktop.predict.drivers_view import DriversView
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Grow, column, holder, label, row
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model import wording
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Message

if TYPE_CHECKING:
    from psobp_desktop.predict.curve import OnsetCurve

_AFTER_FIRST_PAINT_MS = 300  # pyqtgraph takes a while to import, so the form is up first
_NEARLY_ALL_THE_ROOM = 100  # against the stretch's 1, which is for when the details are hidden
# The codes of reasons that filling in the rest of the form may yet remove.
_PREMATURE_REASONS = ("no_age", "all_missing", "too_late")


class AnswerView(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._curve: OnsetCurve | None = None

        self.alerts = Notices()
        self.reasons = Notices()
        self.waiting = label(style="muted")
        self.headline = label(style="huge")
        self.spread = label(style="large")
        self.risks = label(style="large")
        self.assumed = label(style="caution")
        self.drivers = DriversView()

        ages = column(self.headline, self.spread, spacing=0)
        figures = row(Grow(ages), Grow(self.risks))
        self._curve_row = row(self.drivers, spacing=16)
        self._details = holder(column(figures, self.assumed, Grow(self._curve_row)))
        self.setLayout(
            column(
                label(say(wording.heading(model)), "heading"),
                self.alerts,
                self.reasons,
                self.waiting,
                Grow(self._details, share=_NEARLY_ALL_THE_ROOM),
                STRETCH,
            )
        )
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, lambda: self.curve)

    @property
    def curve(self) -> "OnsetCurve":
        """It is made when it is first asked for."""
        from psobp_desktop.predict.curve import OnsetCurve

        if self._curve is None:
            self._curve = OnsetCurve(self._model)
            self._curve_row.insertWidget(0, self._curve, stretch=1)
        return self._curve

    def show_answer(self, answer: Answer, blank_titles: list[str]) -> None:
        """While any field is still blank, only what is wrong is shown."""
        self.alerts.set(answer.alerts, "error")
        self._show_reasons(answer.reasons, is_filled_in=not blank_titles)
        self._show_blanks(blank_titles)
        if answer.headline and not blank_titles:
            self._show_details(answer)
        else:
            self._hide_details()

    def _show_reasons(self, reasons: list[Message], is_filled_in: bool) -> None:
        if not is_filled_in:
            reasons = [reason for reason in reasons if reason.code not in _PREMATURE_REASONS]
        self.reasons.set(reasons, "warning")

    def _show_blanks(self, titles: list[str]) -> None:
        without_units = [title.split(", ")[0] for title in titles]
        request = tr("Still to fill in: {fields}.", fields=without_units)
        self.waiting.setText(request if titles else "")
        self.waiting.setVisible(bool(titles))

    def _show_details(self, answer: Answer) -> None:
        self._details.show()
        self.headline.setText(say(answer.headline or ""))
        self.spread.setText(say(answer.spread or ""))
        self.risks.setText(_as_lines(answer.risks))
        self.assumed.setText(_as_lines(answer.assumed))
        self.assumed.setVisible(bool(answer.assumed))
        self.curve.show_answer(answer)
        self.drivers.show_answer(answer)

    def _hide_details(self) -> None:
        self._details.hide()
        self.headline.clear()
        self.spread.clear()
        self.risks.clear()


def _as_lines(messages: list[Message]) -> str:
    return "\n".join(say(message) for message in messages)

"""A healthy patient's forecast: large type, 100 people, the band, the curve and what drove it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from psobp_desktop.predict import answer_words
from psobp_desktop.predict.drivers_view import DriversView
from psobp_desktop.predict.hundred_people import HundredPeople
from psobp_desktop.runtime.language import say
from psobp_desktop.widgets.basics import STRETCH, Grow, column, holder, label, row, styled
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Message

if TYPE_CHECKING:
    from psobp_desktop.predict.curve import OnsetCurve

_AFTER_FIRST_PAINT_MS = 300  # pyqtgraph takes a while to import, so the form is up first
_LOWEST_CURVE = 150  # pixels; any lower and its axis cannot be read
_PEOPLE_WIDTH = 120  # pixels, beside a headline
_PEOPLE_HEIGHT = 150


class ForecastView(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._curve: OnsetCurve | None = None

        self.headline = label(style="huge")
        self.spread = label(style="large")
        self.risks = label(style="large")
        self.assumed = label(style="caution")
        self.people = HundredPeople()
        self.caption = label(style="muted")
        self.band = label(style="heading")
        self.follow_up = label()
        self.follow_up.setMinimumWidth(1)  # a long web address must not push the figures out
        self.drivers = DriversView()

        self._band_box = styled(QFrame(), "info")
        self._band_box.setLayout(column(self.band, self.follow_up, margin=8, spacing=2))
        self._picture = holder(column(Grow(self.people), self.caption, spacing=2))
        self._lower_row = row(self.drivers, spacing=16)
        figures = column(self.headline, self.spread, self.risks, spacing=0)
        upper_row = row(Grow(column(figures, self._band_box, STRETCH, spacing=6)), spacing=16)
        self.setLayout(column(upper_row, self.assumed, Grow(self._lower_row), spacing=6))
        if model.gives_ages:
            self.people.setFixedSize(_PEOPLE_WIDTH, _PEOPLE_HEIGHT)
            self._picture.setFixedWidth(_PEOPLE_WIDTH)
            upper_row.addWidget(self._picture, alignment=Qt.AlignmentFlag.AlignTop)
            QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, lambda: self.curve)
        else:
            self._lower_row.insertWidget(0, self._picture, stretch=1)

    @property
    def curve(self) -> OnsetCurve:
        """It is made when it is first asked for."""
        from psobp_desktop.predict.curve import OnsetCurve

        if self._curve is None:
            self._curve = OnsetCurve(self._model)
            self._curve.setMinimumHeight(_LOWEST_CURVE)
            self._curve.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._lower_row.insertWidget(0, self._curve, stretch=1)
        return self._curve

    def show_answer(self, answer: Answer) -> None:
        self.headline.setText(say(answer.headline or ""))
        self.spread.setText(say(answer.spread or ""))
        self.spread.setVisible(answer.spread is not None)
        # Without ages, the longest risk is the headline.
        risks = answer.risks if self._model.gives_ages else answer.risks[:-1]
        self.risks.setText(_as_lines(risks))
        self.assumed.setText(_as_lines(answer.assumed))
        self.assumed.setVisible(bool(answer.assumed))
        self._show_people(answer)
        self._show_band(answer)
        if self._model.gives_ages:
            self.curve.show_answer(answer)
        self.drivers.show_answer(answer)

    def clear(self) -> None:
        for text in (self.headline, self.spread, self.risks, self.band, self.follow_up):
            text.clear()

    def _show_people(self, answer: Answer) -> None:
        risk = answer_words.pictured_risk(self._model, answer)
        self._picture.setVisible(risk is not None)
        if risk:
            self.people.show_risk(risk.share, risk.sentence)
            self.caption.setText(risk.caption)

    def _show_band(self, answer: Answer) -> None:
        self._band_box.setVisible(answer.band is not None)
        self.band.setText(answer_words.band_title(self._model, answer))
        self.follow_up.setText(answer.band.follow_up if answer.band else "")
        self.follow_up.setVisible(bool(self.follow_up.text()))


def _as_lines(messages: list[Message]) -> str:
    return "\n".join(say(message) for message in messages)

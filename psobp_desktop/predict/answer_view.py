"""The answer, in large type, with its curve and what drove it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Grow, column, holder, label, row
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model import wording
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model

if TYPE_CHECKING:
    from psobp_desktop.predict.curve import OnsetCurve

DRIVERS = 6
_AFTER_FIRST_PAINT_MS = 300


class AnswerView(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.headline, self.spread, self.risks = (
            label(style="huge"),
            label(style="large"),
            label(style="large"),
        )
        self.waiting, self.assumed = label(style="muted"), label(style="caution")
        self.alerts, self.reasons = Notices(), Notices()
        self._model = model
        self._curve: OnsetCurve | None = None
        self._drivers_title, grid = label(style="muted"), QGridLayout()
        self.drivers = [(label(), label(wrap=False)) for _ in range(DRIVERS)]
        for line, (name, move) in enumerate(self.drivers):
            grid.addWidget(name, line, 0)
            grid.addWidget(move, line, 1, Qt.AlignmentFlag.AlignRight)
        self._drivers = holder(column(self._drivers_title, grid, STRETCH))
        self._drivers.setFixedWidth(220)
        self._lower = row(self._drivers, spacing=16)
        self._details = holder(
            column(
                row(Grow(column(self.headline, self.spread, spacing=0)), Grow(self.risks)),
                self.assumed,
                Grow(self._lower),
            )
        )
        heading = label(say(wording.heading(model)), "heading")
        self.setLayout(
            column(
                heading, self.alerts, self.reasons, self.waiting, Grow(self._details, 100), STRETCH
            )
        )
        # pyqtgraph takes a while to import, so the form is up first.
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, lambda: self.curve)

    @property
    def curve(self) -> "OnsetCurve":
        from psobp_desktop.predict.curve import OnsetCurve

        if self._curve is None:
            self._curve = OnsetCurve(self._model)
            self._lower.insertWidget(0, self._curve, 1)
        return self._curve

    def show_answer(self, answer: Answer, blank: list[str]) -> None:
        """While any field is `blank`, only what is wrong is shown."""
        given = bool(answer.headline and not blank)
        self.alerts.set(answer.alerts, "error")
        self.reasons.set(
            [
                r
                for r in answer.reasons
                if not blank or r.code not in ("no_age", "all_missing", "too_late")
            ],
            "warning",
        )
        self.waiting.setText(
            tr("Still to fill in: {fields}.", fields=[name.split(", ")[0] for name in blank])
            if blank
            else ""
        )
        self.waiting.setVisible(bool(blank))
        self._details.setVisible(given)
        self.headline.setText(say(answer.headline or "") if given else "")
        self.spread.setText(say(answer.spread or "") if given else "")
        self.risks.setText("\n".join(map(say, answer.risks)) if given else "")
        if given:
            self.assumed.setText("\n".join(map(say, answer.assumed)))
            self.assumed.setVisible(bool(answer.assumed))
            self.curve.show_answer(answer)
            self._drivers.setVisible(bool(answer.drivers))
            self._drivers_title.setText(say(answer.drivers_title or ""))
            for at, (name, move) in enumerate(self.drivers):
                title, change = answer.drivers[at] if at < len(answer.drivers) else ("", "")
                name.setText(say(title))
                move.setText(change)

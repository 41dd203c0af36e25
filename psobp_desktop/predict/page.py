"""The form on the left, the answer on the right, and above them what the model is."""

from PySide6.QtWidgets import QWidget

from psobp_desktop.predict.answer_view import AnswerView
from psobp_desktop.predict.form import UNKNOWN, PatientForm
from psobp_desktop.predict.what_if import WhatIf
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import (
    STRETCH,
    Grow,
    action,
    button,
    card,
    column,
    disable_unless,
    label,
    row,
    scrolled,
)
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model import wording
from psobp_engine.model.answer import Answer, answer
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Refusal


def require_fit_for_clinic(model: Model, name: str) -> Model:
    if not model.has_skill:
        raise Refusal(
            "unfit_model",
            "{file} cannot be used for patients. {reason}",
            file=name,
            reason=wording.unfit_reason(model),
        )
    return model


class PredictPage(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model, self.answer = model, Answer([])
        self.form, self.view, self.warnings = PatientForm(model), AnswerView(model), Notices()
        self.what_if = WhatIf(model) if model.horizons and model.measurements else None
        self.warnings.set(wording.warnings(model), "warning")
        self.next, self.print = (
            button(tr("Next patient"), self._next),
            button(tr("Print…"), self._print, "primary"),
        )
        self.batch = button(tr("Predict a table…"), self._batch, "link")
        action(self, "", self.next.click, "Ctrl+N")
        action(self, "", self.print.click, "Ctrl+P")
        left = card(
            column(
                label(tr("Patient"), "heading"),
                scrolled(column(self.form, STRETCH)),
                row(self.print, self.next, STRETCH),
            ),
            margin=16,
        )
        left.setFixedWidth(400)
        limits = label(" ".join(map(say, [*model.study.limits, wording.NO_DIAGNOSIS])), "muted")
        right = card(column(Grow(self.view), *filter(None, [self.what_if]), limits), margin=16)
        self.about = label(" ".join(map(say, wording.about(model))), "muted")
        title = label(tr("Onset of {name}", name=model.condition.title), "title", wrap=False)
        identity = label(
            tr("Model {id}, trained {date}", id=model.id, date=model.date),
            "muted",
            wrap=False,
        )
        top = column(
            row(title, identity, STRETCH, self.batch, spacing=14),
            self.about,
            self.warnings,
            spacing=4,
        )
        self.setLayout(column(top, Grow(row(left, right, spacing=12)), margin=12))
        self.setFocusProxy(self.form)
        self.form.changed.connect(self._update)
        self._update()

    def _update(self) -> None:
        entries, blank = self.form.entries(), self.form.still_blank()
        self.answer = answer(self.model, entries)
        self.form.blame(
            {name for r in self.answer.reasons if entries.get(name := r.values.get("field", ""))}
        )
        self.view.show_answer(self.answer, blank)
        given = bool(self.answer.headline and not blank)
        why_not = (
            tr("Fill in the form first.")
            if self.model.has_skill
            else say(wording.unfit_reason(self.model))
        )
        disable_unless(self.print, given and self.model.has_skill, why_not)
        if self.what_if:
            self.what_if.compare_with(entries if given else {})
            self.what_if.setVisible(given)

    def _next(self) -> None:
        self.form.fill({})
        if self.what_if:
            self.what_if.clear()
        self.form.setFocus()

    def _print(self) -> None:
        from psobp_desktop.predict.sheet import SheetDialog

        entries = self.form.entries().items()
        inputs = {
            self.form.titles[name]: tr("Unknown") if text == UNKNOWN else text
            for name, text in entries
            if text
        }
        SheetDialog(self, self.model, inputs, self.answer).open()

    def _batch(self) -> None:
        from psobp_desktop.predict.batch import BatchDialog

        if path := dialogs.ask_open(self, tr("Predict a table"), private=True):
            BatchDialog(self, self.model, path).open()

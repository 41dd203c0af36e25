"""The form on the left, the answer on the right, and above them what the model is."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLayout, QWidget

from psobp_desktop.predict import answer_words
from psobp_desktop.predict.answer_view import AnswerView
from psobp_desktop.predict.form import PatientForm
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
from psobp_engine.runtime.messages import Message


class PredictPage(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model = model
        self.answer = Answer(alerts=[])

        self.about = label(_as_paragraph(wording.about(model)), "muted")
        self.warnings = Notices()
        self.warnings.set(wording.warnings(model), "warning")
        self.batch = button(tr("Predict a table…"), self._predict_table, "link", "table-2")
        self.form = PatientForm(model)
        self.print = button(tr("Print…"), self._print, style="primary", icon_name="printer")
        self.next = button(tr("Next patient"), self._next_patient)
        self.view = AnswerView(model)
        self.what_if = WhatIf(model) if model.horizons and model.measurements else None
        self.limits = label(_as_paragraph([*wording.limits(model), wording.NO_DIAGNOSIS]), "muted")
        cards = row(self._patient_card(), self._answer_card(), spacing=12)
        self.setLayout(column(self._model_heading(), Grow(cards), margin=12))
        self.setFocusProxy(self.form)

        action(self, "", self.next.click, keys="Ctrl+N")
        action(self, "", self.print.click, keys="Ctrl+P")
        self.form.changed.connect(self._refresh)
        self._refresh()

    def _model_heading(self) -> QLayout:
        title = tr("Onset of {name}", name=self.model.condition.title)
        identity = say(wording.identity(self.model))
        first_line = row(
            label(title, "title", wrap=False),
            label(identity, "muted", wrap=False),
            STRETCH,
            self.batch,
            spacing=14,
        )
        return column(first_line, self.about, self.warnings, spacing=4)

    def _patient_card(self) -> QWidget:
        contents = column(
            label(tr("Patient"), "heading"),
            scrolled(column(self.form, STRETCH)),
            row(self.print, self.next, STRETCH),
        )
        patient_card = card(contents, margin=16)
        patient_card.setFixedWidth(400)
        return patient_card

    def _answer_card(self) -> QWidget:
        contents = column(Grow(self.view))
        if self.what_if:
            contents.addWidget(self.what_if)
        contents.addWidget(self.limits)
        return card(contents, margin=16)

    def _refresh(self) -> None:
        entries = self.form.entries()
        blank_titles = self.form.blank_titles()
        self.answer = answer(self.model, entries)
        self.form.mark_as_wrong(_blamed_fields(self.answer))
        self.view.show_answer(self.answer, blank_titles)
        is_forecast = self.answer.headline is not None and not blank_titles
        is_instruction = answer_words.gets_no_forecast(self.answer)
        self._enable_print(is_answered=is_forecast or is_instruction)
        self.limits.setVisible(not is_instruction)
        if self.what_if:
            self.what_if.compare_with(entries if is_forecast else {})
            self.what_if.setVisible(is_forecast)

    def _enable_print(self, is_answered: bool) -> None:
        if self.model.is_fit_for_patients:
            disable_unless(self.print, is_answered, tr("Fill in the form first."))
        else:
            disable_unless(self.print, enabled=False, why_not=say(wording.unfit_reason(self.model)))

    def _next_patient(self) -> None:
        self.form.fill({})
        if self.what_if:
            self.what_if.clear()
        self.form.setFocus()

    def _print(self) -> None:
        from psobp_desktop.predict.sheet_dialog import SheetDialog  # late, so the form opens sooner

        what_if = self.what_if.in_words() if self.what_if else []
        SheetDialog(self, self.model, self.form.titled_entries(), self.answer, what_if).open()

    def _predict_table(self) -> None:
        from psobp_desktop.predict.batch import BatchDialog  # late: it needs the file readers

        paths = dialogs.ask_open_several(self, tr("Predict a table"), private=True)
        if paths:
            BatchDialog(self, self.model, paths).open()


def _as_paragraph(sentences: Iterable[Message | str]) -> str:
    return " ".join(say(sentence) for sentence in sentences)


def _blamed_fields(answer: Answer) -> set[str]:
    return {reason.values["field"] for reason in answer.reasons if "field" in reason.values}

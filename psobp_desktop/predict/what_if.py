"""Compare the patient with otherwise similar people who differ in one attribute."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from psobp_desktop.predict.field import Field, field_title
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Choice, column, label, row
from psobp_engine.model.answer import answer, what_if
from psobp_engine.model.model import Model
from psobp_engine.model.pressures import find_pressure
from psobp_engine.tables.meaning import Meaning


class WhatIf(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._entries: dict[str, str] = {}

        titles = {attribute.name: field_title(attribute) for attribute in model.measurements}
        self.attribute = Choice(titles, letters=18)
        self.attribute.setAccessibleName(tr("What if"))
        self.fields = {
            attribute.name: Field(attribute.options, may_be_unknown=False)
            for attribute in model.measurements
        }
        chosen_field = QStackedWidget()
        for name, field in self.fields.items():
            field.editor.setAccessibleName(tr("What if: {title}", title=titles[name]))
            chosen_field.addWidget(field)
            field.changed.connect(self._refresh)
        chosen_field.setFixedSize(150, self.attribute.sizeHint().height() + 2)
        self.result = label()
        heading = label(tr("What if"), "heading", wrap=False)
        question = row(heading, self.attribute, label("="), chosen_field, STRETCH)
        self.setLayout(column(question, self.result, spacing=4))

        self.attribute.currentIndexChanged.connect(chosen_field.setCurrentIndex)
        self.attribute.currentIndexChanged.connect(self._refresh)
        if systolic := find_pressure(model, Meaning.SYSTOLIC):  # which, unlike the sex, can change
            self.attribute.select(systolic.name)

    def compare_with(self, entries: dict[str, str]) -> None:
        """`entries` are the patient's, or empty while the form has no answer."""
        self._entries = entries
        self._refresh()

    def in_words(self) -> list[str]:
        """The question and its answer, for the sheet. Empty unless one has been answered."""
        name = self.attribute.value
        field = self.fields[name]
        if not field.text() or not self._entries:
            return []
        if answer(self._model, {**self._entries, name: field.text()}).headline is None:
            return []
        question = tr(
            "What if: {title} = {value}",
            title=self.attribute.currentText(),
            value=field.shown_text(),
        )
        return [question, self.result.text()]

    def clear(self) -> None:
        for field in self.fields.values():
            field.set_text("")

    def _refresh(self) -> None:
        name = self.attribute.value
        text = self.fields[name].text()
        if text and self._entries:
            self.result.setText(say(what_if(self._model, self._entries, name, text)))
            self.result.show()
        else:
            self.result.clear()
            self.result.hide()

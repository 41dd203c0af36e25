"""Compare the patient with otherwise similar people who differ in one attribute."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from psobp_desktop.predict.form import Field, display_name
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Choice, column, label, row
from psobp_engine.model.answer import what_if
from psobp_engine.model.model import Model


class WhatIf(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model, self._entries = model, dict[str, str]()
        attributes = model.measurements
        self.attribute = Choice(
            {each.setup.name: display_name(each) for each in attributes}, letters=20
        )
        self.fields, stack = (
            {each.setup.name: Field(each, may_be_unknown=False) for each in attributes},
            QStackedWidget(),
        )
        for field in self.fields.values():
            stack.addWidget(field)
            field.changed.connect(self._refresh)
        stack.setFixedSize(150, self.attribute.sizeHint().height() + 2)
        self.attribute.currentIndexChanged.connect(stack.setCurrentIndex)
        self.attribute.currentIndexChanged.connect(self._refresh)
        self.result = label()
        self.setLayout(
            column(
                row(
                    label(tr("What if"), "heading", wrap=False),
                    self.attribute,
                    label("="),
                    stack,
                    STRETCH,
                ),
                self.result,
                spacing=4,
            )
        )

    def compare_with(self, entries: dict[str, str]) -> None:
        self._entries = entries
        self._refresh()

    def clear(self) -> None:
        for field in self.fields.values():
            field.set_text("")

    def _refresh(self) -> None:
        name = self.attribute.value
        text = self.fields[name].text() if name and self._entries else ""
        self.result.setText(say(what_if(self._model, self._entries, name, text)) if text else "")
        self.result.setVisible(bool(text))

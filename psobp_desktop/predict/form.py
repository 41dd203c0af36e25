"""The one-patient form, built from a model. It starts blank, never clamps and stores nothing."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Choice, button, label, mark_wrong, row, tip
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.checks import AGE_TITLE
from psobp_engine.model.intake import CURRENT_AGE, age_field, form_order
from psobp_engine.model.model import Model

UNKNOWN = "?"


class Field(QWidget):
    """Its text is empty until the user has given a value, or said that it is unknown."""

    changed = Signal()

    def __init__(self, attribute: Attribute | None, may_be_unknown: bool = True) -> None:
        super().__init__()
        self.editor: Choice | QLineEdit
        layout = row(spacing=4)
        if attribute and attribute.setup.levels:
            options = {level: level for level in attribute.setup.levels}
            self.editor = Choice(options | ({UNKNOWN: tr("Unknown")} if may_be_unknown else {}))
            self.editor.setPlaceholderText(tr("Choose…"))
            self.editor.setCurrentIndex(-1)
            self.editor.currentIndexChanged.connect(self.changed)
            layout.addWidget(self.editor)
        else:
            self.editor = QLineEdit(maxLength=40)
            self.editor.textChanged.connect(self.changed)
            layout.addWidget(self.editor)
            if may_be_unknown:
                unknown = button(tr("Unknown"), lambda: self.set_text(UNKNOWN), style="link")
                unknown.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                tip(unknown, tr("Or type ? in the field."))
                layout.addWidget(unknown)
        self.setLayout(layout)
        self.setFocusProxy(self.editor)

    def text(self) -> str:
        return (
            (self.editor.value or "")
            if isinstance(self.editor, Choice)
            else self.editor.text().strip()
        )

    def set_text(self, text: str) -> None:
        (self.editor.select if isinstance(self.editor, Choice) else self.editor.setText)(text)


def display_name(attribute: Attribute) -> str:
    setup = attribute.setup
    title = say(attribute.title)
    return (
        f"{title}, {tr('years') if setup.unit == 'years' else setup.unit}" if setup.unit else title
    )


class PatientForm(QWidget):
    changed = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.fields: dict[str, Field] = {}
        self.titles: dict[str, str] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 4, 0)
        self._grid.setVerticalSpacing(8)
        self._grid.setColumnMinimumWidth(1, 170)
        self._grid.setColumnStretch(0, 1)
        people = model.population
        ages = f"{people.youngest:.0f} – {people.oldest:.0f}"
        age = self._add(
            age_field(model),
            f"{say(AGE_TITLE)}, {tr('years')}",
            Field(None, False),
            ages if model.exam_age else tr("optional"),
        )
        self.setFocusProxy(age)
        for attribute in form_order(model):
            usual = tr(
                "usually {low:.3g} – {high:.3g}", low=attribute.usual[0], high=attribute.usual[1]
            )
            self._add(
                attribute.setup.name,
                display_name(attribute),
                Field(attribute),
                usual if attribute.usual[1] < 1000 else "",
            )

    def entries(self) -> dict[str, str]:
        return {name: field.text() for name, field in self.fields.items()}

    def fill(self, entries: Mapping[str, str]) -> None:
        self.blockSignals(True)
        for name, field in self.fields.items():
            field.set_text(entries.get(name, ""))
        self.blockSignals(False)
        self.changed.emit()

    def still_blank(self) -> list[str]:
        return [
            self.titles[name]
            for name, text in self.entries().items()
            if not text and name != CURRENT_AGE
        ]

    def blame(self, names: set[str]) -> None:
        for name, field in self.fields.items():
            if isinstance(field.editor, QLineEdit):
                mark_wrong(field.editor, name in names)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _add(self, name: str, title: str, field: Field, hint: str) -> Field:
        self.fields[name], self.titles[name] = field, title
        line = self._grid.rowCount()
        self._grid.addWidget(label(title), line, 0)
        self._grid.addWidget(field, line, 1)
        field.editor.setAccessibleName(title)
        if isinstance(field.editor, QLineEdit):
            field.editor.setPlaceholderText(hint)
            tip(field.editor, hint)
        field.changed.connect(self.changed)
        return field

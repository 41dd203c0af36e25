"""The one-patient form, built from a model. It starts blank, never clamps and stores nothing."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from psobp_desktop.predict.field import Field, field_title
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import label, mark_wrong, tip
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.checks import AGE_TITLE
from psobp_engine.model.earlier_pressures import EARLIER_FIELDS
from psobp_engine.model.intake import CURRENT_AGE, age_field, form_order
from psobp_engine.model.model import Model

_TITLE_COLUMN = 0
_FIELD_COLUMN = 1
_TOO_LARGE_TO_HINT = 1000  # to three digits, it would be shown as 1e+03


class PatientForm(QWidget):
    changed = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.fields: dict[str, Field] = {}
        self._titles: dict[str, str] = {}
        self._labels: dict[str, QWidget] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 4, 0)
        self._grid.setVerticalSpacing(8)
        self._grid.setColumnMinimumWidth(_FIELD_COLUMN, 170)
        self._grid.setColumnStretch(_TITLE_COLUMN, 1)

        age = Field(may_be_unknown=False)
        age_title = f"{say(AGE_TITLE)}, {tr('years')}"
        self._add(age_field(model), age, title=age_title, hint=_age_hint(model))
        self.setFocusProxy(age)
        for attribute in form_order(model):
            field = Field(attribute.options)
            self._add(attribute.name, field, title=field_title(attribute), hint=_hint(attribute))
        if model.history:
            self._add_earlier_pressures()

    def entries(self) -> dict[str, str]:
        """The text of each field, by the name under which the engine reads it."""
        return {name: field.text() for name, field in self.fields.items()}

    def titled_entries(self) -> dict[str, str]:
        """The fields that are filled in, as a person would read them out."""
        filled = {name: field for name, field in self.fields.items() if field.text()}
        return {self._titles[name]: field.shown_text() for name, field in filled.items()}

    def fill(self, entries: Mapping[str, str]) -> None:
        """Fields that `entries` does not name are cleared. `changed` fires once."""
        with QSignalBlocker(self):
            for name, field in self.fields.items():
                field.set_text(entries.get(name, ""))
        self.changed.emit()

    def blank_titles(self) -> list[str]:
        """The fields that must still be filled in. An age that is no attribute is optional."""
        blank = [name for name, text in self.entries().items() if not text]
        return [self._titles[name] for name in blank if name not in (CURRENT_AGE, *EARLIER_FIELDS)]

    def mark_as_wrong(self, names: set[str]) -> None:
        """Mark these fields, and no others. One that is still blank is not wrong yet."""
        for name, field in self.fields.items():
            if isinstance(field.editor, QLineEdit):
                mark_wrong(field.editor, name in names and field.text() != "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _add_earlier_pressures(self) -> None:
        """One line at first, and another as each is filled in."""
        for number, name in enumerate(EARLIER_FIELDS, start=1):
            title = tr("Pressure {n} {n:visit|visits} ago", n=number)
            self._add(name, Field(may_be_unknown=False), title, hint=tr("optional, as 128/82"))
        self.changed.connect(self._show_earlier_lines)
        self._show_earlier_lines()

    def _show_earlier_lines(self) -> None:
        filled = [at for at, name in enumerate(EARLIER_FIELDS) if self.fields[name].text()]
        first_blank = max(filled, default=-1) + 1
        for at, name in enumerate(EARLIER_FIELDS):
            self.fields[name].setVisible(at <= first_blank)
            self._labels[name].setVisible(at <= first_blank)

    def _add(self, name: str, field: Field, title: str, hint: str) -> None:
        if title in self._titles.values():  # two columns with one meaning
            title = f"{title} ({name})"
        self.fields[name] = field
        self._titles[name] = title
        line = self._grid.rowCount()
        self._labels[name] = label(title)
        self._grid.addWidget(self._labels[name], line, _TITLE_COLUMN)
        self._grid.addWidget(field, line, _FIELD_COLUMN)
        field.editor.setAccessibleName(title)
        if isinstance(field.editor, QLineEdit):
            field.editor.setPlaceholderText(hint)
            tip(field.editor, hint)
        field.changed.connect(self.changed)


def _age_hint(model: Model) -> str:
    if model.exam_age is None:
        return tr("optional")
    return f"{model.population.youngest:.0f} – {model.population.oldest:.0f}"


def _hint(attribute: Attribute) -> str:
    low, high = attribute.usual
    if high >= _TOO_LARGE_TO_HINT:
        return ""
    return tr("usually {low:.3g} – {high:.3g}", low=low, high=high)

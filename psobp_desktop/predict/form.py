"""The one-patient form, built from a model. It starts blank, never clamps and stores nothing."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from psobp_desktop.predict.bmi_entry import BmiEntry
from psobp_desktop.predict.field import Field
from psobp_desktop.predict.form_line import TITLE_COLUMN, FormLine
from psobp_desktop.runtime.language import say, tr
from psobp_engine.model import eligibility
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.body_size import HEIGHT, WEIGHT, is_bmi
from psobp_engine.model.checks import AGE_TITLE, age_span
from psobp_engine.model.earlier_pressures import EARLIER_FIELDS
from psobp_engine.model.form_intake import CURRENT_AGE, age_field, form_order
from psobp_engine.model.model import Model
from psobp_engine.model.typed_pressures import PRESSURE_FIELDS, pressure_fields

_FIELD_WIDTH = 250  # pixels: a range as a hint, a unit and "Unknown"
_OPTIONAL_FIELDS = {CURRENT_AGE, eligibility.DIAGNOSED_FIELD, *PRESSURE_FIELDS, *EARLIER_FIELDS}


class PatientForm(QWidget):
    changed = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.fields: dict[str, Field] = {}  # those that the engine reads
        self.lines: list[FormLine] = []
        self._line_of: dict[str, FormLine] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 4, 0)
        self._grid.setVerticalSpacing(6)
        self._grid.setColumnStretch(TITLE_COLUMN, 1)

        age = FormLine(say(AGE_TITLE), Field(may_be_unknown=False), "years")
        self._add(age_field(model), age, [_age_hint(model)])
        self.setFocusProxy(age.field)
        self._add_attributes(form_order(model))
        for name, title in pressure_fields(model).items():
            line = FormLine(say(title), Field(may_be_unknown=False), "mmHg")
            self._add(name, line, [tr("optional")])
        self._add_eligibility(model)
        if model.history:
            self._add_earlier_pressures()

    def entries(self) -> dict[str, str]:
        """The text of each field, by the name under which the engine reads it."""
        return {name: field.text() for name, field in self.fields.items()}

    def titled_entries(self) -> dict[str, str]:
        """The fields that are filled in, as a person would read them out."""
        return {line.title: line.read_out() for line in self.lines if line.field.text()}

    def fill(self, entries: Mapping[str, str]) -> None:
        """Fields that `entries` does not name are cleared. `changed` fires once."""
        with QSignalBlocker(self):
            for line in self.lines:
                line.field.set_text("")
            for name, field in self.fields.items():
                if name in entries:
                    field.set_text(entries[name])
        self.changed.emit()

    def blank_titles(self) -> list[str]:
        """The fields that must still be filled in. An age that is no attribute is optional."""
        blank = [name for name, text in self.entries().items() if not text]
        return [self._line_of[name].name for name in blank if name not in _OPTIONAL_FIELDS]

    def mark_as_wrong(self, names: set[str]) -> None:
        """Mark these fields, and no others. One that is still blank is not wrong yet."""
        for name, line in self._line_of.items():
            line.mark_as_wrong(name in names and line.field.text() != "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _add_attributes(self, attributes: list[Attribute]) -> None:
        lines = {each.name: _line_for(each) for each in attributes}
        for attribute in attributes:
            self._add(attribute.name, lines[attribute.name])
            if is_bmi(attribute):
                self._add_sizes(lines[attribute.name], list(lines.values()))

    def _add_sizes(self, bmi: FormLine, own_lines: list[FormLine]) -> None:
        """A height or weight that the model asks for anyway is not asked twice."""
        sizes = []
        extra = []
        for size in (HEIGHT, WEIGHT):
            line = next((each for each in own_lines if _measures(each, size)), None)
            if line is None:
                line = _line_for(size, may_be_unknown=False)
                line.label.setText(tr("{title} (for BMI)", title=line.label.text()))
                self._place(line, size.name)
                extra.append(line)
            sizes.append(line)
        BmiEntry(bmi, height=sizes[0], weight=sizes[1], extra=extra)

    def _add_eligibility(self, model: Model) -> None:
        if eligibility.excludes_diabetes(model):
            line = FormLine(say(eligibility.DIABETES_TITLE), Field(eligibility.ANSWERS))
            self._add(eligibility.DIABETES_FIELD, line)
        if question := eligibility.diagnosis_question(model):
            line = FormLine(say(question), Field(eligibility.ANSWERS, may_be_unknown=False))
            self._add(eligibility.DIAGNOSED_FIELD, line)

    def _add_earlier_pressures(self) -> None:
        """One line at first, and another as each is filled in."""
        for number, name in enumerate(EARLIER_FIELDS, start=1):
            title = tr("Pressure {n} {n:visit|visits} ago", n=number)
            line = FormLine(title, Field(may_be_unknown=False), "mmHg")
            self._add(name, line, [tr("optional, as 128/82")])
        self.changed.connect(self._show_earlier_lines)
        self._show_earlier_lines()

    def _show_earlier_lines(self) -> None:
        filled = [at for at, name in enumerate(EARLIER_FIELDS) if self.fields[name].text()]
        first_blank = max(filled, default=-1) + 1
        for at, name in enumerate(EARLIER_FIELDS):
            self._line_of[name].set_visible(at <= first_blank)

    def _add(self, name: str, line: FormLine, hints: Sequence[str] = ()) -> None:
        self.fields[name] = line.field
        self._line_of[name] = line
        self._place(line, name, hints)

    def _place(self, line: FormLine, name: str, hints: Sequence[str] = ()) -> None:
        if any(line.title == other.title for other in self.lines):  # two columns with one meaning
            line.name = f"{line.name} ({name})"
            line.title = f"{line.title} ({name})"
            line.label.setText(line.title)
        self.lines.append(line)
        line.field.setFixedWidth(_FIELD_WIDTH)
        line.add_to(self._grid, hints)
        line.field.changed.connect(self.changed)


def _line_for(attribute: Attribute, may_be_unknown: bool = True) -> FormLine:
    field = Field(attribute.options, may_be_unknown, attribute.known_units)
    return FormLine(say(attribute.title), field, attribute.unit, attribute)


def _measures(line: FormLine, size: Attribute) -> bool:
    attribute = line.attribute
    return attribute is not None and attribute.meaning is size.meaning and attribute.unit != ""


def _age_hint(model: Model) -> str:
    if model.exam_age is None:
        return tr("optional")
    youngest, oldest = age_span(model)
    return f"{youngest} – {oldest}"

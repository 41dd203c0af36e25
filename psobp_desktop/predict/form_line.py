"""One line of the patient's form: a title, a field, and what must be said of its number."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QLineEdit

from psobp_desktop.predict.field import Field, with_unit
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import label, mark_wrong
from psobp_engine.model.attribute import Attribute
from psobp_engine.tables.cells import fold
from psobp_engine.tables.values.numbers import take_cell_apart
from psobp_engine.tables.values.quantities import conversion_into

TITLE_COLUMN = 0
FIELD_COLUMN = 1
_NEEDS_NO_DECIMALS = 100  # it has three digits already


class FormLine:
    def __init__(
        self, name: str, field: Field, unit: str = "", attribute: Attribute | None = None
    ) -> None:
        """With an `attribute`, the line converts its number and marks an unusual one."""
        self.name = name
        self.title = with_unit(name, unit)
        self.field = field
        self.attribute = attribute
        # A list beside the field names the unit, which may change.
        self.label = label(name if field.unit else self.title)
        self.note = label(style="caution")
        self.note.hide()
        field.changed.connect(self._refresh)

    def add_to(self, grid: QGridLayout, hints: Sequence[str] = ()) -> None:
        line = grid.rowCount()
        grid.addWidget(self.label, line, TITLE_COLUMN)
        grid.addWidget(self.field, line, FIELD_COLUMN)
        grid.addWidget(self.note, line + 1, FIELD_COLUMN)
        self.field.describe(self.title, hints)
        self._refresh()

    def set_visible(self, is_visible: bool) -> None:
        self.label.setVisible(is_visible)
        self.field.setVisible(is_visible)
        self.note.setVisible(is_visible and self.note.text() != "")

    def mark_as_wrong(self, is_wrong: bool) -> None:
        """An error takes the place of the gentler mark."""
        if isinstance(self.field.editor, QLineEdit):
            mark_wrong(self.field.editor, is_wrong)
            self.note.setVisible(self.note.text() != "" and not is_wrong)

    def read_out(self) -> str:
        """The entry in the title's unit, with what was typed and whether it is unusual."""
        text = self.field.shown_text()
        value = self._value()
        if self.attribute is None or value is None:
            return text
        written = take_cell_apart(fold(text))
        if written and written.unit not in ("", self.attribute.unit):
            text = tr("{value:.4g} (entered as {text})", value=value, text=text)
        lowest, highest = self.attribute.accepted
        is_accepted = lowest <= value <= highest
        # A value that is not accepted is an error, which the answer itself names.
        if is_accepted and self.attribute.is_unusual(value):
            return tr("{text} (outside the usual range)", text=text)
        return text

    def _value(self) -> float | None:
        if self.attribute is None or self.attribute.options:
            return None
        return self.attribute.typed_value(self.field.text())

    def _refresh(self) -> None:
        attribute = self.attribute
        if attribute is None or attribute.options:
            return
        span = _usual_span(attribute, self.field.unit.value if self.field.unit else "")
        self.field.describe(self.title, [tr("usually {span}", span=span), span])
        value = self._value()
        is_unusual = value is not None and attribute.is_unusual(value)
        note = tr("Outside the usual {span}. Please check.", span=span) if is_unusual else ""
        self.note.setText(note)
        self.note.setVisible(is_unusual)
        self.field.editor.setAccessibleDescription(note)


def _usual_span(attribute: Attribute, unit: str) -> str:
    """In the unit that is chosen beside the field."""
    size = conversion_into(attribute.setup.but(unit=attribute.unit), unit) or 1.0
    low, high = (end / size for end in attribute.usual)
    return f"{_short(low)}–{_short(high)}"


def _short(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= _NEEDS_NO_DECIMALS else f"{value:.3g}"

"""Fill in a BMI from the height and weight, unless it has been typed."""

from PySide6.QtCore import QObject

from psobp_desktop.predict.form_line import FormLine
from psobp_engine.model.body_size import typed_size


class BmiEntry(QObject):
    def __init__(
        self, bmi: FormLine, height: FormLine, weight: FormLine, extra: list[FormLine]
    ) -> None:
        """`extra` are the lines that serve only this, and so go once a BMI is typed."""
        super().__init__(bmi.field)
        self._bmi = bmi
        self._height = height
        self._weight = weight
        self._extra = extra
        self._computed = ""
        height.field.changed.connect(self._compute)
        weight.field.changed.connect(self._compute)
        bmi.field.changed.connect(self._show_extra_lines)

    def _is_typed(self) -> bool:
        return self._bmi.field.text() not in ("", self._computed)

    def _compute(self) -> None:
        if self._is_typed():
            return
        metres = _size(self._height)
        kilograms = _size(self._weight)
        self._computed = f"{kilograms / metres**2:.1f}" if metres and kilograms else ""
        self._bmi.field.set_text(self._computed)

    def _show_extra_lines(self) -> None:
        is_typed = self._is_typed()
        if is_typed:
            self._computed = ""
        for line in self._extra:
            if is_typed:
                line.field.set_text("")
            line.set_visible(not is_typed)


def _size(line: FormLine) -> float | None:
    return typed_size(line.attribute, line.field.text()) if line.attribute else None

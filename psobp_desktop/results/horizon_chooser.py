"""The time at which risks are judged: one of the model's, or any that the data support."""

import math

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import label, row
from psobp_engine.cohort.horizons import KnownTimes
from psobp_engine.model.model import Model
from psobp_engine.validation.held_out import HeldOut

_LETTERS = 4
_TENTHS = 10  # the supported range is told in tenths of a year


class HorizonChooser(QWidget):
    changed = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.value: float | None = None  # None where forecasts are ages
        self._held: HeldOut | None = None
        self._offered: list[float] = []
        self._known: KnownTimes | None = None
        self._title = label(wrap=False)
        self.box = QComboBox(editable=True, minimumContentsLength=_LETTERS)
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.box.setCompleter(None)  # type: ignore[arg-type]  # it would turn 1 into 10
        self.setLayout(row(self._title, self.box))
        self.box.activated.connect(self._take_text)
        if field := self.box.lineEdit():
            field.editingFinished.connect(self._take_text)

    def offer(self, model: Model, held: HeldOut | None) -> None:
        """The time that was chosen stays, if these rows support it."""
        if held is self._held:
            return
        self._held = held
        scoring = held.scoring if held else None
        self._offered = sorted(scoring.horizons[: scoring.reported]) if scoring else []
        self._known = held.known_horizons() if held else None
        if self.value is None or not self._supports(self.value):
            self.value = scoring.horizon if scoring else None
        title = tr("Risk within, years") if model.horizons else tr("Risk by age")
        self._title.setText(title)
        self.box.setAccessibleName(title)
        self.box.clear()
        self.box.addItems([f"{time:g}" for time in self._offered])
        self._show_value()

    def _supports(self, time: float) -> bool:
        if time in self._offered:
            return True
        return self._known is not None and time > 0 and bool(self._known.holds(time))

    def _show_value(self) -> None:
        text = "" if self.value is None else f"{self.value:g}"
        self.box.setCurrentIndex(self.box.findText(text))
        self.box.setEditText(text)

    def _take_text(self) -> None:
        if self.value is None:
            return
        time = self._typed_time()
        if not self._supports(time):
            self._show_value()
            self.refused.emit(self._what_is_supported())
        elif time != self.value:
            self.value = time
            self.changed.emit()

    def _typed_time(self) -> float:
        """NaN for what is no number."""
        text = self.box.currentText().strip().replace(",", ".")
        for time in self._offered:
            if text == f"{time:g}":
                return time
        try:
            return float(text)
        except ValueError:
            return math.nan

    def _what_is_supported(self) -> str:
        if self._known is None:
            return tr("These results hold only the times in the list. Train again to type others.")
        return tr(
            "These data can judge risks from {shortest:g} to {longest:g} years. Type a number "
            "between them.",
            shortest=math.ceil(_TENTHS * self._known.shortest) / _TENTHS,
            longest=math.floor(_TENTHS * self._known.longest) / _TENTHS,
        )

"""One number's histogram, with cuts that can be dragged or typed."""

from PySide6.QtWidgets import QLineEdit, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import button, column, disable_unless, label, row
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import faded
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.editing.browsing import histogram
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.values.numbers import typed_number
from psobp_engine.tables.values.vocabulary import title_for

_MOST_DRAWN_CUTS = 60  # more lines would be too close to drag; the rest can still be typed
_MOST_LABELLED_CUTS = 7  # more labels would run into each other
_CUT_FORMAT = ".6g"  # a dragged cut is rounded to what the field shows

_SEPARATORS = (", ", "；", ";")  # a comma with no space after it is part of a number


class CutEditor(QWidget):
    """Cuts that the user changes go into the settings, in place of the automatic ones."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._attribute_name = ""
        self._points: list[float] = []
        self.plot = Plot("", "", "")
        self.plot.say_when_empty(tr("The values of the selected attribute will appear here."))
        self.plot.setMouseEnabled(x=False, y=False)
        self.typed = QLineEdit()
        self.typed.editingFinished.connect(self._take_typed)
        self.automatic = button(tr("Automatic"), lambda: self._set_cuts(None), style="link")
        self.automatic.hide()
        entry = row(label(tr("Cuts"), wrap=False), self.typed, self.automatic)
        self.setLayout(column(self.plot, entry, spacing=4))

    def show_attribute(
        self, setup: ColumnSetup, values: Floats, points: tuple[float, ...] | None
    ) -> None:
        """`points` are the cuts, or None for a category."""
        self._attribute_name = setup.name
        self._points = list(points or ())
        is_number = points is not None
        self._draw_histogram(setup, values, is_number)
        self._draw_cuts()
        self.typed.setText("; ".join(format(point, _CUT_FORMAT) for point in self._points))
        disable_unless(self.typed, is_number, tr("A category needs no cuts."))
        self.automatic.setVisible(setup.name in self._document.settings.cuts)

    @property
    def _drawn_count(self) -> int:
        return min(len(self._points), _MOST_DRAWN_CUTS)

    def _draw_histogram(self, setup: ColumnSetup, values: Floats, is_number: bool) -> None:
        name = say(title_for(setup))
        title = tr("{name}: drag a cut to move it", name=name) if is_number else name
        edges, counts = histogram(values, len(setup.levels))
        self.plot.remove()
        self.plot.name_axes(title, setup.unit, tr("Rows"))
        self.plot.name_ticks("bottom", setup.levels or None)
        colour = faded(self.plot.colours.accent, 0.6)
        self.plot.bars("bars", colour, x0=edges[:-1], x1=edges[1:], height=counts)

    def _draw_cuts(self) -> None:
        caption = "{value:.4g}" if len(self._points) <= _MOST_LABELLED_CUTS else ""
        for position in range(self._drawn_count):
            line = _line_key(position)
            self.plot.mark(line, self._points[position], caption, moved=self._take_dragged)

    def _take_dragged(self) -> None:
        points = list(self._points)
        for position in range(self._drawn_count):
            line = self.plot.item(_line_key(position))
            points[position] = float(format(line.value(), _CUT_FORMAT))
        self._set_cuts(points)

    def _take_typed(self) -> None:
        if not self.typed.isModified():
            return
        self.typed.setModified(False)
        try:
            self._set_cuts(_typed_points(self.typed.text()))
        except Refusal as refusal:
            self._document.refuse(refusal.message)

    def _set_cuts(self, points: list[float] | None) -> None:
        """None brings the automatic cuts back."""
        settings = self._document.settings
        cuts = dict(settings.cuts)
        cuts.pop(self._attribute_name, None)
        if points is not None:
            cuts[self._attribute_name] = tuple(sorted(points))
        self._document.set_settings(settings.but(cuts=cuts))


def _line_key(position: int) -> str:
    return f"cut{position}"


def _typed_points(text: str) -> list[float]:
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    return [typed_number(part) for part in text.split()]

"""One number's histogram, with cuts that can be dragged or typed."""

from PySide6.QtWidgets import QLineEdit, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import button, column, disable_unless, label, row
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import faded
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.editing.browsing import histogram
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.values.numbers import typed_number

_DRAWN = 60


class CutEditor(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._name, self._points = document, "", list[float]()
        self.plot, self.typed = Plot("", "", ""), QLineEdit()
        self.plot.setMouseEnabled(False, False)
        self.automatic = button(tr("Automatic"), lambda: self._set(None), style="link")
        self.setLayout(
            column(
                self.plot, row(label(tr("Cuts"), wrap=False), self.typed, self.automatic), spacing=4
            )
        )
        self.typed.editingFinished.connect(self._take_typed)

    def show_attribute(
        self, setup: ColumnSetup, values: Floats, points: tuple[float, ...] | None
    ) -> None:
        self._name, self._points = setup.name, list(points or ())
        edges, counts = histogram(values, len(setup.levels))
        title = (
            setup.title if points is None else tr("{name}: drag a cut to move it", name=setup.title)
        )
        self.plot.remove()
        self.plot.name_axes(title, setup.unit, tr("Rows"))
        self.plot.name_ticks("bottom", setup.levels or None)
        self.plot.bars(
            "bars", faded(self.plot.colours.accent, 0.6), x0=edges[:-1], x1=edges[1:], height=counts
        )
        # From the right, so that no line is drawn over its neighbour's label.
        for at, point in reversed(list(enumerate(self._points[:_DRAWN]))):
            self.plot.mark(
                f"cut{at}",
                point,
                "{value:.4g}" * (len(self._points) < 8),
                self._dragged,
                0.94 - 0.12 * (at % 3),
            )
        self.typed.setText("; ".join(f"{point:.6g}" for point in self._points))
        disable_unless(self.typed, points is not None, tr("A category needs no cuts."))
        self.automatic.setVisible(setup.name in self._document.settings.cuts)

    def _dragged(self) -> None:
        drawn = [
            float(f"{self.plot.item(f'cut{at}').value():.6g}")
            for at in range(len(self._points[:_DRAWN]))
        ]
        self._set(drawn + self._points[_DRAWN:])

    def _take_typed(self) -> None:
        if self.typed.isModified():
            self.typed.setModified(False)
            try:
                self._set(
                    [
                        typed_number(part)
                        for part in self.typed.text()
                        .replace(", ", ";")
                        .replace("；", ";")
                        .replace(";", " ")
                        .split()
                    ]
                )
            except Refusal as refusal:
                self._document.refuse(refusal.message)

    def _set(self, points: list[float] | None) -> None:
        settings = self._document.settings
        cuts = {name: each for name, each in settings.cuts.items() if name != self._name}
        self._document.set_settings(
            settings.but(
                cuts=cuts if points is None else cuts | {self._name: tuple(sorted(points))}
            )
        )

"""Draws a `Tabulation`, no larger than its content."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy

from psobp_desktop.runtime.language import say
from psobp_desktop.widgets.listing import ROW_HEIGHT, Listing
from psobp_engine.reports.parts import Tabulation

_FIGURE_START = re.compile(r"[-−+<>≤≥ ]*\d")

# In pixels.
_CELL_PADDING = 22
_WIDEST_COLUMN = 380  # a longer text wraps
_NARROWEST_WRAPPED = 170


class TabulationView(Listing):
    def __init__(self, tabulation: Tabulation) -> None:
        super().__init__(pads_decimals=False)
        headings = [say(heading) for heading in tabulation.headings]
        rows = [[say(cell) for cell in row] for row in tabulation.rows]
        columns = [[row[at] for row in rows] for at in range(len(headings))]
        numeric = [at for at, cells in enumerate(columns) if at > 0 and _are_figures(cells)]
        self.setAccessibleName(say(tabulation.title))
        self.setWordWrap(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.show_rows(headings, rows, numeric)
        self.horizontalHeader().setStretchLastSection(False)
        self.verticalHeader().setMinimumSectionSize(ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self._widths = [
            self._width_of([heading, *cells])
            for heading, cells in zip(headings, columns, strict=True)
        ]
        self._fit(sum(self._widths))

    def sizeHint(self) -> QSize:
        return QSize(sum(self._widths) + 2 * self.frameWidth(), self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit(self.width() - 2 * self.frameWidth())

    def _width_of(self, texts: Iterable[str]) -> int:
        widest = max(map(self.fontMetrics().horizontalAdvance, texts))
        return min(widest + _CELL_PADDING, _WIDEST_COLUMN)

    def _fit(self, room: int) -> None:
        """Where room is short the rows' names wrap, and only then does the table scroll."""
        first, *others = self._widths
        first = min(first, max(room - sum(others), _NARROWEST_WRAPPED))
        for at, width in enumerate([first, *others]):
            self.setColumnWidth(at, width)
        self.resizeRowsToContents()
        height = self.horizontalHeader().sizeHint().height() + self.verticalHeader().length()
        if first + sum(others) > room:
            height += self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(height + 2 * self.frameWidth())


def _are_figures(cells: list[str]) -> bool:
    """Whether most cells that hold anything start with a number."""
    filled = [cell for cell in cells if any(letter.isalnum() for letter in cell)]
    figures = [cell for cell in filled if _FIGURE_START.match(cell)]
    return 2 * len(figures) >= len(filled)

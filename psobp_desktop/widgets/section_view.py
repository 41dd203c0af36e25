"""Draws any `Section` of evidence."""

import math
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from psobp_desktop.runtime.language import is_chinese, say
from psobp_desktop.widgets.basics import STRETCH, clear, column, holder, label, row
from psobp_desktop.widgets.chart_view import ChartView
from psobp_desktop.widgets.flow_view import FlowView
from psobp_desktop.widgets.tabulation_view import TabulationView
from psobp_engine.reports.parts import Chart, FlowDiagram, Paragraph, Section, Tabulation, Wording

# In pixels.
_NARROWEST_CHART = 350  # its titles then fit
_WIDEST_CHART = 720
_PART_SPACING = 12
_TITLE_SPACING = 4


class ChartGrid(QWidget):
    """Charts side by side, on as many lines as the width needs."""

    def __init__(self, charts: list[ChartView]) -> None:
        super().__init__()
        self._charts = charts
        self._columns = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setMaximumWidth(_WIDEST_CHART * len(charts))
        self._arrange(columns=1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = max(self.width() // _NARROWEST_CHART, 1)
        lines = math.ceil(len(self._charts) / fitting)
        self._arrange(columns=math.ceil(len(self._charts) / lines))

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        for at in range(self._columns):
            self._grid.setColumnStretch(at, 0)
        self._columns = columns
        for position, chart in enumerate(self._charts):
            line, at = divmod(position, columns)
            self._grid.removeWidget(chart)
            self._grid.addWidget(chart, line, at)
            self._grid.setColumnStretch(at, 1)


class SectionView(QWidget):
    """As tall as its content, so it belongs in an area that scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self.charts: list[ChartView] = []
        self.tables: list[TabulationView] = []
        self.texts: list[str] = []  # of the paragraphs
        self._parts = column(spacing=_PART_SPACING)
        self.setLayout(column(self._parts, STRETCH, spacing=0))

    def show_section(self, section: Section | None) -> None:
        """Replace what is shown. The section's title is left to a tab or a dialog."""
        clear(self._parts)
        self.charts = []
        self.tables = []
        self.texts = []
        parts = section.parts if section else ()
        for _, alike in groupby(parts, key=type):
            charts = []
            for part in alike:
                if isinstance(part, Chart):
                    charts.append(ChartView(part))
                else:
                    self._parts.addWidget(self._view_of(part))
            if charts:
                self.charts.extend(charts)
                self._parts.addWidget(ChartGrid(charts))

    def _view_of(self, part: Paragraph | Tabulation | FlowDiagram) -> QWidget:
        if isinstance(part, Paragraph):
            space = "" if is_chinese() else " "
            self.texts.append(space.join(map(say, part.sentences)))
            return _selectable(self.texts[-1])
        if isinstance(part, FlowDiagram):
            return _titled(part.title, FlowView(part))
        self.tables.append(TabulationView(part))
        return _titled(part.title, self.tables[-1], part.note)


def _selectable(text: str, style: str = "") -> QLabel:
    words = label(text, style)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return words


def _titled(title: Wording, view: QWidget, note: Wording = "") -> QWidget:
    line = row(view)
    line.addStretch()
    box = column(spacing=_TITLE_SPACING)
    if title:
        box.addWidget(label(say(title), "heading"))
    box.addLayout(line)
    if note:
        box.addWidget(_selectable(say(note), "muted"))
    return holder(box)

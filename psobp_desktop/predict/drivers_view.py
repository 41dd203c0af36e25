"""The attributes that move a patient's risk the most."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from psobp_desktop.runtime.language import say
from psobp_desktop.widgets.basics import STRETCH, column, label
from psobp_engine.model.answer import Answer
from psobp_engine.model.risk_drivers import MOST_DRIVERS


class _DriverLine(NamedTuple):
    title: QLabel
    move: QLabel


class DriversView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title = label(style="muted")
        self._lines = [_DriverLine(label(), label(wrap=False)) for _ in range(MOST_DRIVERS)]
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for number, line in enumerate(self._lines):
            grid.addWidget(line.title, number, 0)
            grid.addWidget(line.move, number, 1, Qt.AlignmentFlag.AlignRight)
        self.setLayout(column(self._title, grid, STRETCH, spacing=4))
        self.setFixedWidth(220)

    def show_answer(self, answer: Answer) -> None:
        self.setVisible(bool(answer.drivers))
        self._title.setText(say(answer.drivers_title or ""))
        for line, driver in zip(self._lines, answer.drivers, strict=False):
            line.title.setText(say(driver.title))
            line.move.setText(driver.move)
        for spare_line in self._lines[len(answer.drivers) :]:
            spare_line.title.clear()
            spare_line.move.clear()

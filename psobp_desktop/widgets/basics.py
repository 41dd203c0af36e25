"""Small builders. Text given to them is always shown as text, never as markup."""

import html
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

STRETCH = None
_Box = TypeVar("_Box", bound=QBoxLayout)
_Widget = TypeVar("_Widget", bound=QWidget)


class Grow(NamedTuple):
    """A part of a row or column that takes the spare room."""

    part: QWidget | QLayout
    share: int = 1


_Part = QWidget | QLayout | Grow | None


def styled(widget: _Widget, style: str) -> _Widget:
    """`style` is a name in the theme's style sheet."""
    widget.setObjectName(style)
    return widget


def label(text: str = "", style: str = "", wrap: bool = True) -> QLabel:
    return styled(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), style)


def tooltip(text: str) -> str:
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(tooltip(text))


def button(text: str, clicked: Callable[[], object] | None = None, style: str = "") -> QPushButton:
    made = styled(QPushButton(text.replace("&", "&&"), autoDefault=False), style)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def disable_unless(widget: QWidget, enabled: object, why_not: str) -> None:
    widget.setEnabled(bool(enabled))
    tip(widget, "" if enabled else why_not)


def action(owner: QWidget, text: str, triggered: Callable[[], object], keys: str = "") -> QAction:
    made = QAction(text, owner)
    made.setShortcut(QKeySequence(keys))
    made.triggered.connect(lambda: triggered())
    owner.addAction(made)
    return made


def mark_wrong(field: QLineEdit, wrong: bool) -> None:
    if bool(field.property("wrong")) != wrong:
        field.setProperty("wrong", wrong)
        field.style().polish(field)


def _fill(box: _Box, parts: tuple[_Part, ...], margin: int, spacing: int) -> _Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for each in parts:
        part, share = each if isinstance(each, Grow) else (each, 0)
        if isinstance(part, QWidget):
            box.addWidget(part, share)
        elif part is None:
            box.addStretch(1)
        else:
            box.addLayout(part, share)
    return box


def row(*parts: _Part, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, margin, spacing)


def column(*parts: _Part, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, margin, spacing)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(layout: QLayout, margin: int = 12) -> QFrame:
    frame = styled(QFrame(), "card")
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def scrolled(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    inner = holder(layout)
    inner.setObjectName("scrolled")
    area.setWidget(inner)
    area.viewport().setAutoFillBackground(False)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


class Choice(QComboBox):
    """A combo box of values. `activated` fires for the user's choices only."""

    def __init__(self, options: Mapping[Any, str] | None = None, letters: int = 8) -> None:
        super().__init__(minimumContentsLength=letters, maxVisibleItems=20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._values: list[Any] = []
        self.offer(options or {})

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def offer(self, options: Mapping[Any, str]) -> None:
        """The present value stays chosen if it is still offered."""
        if list(options) == self._values and list(options.values()) == [
            self.itemText(k) for k in range(self.count())
        ]:
            return
        before, had_one, self._values = self.value, self.currentIndex() >= 0, []
        self.clear()
        self._values = list(options)
        self.addItems(list(options.values()))
        self.view().setMinimumWidth(
            min(self.view().sizeHintForColumn(0) + 30, 600) if options else 0
        )
        if had_one and before in self._values:
            self.select(before)

    def select(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)

    def choose(self, value: Any) -> None:
        """Select as the user would."""
        self.select(value)
        self.activated.emit(self.currentIndex())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change what it passes over

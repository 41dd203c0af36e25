"""Small builders. Text given to them is always shown as text, never as markup."""

import html
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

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

from psobp_desktop.widgets.icons import icon
from psobp_desktop.widgets.theme import colours

STRETCH = None  # as a part of a row or column: empty room that grows

_NO_SELECTION = -1  # Qt's index for it
_CHOICES_SHOWN = 20  # more would run off a small screen
_POPUP_PADDING = 30  # pixels for the scroll bar and the margins
_WIDEST_POPUP = 600  # pixels; a longer text is cut short


class Grow(NamedTuple):
    """A part of a row or column that takes the spare room."""

    part: QWidget | QLayout
    share: int = 1


_Part = QWidget | QLayout | Grow | None


def styled[Widget: QWidget](widget: Widget, style: str) -> Widget:
    """`style` is a name in the theme's style sheet."""
    widget.setObjectName(style)
    return widget


def label(text: str = "", style: str = "", wrap: bool = True) -> QLabel:
    return styled(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), style)


def tooltip(text: str) -> str:
    """Markup that shows `text` as it is. Qt would take a header such as <b> for a tag."""
    if not text:
        return ""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"


def tip(widget: QWidget, text: str) -> None:
    """Give the widget a tooltip of plain text."""
    widget.setToolTip(tooltip(text))


def button(
    text: str, clicked: Callable[[], object] | None = None, style: str = "", icon_name: str = ""
) -> QPushButton:
    literal_text = text.replace("&", "&&")  # a single one would mark a shortcut
    new_button = styled(QPushButton(literal_text, autoDefault=False), style)
    if icon_name:
        colour_of_style = {"primary": colours().on_accent, "link": colours().accent}
        new_button.setIcon(icon(icon_name, colour_of_style.get(style, "")))
    if clicked:
        new_button.clicked.connect(lambda: clicked())  # drops Qt's `checked` argument
    return new_button


def disable_unless(widget: QWidget, enabled: object, why_not: str) -> None:
    """A disabled widget says why in its tooltip."""
    widget.setEnabled(bool(enabled))
    tip(widget, "" if enabled else why_not)


def action(owner: QWidget, text: str, triggered: Callable[[], object], keys: str = "") -> QAction:
    """Add an action to a menu, or a shortcut to any other widget."""
    new_action = QAction(text, owner)
    new_action.setShortcut(QKeySequence(keys))
    new_action.triggered.connect(lambda: triggered())  # drops Qt's `checked` argument
    owner.addAction(new_action)
    return new_action


def mark_wrong(field: QLineEdit, wrong: bool) -> None:
    if bool(field.property("wrong")) != wrong:
        field.setProperty("wrong", wrong)
        field.style().polish(field)  # the style sheet does not notice a changed property


def _fill[Box: QBoxLayout](box: Box, parts: tuple[_Part, ...], margin: int, spacing: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for part in parts:
        if part is None:  # STRETCH
            box.addStretch(1)
        elif isinstance(part, Grow):
            _add(box, part.part, share=part.share)
        else:
            _add(box, part, share=0)
    return box


def _add(box: QBoxLayout, part: QWidget | QLayout, share: int) -> None:
    if isinstance(part, QWidget):
        box.addWidget(part, share)
    else:
        box.addLayout(part, share)


def row(*parts: _Part, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, margin, spacing)


def column(*parts: _Part, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, margin, spacing)


def holder(layout: QLayout) -> QWidget:
    """A plain widget around a layout, for places that take only widgets."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(layout: QLayout, margin: int = 12) -> QFrame:
    """A bordered panel around a layout."""
    frame = styled(QFrame(), "card")
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def scrolled(layout: QLayout) -> QScrollArea:
    """An area that scrolls a layout up and down, never sideways."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(styled(holder(layout), "scrolled"))
    area.viewport().setAutoFillBackground(False)
    return area


def clear(layout: QLayout) -> None:
    """Empty a layout, and delete its widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


class Choice(QComboBox):
    """A combo box of values. `activated` fires for the user's choices only."""

    def __init__(self, options: Mapping[Any, str] | None = None, letters: int = 8) -> None:
        super().__init__(minimumContentsLength=letters, maxVisibleItems=_CHOICES_SHOWN)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._values: list[Any] = []
        self.offer(options or {})

    @property
    def value(self) -> Any:
        """None while nothing is selected."""
        return self._values[self.currentIndex()] if self._has_selection() else None

    def offer(self, options: Mapping[Any, str]) -> None:
        """Offer these values under these texts. The present value stays chosen if it is one."""
        if self._already_offers(options):
            return
        had_selection = self._has_selection()
        earlier_value = self.value
        self.clear()
        self._values = list(options)
        self.addItems(list(options.values()))
        self._fit_popup()
        if had_selection and earlier_value in self._values:
            self.select(earlier_value)

    def select(self, value: Any) -> None:
        """Show this value, or nothing if it is not offered. `activated` does not fire."""
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))
        else:
            self.setCurrentIndex(_NO_SELECTION)

    def choose(self, value: Any) -> None:
        """Select as the user would."""
        self.select(value)
        self.activated.emit(self.currentIndex())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change what it passes over

    def _has_selection(self) -> bool:
        return self.currentIndex() != _NO_SELECTION

    def _already_offers(self, options: Mapping[Any, str]) -> bool:
        if list(options) != self._values:
            return False
        texts = [self.itemText(index) for index in range(self.count())]
        return list(options.values()) == texts

    def _fit_popup(self) -> None:
        """The box is narrow, but its list is as wide as the texts need."""
        popup = self.view()
        if self._values:
            popup.setMinimumWidth(min(popup.sizeHintForColumn(0) + _POPUP_PADDING, _WIDEST_POPUP))
        else:
            popup.setMinimumWidth(0)

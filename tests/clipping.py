"""Finds words that a window cuts short, and walks through every screen to look for them."""

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QLineEdit,
    QTabWidget,
    QToolButton,
    QWidget,
)

from psobp_desktop.document.step_name import StepName
from psobp_desktop.widgets.fitting import Overflow

_SLACK = 2  # pixels of padding that may be lost with no harm to the words
_FIELD_PADDING = 16  # a field's border, padding and cursor


def clipped(window):
    """The texts of the visible labels, buttons and placeholders that lack room."""
    texts = []
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and (text := _text(widget)) and not _fits(widget):
            texts.append(text)
    return texts


def scrolls_sideways(window):
    areas = [area for area in window.findChildren(Overflow) if area.isVisible()]
    return any(area.horizontalScrollBar().maximum() > 0 for area in areas)


def screens(app):
    """Show each step and each of its tabs in turn, and yield a name for it."""
    for name in StepName:
        step = app.step(name)
        yield name.value
        for number, tabs in enumerate(step.findChildren(QTabWidget)):
            first = tabs.currentIndex()
            for index in range(tabs.count()):
                if index != first and tabs.isVisible() and tabs.isTabVisible(index):
                    tabs.setCurrentIndex(index)
                    app.settle()
                    yield f"{name.value}-{number}-{index}"
            tabs.setCurrentIndex(first)


def _text(widget):
    if isinstance(widget, QLineEdit):
        return "" if widget.text() else widget.placeholderText()
    if isinstance(widget, QLabel | QAbstractButton) and not isinstance(widget, QToolButton):
        return widget.text()
    return ""


def _fits(widget):
    if widget.geometry().right() > widget.parentWidget().width() + _SLACK:
        return False
    if isinstance(widget, QLineEdit):
        needed = QFontMetrics(widget.font()).horizontalAdvance(widget.placeholderText())
        return needed + _FIELD_PADDING <= widget.width() + _SLACK
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) <= widget.height() + _SLACK
    needed = widget.sizeHint()
    is_wide_enough = needed.width() <= widget.width() + _SLACK
    return is_wide_enough and needed.height() <= widget.height() + _SLACK

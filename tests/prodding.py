"""Random use of whatever controls a screen shows, so that a new screen needs no new test code."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QSlider,
    QTabWidget,
    QWidget,
)

TYPED = ["", "0", "3", "47", "150", "-1", "1,5", "x"]
CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QSlider)


def turn_to_any_tab(screen, rng):
    """Also within the tab that is turned to. Returns the titles, outermost first."""
    shown = [tabs for tabs in screen.findChildren(QTabWidget) if tabs.isVisible()]
    if not shown:
        return []
    tabs = shown[0]
    offered = [at for at in range(tabs.count()) if tabs.isTabVisible(at)]
    tabs.setCurrentIndex(rng.choice(offered))
    QApplication.processEvents()
    return [tabs.tabText(tabs.currentIndex()), *turn_to_any_tab(tabs.currentWidget(), rng)]


def prod(screen, rng):
    """Press, choose, type or slide once."""
    controls = [widget for widget in screen.findChildren(QWidget) if is_usable(widget)]
    if not controls:
        return
    control = rng.choice(controls)
    if isinstance(control, QAbstractButton):
        control.click()
    elif isinstance(control, QLineEdit):
        control.selectAll()
        QTest.keyClick(control, Qt.Key.Key_Delete)
        QTest.keyClicks(control, rng.choice(TYPED))
        QTest.keyClick(control, Qt.Key.Key_Return)
    else:
        QTest.keyClick(control, rng.choice([Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_End]))


def is_usable(widget):
    if not (isinstance(widget, CONTROLS) and widget.isVisible() and widget.isEnabled()):
        return False
    if not isinstance(widget, QAbstractButton):
        return True
    # A menu waits for a hand, and a test must not reach this computer's printers.
    has_menu = hasattr(widget, "menu") and widget.menu() is not None
    return not has_menu and not widget.text().startswith("Print")

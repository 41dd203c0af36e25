"""A tab or fold that is built when it is first needed, so that its step opens sooner."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from psobp_desktop.widgets.basics import column


class LazyPage[Contents: QWidget](QWidget):
    def __init__(self, build: Callable[[], Contents]) -> None:
        super().__init__()
        self._build = build
        self._layout = column()
        self.setLayout(self._layout)

    @cached_property
    def contents(self) -> Contents:
        contents = self._build()
        self._layout.addWidget(contents)
        self._put_in_tab_order(contents)
        return contents

    @property
    def is_built(self) -> bool:
        return self._layout.count() > 0

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def _fill(self) -> None:
        self.contents.show()

    def _put_in_tab_order(self, contents: QWidget) -> None:
        """Qt puts a late widget last. It belongs where this page is."""
        before: QWidget | None = self
        while before and not _takes_tab(before):
            before = before.previousInFocusChain()
            if before is self:
                return
        inside = [each for each in contents.findChildren(QWidget) if _takes_tab(each)]
        stops = [each for each in (before, *inside) if each and each.window() is self.window()]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)


class LatePage[Contents: QWidget](LazyPage[Contents]):
    """One that is on show from the start. It follows a frame later, which halves a long pause."""

    def showEvent(self, event: QShowEvent) -> None:
        pass

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.is_built:
            QTimer.singleShot(0, self, self._fill)


def _takes_tab(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)

"""Fitting a small screen: windows stay on it, and what is too large scrolls or takes two lines."""

from PySide6.QtCore import QEvent, QMargins, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QVBoxLayout, QWidget

# A title bar and borders, generously. A window's own are not known until it has been shown.
FRAME = QMargins(8, 40, 8, 8)


def room_for(window: QWidget) -> QRect:
    """Where a window's contents may lie, with its frame on the screen and clear of a taskbar."""
    return window.screen().availableGeometry().marginsRemoved(FRAME)


def resize_within_screen(window: QWidget, wanted: QSize) -> None:
    window.resize(wanted.boundedTo(room_for(window).size()))


class Overflow(QScrollArea):
    """Gives its contents all its room, and scrolls them only if that is less than they need."""

    def __init__(
        self, contents: QWidget, least_height: int = 0, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        shrinkable = _Shrinkable(least_height)
        layout = QVBoxLayout(shrinkable)
        layout.setContentsMargins(QMargins())
        self.setWidget(shrinkable)
        layout.addWidget(contents)  # last, since Qt restyles all that is inside a widget it moves
        self.viewport().setAutoFillBackground(False)


class _Shrinkable(QWidget):
    def __init__(self, least_height: int) -> None:
        super().__init__()
        self.setObjectName("scrolled")
        self._least_height = least_height

    def heightForWidth(self, width: int) -> int:
        """Around wrapped text, Qt would answer with the preferred height, and scroll needlessly."""
        return self._least_height


class OneOrTwoLines(QWidget):
    """Two parts side by side, or one over the other where they would be squeezed."""

    def __init__(self, first: QWidget, second: QWidget, spacing: int = 8) -> None:
        super().__init__()
        self._parts = (first, second)
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(QMargins())
        self._box.setSpacing(spacing)
        self._box.addWidget(first)
        self._box.addWidget(second, stretch=1)

    def minimumSizeHint(self) -> QSize:
        widest = max(part.minimumSizeHint().width() for part in self._parts)
        return QSize(widest, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            # Later, since a layout that is at work overlooks a change in the height needed.
            QTimer.singleShot(0, self, self._arrange)
        return super().event(event)

    def _arrange(self) -> None:
        needed = sum(part.minimumSizeHint().width() for part in self._parts) + self._box.spacing()
        if needed <= self.width():
            self._box.setDirection(QBoxLayout.Direction.LeftToRight)
        else:
            self._box.setDirection(QBoxLayout.Direction.TopToBottom)

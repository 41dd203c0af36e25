"""Inline messages."""

from collections.abc import Callable, Mapping
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Grow, button, clear, column, label, row, styled
from psobp_engine.runtime.messages import Message

Tone = Literal["info", "warning", "error"]
OUT_OF_DATE = Message("stale", "Out of date: the data have changed since this was run.")


class Notices(QWidget):
    """A stack of messages that takes no room while empty."""

    def __init__(self, margin: int = 0) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._box = column(spacing=4, margin=margin)
        self._last_line = row()
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def clear(self) -> None:
        clear(self._box)
        self.texts = []
        self.hide()

    def add(
        self,
        message: Message | str,
        tone: Tone = "info",
        choices: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        """Add a line. `choices` are links at its end, each with what a click on it does."""
        text = label(say(message))
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        line = row(Grow(text))
        for caption, clicked in (choices or {}).items():
            line.addWidget(button(caption, clicked, style="link"))
        line.setContentsMargins(10, 5, 8, 5)
        frame = styled(QFrame(), tone)
        frame.setLayout(line)
        self._box.addWidget(frame)
        self._last_line = line
        self.texts.append(text.text())
        self.show()

    def add_link(self, caption: str, clicked: Callable[[], object]) -> None:
        """Add a link to the end of the last line."""
        self._last_line.addWidget(button(caption, clicked, style="link"))

    def set(self, messages: list[Message], tone: Tone) -> None:
        """Show just these messages. If they are shown already, nothing flickers."""
        if [say(message) for message in messages] == self.texts:
            return
        self.clear()
        for message in messages:
            self.add(message, tone)

    def refuse(self, message: Message | str) -> None:
        """Show just this error, until the user dismisses it."""
        self.clear()
        self.add(message, "error", {tr("Dismiss"): self.clear})

"""What every step does: it redraws when the document changes, but only while it can be seen."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, button, column, holder, label, row


class StepView(QWidget):
    def __init__(self, document: Document, *signals: SignalInstance) -> None:
        super().__init__()
        self.document, self._outdated = document, True
        for signal in signals:
            signal.connect(self.outdate)

    def refresh(self) -> None:
        raise NotImplementedError

    def outdate(self) -> None:
        self._outdated = not self.isVisible()
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._outdated:
            self._outdated = False
            self.refresh()

    def no_model_yet(self) -> QWidget:
        go = button(
            tr("Go to Training"), lambda: self.document.step_wanted.emit("training"), "primary"
        )
        text = label(tr("There is no model yet."), "large", wrap=False)
        return holder(
            column(
                STRETCH, row(STRETCH, text, STRETCH), row(STRETCH, go, STRETCH), STRETCH, spacing=14
            )
        )

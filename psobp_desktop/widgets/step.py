"""What every step does: it redraws when the document changes, but only while it can be seen."""

from functools import partial

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, button, column, holder, label, row


class StepView(QWidget):
    """The base of the five steps. Each of `signals` means that the step must be redrawn."""

    def __init__(self, document: Document, *signals: SignalInstance) -> None:
        super().__init__()
        self.document = document
        self._outdated = True
        for signal in signals:
            signal.connect(self.outdate)

    def refresh(self) -> None:
        """Redraw from the document."""
        raise NotImplementedError

    def outdate(self) -> None:
        """Redraw now if the step can be seen, and otherwise when it is next shown."""
        self._outdated = True
        if self.isVisible():
            self._catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        if self._outdated:
            self._catch_up()

    def no_model_yet(self) -> QWidget:
        """What a step that needs a model shows until there is one."""
        explanation = label(tr("There is no model yet."), "large", wrap=False)
        go_to_training = partial(self.document.go_to, StepName.TRAINING)
        remedy = button(tr("Go to Training"), go_to_training, "primary")
        centred = column(
            STRETCH,
            row(STRETCH, explanation, STRETCH),
            row(STRETCH, remedy, STRETCH),
            STRETCH,
            spacing=14,
        )
        return holder(centred)

    def _catch_up(self) -> None:
        self._outdated = False
        self.refresh()

"""The rail: a button for each step, which also says how that step stands."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, column, label, styled, tip


class Rail(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        styled(self, "rail")
        self.setFixedWidth(146)
        self._document = document
        self._one_checked = QButtonGroup(self)
        self.buttons = {
            name: self._make_button(name, number) for number, name in enumerate(StepName, start=1)
        }
        caution = tr("Invented people, for demonstration only") if document.table.invented else ""
        self.setLayout(
            column(*self.buttons.values(), STRETCH, label(caution, "caution"), margin=8, spacing=4)
        )
        document.reviewed.connect(self._refresh)
        document.runs_changed.connect(self._refresh)
        document.jobs.changed.connect(self._refresh)
        self._refresh()

    def _make_button(self, name: StepName, number: int) -> QPushButton:
        button = styled(QPushButton(self), "step")
        button.setCheckable(True)
        button.clicked.connect(lambda: self._document.go_to(name))
        self._one_checked.addButton(button)
        keys = QKeySequence(f"Ctrl+{number}")
        tip(button, keys.toString(QKeySequence.SequenceFormat.NativeText))
        self.addAction("", keys).triggered.connect(button.click)
        return button

    def _refresh(self) -> None:
        for number, name in enumerate(StepName, start=1):
            state = _state(name, self._document)
            self.buttons[name].setText(f"{number}  {_title(name)}\n     {state}")


def _title(name: StepName) -> str:
    match name:
        case StepName.DATA:
            return tr("Data")
        case StepName.REDUCTION:
            return tr("Reduction")
        case StepName.TRAINING:
            return tr("Training")
        case StepName.RESULTS:
            return tr("Results")
        case StepName.PREDICT:
            return tr("Predict")


def _state(name: StepName, document: Document) -> str:
    match name:
        case StepName.DATA:
            return _data_state(document)
        case StepName.REDUCTION:
            return _reduction_state(document)
        case StepName.TRAINING:
            return _training_state(document)
        case StepName.RESULTS:
            return _run_state(document, if_current=_done())
        case StepName.PREDICT:
            return _run_state(document, if_current=tr("ready"))


def _data_state(document: Document) -> str:
    if document.review is None:
        return _running()
    if document.review.obstacle:
        return "! " + tr("needs you")
    return _done()


def _reduction_state(document: Document) -> str:
    if document.jobs.get(JobName.REDUCE):
        return _running()
    return _done() if document.reduction else tr("optional")


def _training_state(document: Document) -> str:
    if document.jobs.get(JobName.TRAIN) or document.jobs.get(JobName.EXPERIMENT):
        return _running()
    return _run_state(document, if_current=_done())


def _run_state(document: Document, if_current: str) -> str:
    if document.run is None:
        return ""
    if document.is_stale(document.run):
        return "! " + tr("out of date")
    return if_current


def _done() -> str:
    return "✓ " + tr("done")


def _running() -> str:
    return "● " + tr("running")

"""The rail: a button for each step, which also says how that step stands."""

from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QKeySequence
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, column, label, styled, tip
from psobp_desktop.widgets.icons import icon
from psobp_desktop.widgets.theme import colours

_WIDTH = 146  # pixels
_COLLAPSED_WIDTH = 54
_CAUTION_MARGIN = 8  # in line with the buttons' icons
_ICON_SIZE = QSize(20, 20)
_ICONS = {
    StepName.DATA: "table-2",
    StepName.REDUCTION: "funnel",
    StepName.TRAINING: "network",
    StepName.RESULTS: "chart-line",
    StepName.PREDICT: "stethoscope",
}


class _Standing(NamedTuple):
    text: str
    needs_attention: bool = False


class Rail(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        styled(self, "rail")
        self.setFixedWidth(_WIDTH)
        self._document = document
        self._is_collapsed = False
        self._one_checked = QButtonGroup(self)
        self.buttons = {name: self._make_button(name) for name in StepName}
        self._caution = label(style="caution", wrap=False)
        self.setLayout(column(*self.buttons.values(), STRETCH, self._caution, margin=8, spacing=4))
        self._one_checked.buttonToggled.connect(self._refresh)
        document.reviewed.connect(self._refresh)
        document.runs_changed.connect(self._refresh)
        document.jobs.changed.connect(self._refresh)
        self._refresh()

    def set_collapsed(self, is_collapsed: bool) -> None:
        """Collapsed, it shows icons alone, and their tooltips have the words."""
        if is_collapsed != self._is_collapsed:
            self._is_collapsed = is_collapsed
            self.setFixedWidth(_COLLAPSED_WIDTH if is_collapsed else _WIDTH)
            self._refresh()

    def _make_button(self, name: StepName) -> QPushButton:
        button = styled(QPushButton(self), "step")
        button.setCheckable(True)
        button.setIconSize(_ICON_SIZE)
        button.setAccessibleName(_title(name))
        button.clicked.connect(lambda: self._document.go_to(name))
        self._one_checked.addButton(button)
        self.addAction("", _keys(name)).triggered.connect(button.click)
        return button

    def _refresh(self) -> None:
        for name, button in self.buttons.items():
            standing = _state(name, self._document)
            lines = [line for line in (_title(name), standing.text) if line]
            words = "\n".join(f" {line}" for line in lines)  # Qt sets text close to an icon
            button.setText("" if self._is_collapsed else words)
            button.setIcon(_icon(name, standing, button.isChecked()))
            keys = _keys(name).toString(QKeySequence.SequenceFormat.NativeText)
            tip(button, "\n".join([*lines, keys]))
        if self._document.table.invented:
            self._show_caution()

    def _show_caution(self) -> None:
        caution = tr("Invented people, for demonstration only")
        tip(self._caution, caution)
        self._caution.setWordWrap(not self._is_collapsed)  # or Qt gives a picture no height
        self._caution.setMargin(_CAUTION_MARGIN if self._is_collapsed else 0)
        if self._is_collapsed:
            self._caution.setPixmap(icon("flask-conical", colours().warning).pixmap(_ICON_SIZE))
        else:
            self._caution.setText(caution)


def _keys(name: StepName) -> QKeySequence:
    number = list(StepName).index(name) + 1
    return QKeySequence(f"Ctrl+{number}")


def _icon(name: StepName, standing: _Standing, is_open: bool) -> QIcon:
    if standing.needs_attention:
        return icon("triangle-alert", colours().warning)
    return icon(_ICONS[name], colours().accent if is_open else colours().muted)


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


def _state(name: StepName, document: Document) -> _Standing:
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
            return _run_state(document, if_current=_Standing(tr("ready")))


def _data_state(document: Document) -> _Standing:
    if document.review is None:
        return _running()
    if document.review.obstacle:
        return _Standing(tr("needs you"), needs_attention=True)
    return _done()


def _reduction_state(document: Document) -> _Standing:
    if document.jobs.get(JobName.REDUCE):
        return _running()
    return _done() if document.reduction else _Standing(tr("automatic"))


def _training_state(document: Document) -> _Standing:
    if document.jobs.get(JobName.TRAIN) or document.jobs.get(JobName.EXPERIMENT):
        return _running()
    return _run_state(document, if_current=_done())


def _run_state(document: Document, if_current: _Standing) -> _Standing:
    if document.run is None:
        return _Standing("")
    if document.is_stale(document.run):
        return _Standing(tr("out of date"), needs_attention=True)
    return if_current


def _done() -> _Standing:
    return _Standing(tr("done"))


def _running() -> _Standing:
    return _Standing(tr("running"))

"""The analyst's page: a rail of five steps beside the one that is open."""

import importlib
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QMessageBox,
    QPushButton,
    QStackedWidget,
    QWidget,
)

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.compiling import start_compiling
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.shell.recovery import Recovery
from psobp_desktop.shell.saving import Saving
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import STRETCH, column, label, row, styled, tip

STEPS = ("data", "reduction", "training", "results", "predict")


class Workspace(QWidget):
    def __init__(self, document: Document, recovery: Recovery) -> None:
        super().__init__()
        self.document, self.recovery = document, recovery
        self.saving = Saving(document, self)
        self.current = "data"
        self._steps: dict[str, QWidget] = {}
        self._stack, group = QStackedWidget(), QButtonGroup(self)
        self.rail: dict[str, QPushButton] = {}
        for number, name in enumerate(STEPS, start=1):
            step = self.rail[name] = styled(QPushButton(self), "step")
            step.setCheckable(True)
            step.clicked.connect(partial(self._clicked, name))
            group.addButton(step)
            tip(
                step,
                QKeySequence(f"Ctrl+{number}").toString(QKeySequence.SequenceFormat.NativeText),
            )
            self.addAction("", QKeySequence(f"Ctrl+{number}")).triggered.connect(step.click)
        rail = styled(QFrame(), "rail")
        rail.setFixedWidth(146)
        invented = label(
            tr("Invented people, for demonstration only") if document.table.invented else "",
            "caution",
        )
        rail.setLayout(column(*self.rail.values(), STRETCH, invented, margin=8, spacing=4))
        self.setLayout(row(rail, self._stack, spacing=0))
        document.step_wanted.connect(self.show_step)
        for signal in (document.reviewed, document.runs_changed, document.jobs.changed):
            signal.connect(self._show_states)
        self.show_step("data")
        self._show_states()
        start_compiling()

    def step(self, name: str) -> QWidget:
        """Each step is built when first needed."""
        if name not in self._steps:
            self._steps[name] = importlib.import_module(f"psobp_desktop.{name}.step").Step(
                self.document
            )
            self._stack.addWidget(self._steps[name])
        return self._steps[name]

    def show_step(self, name: str) -> None:
        self.current = name
        self.rail[name].setChecked(True)
        self._stack.setCurrentWidget(self.step(name))

    def may_close(self) -> bool:
        self.document.jobs.finish(JobName.EDIT)
        self.document.jobs.finish(JobName.SAVE)
        if not self.document.modified:
            return True
        buttons = QMessageBox.StandardButton
        choice = dialogs.ask(
            self,
            tr("Save the changes to this project?"),
            buttons.Save | buttons.Discard | buttons.Cancel,
        )
        if choice == buttons.Save:
            self.saving.save_project()
            self.document.jobs.finish(JobName.SAVE)
        return choice == buttons.Discard or not self.document.modified

    def _clicked(self, name: str, _checked: bool = True) -> None:
        self.show_step(name)

    def _show_states(self) -> None:
        document, jobs = self.document, self.document.jobs
        done, running, stale = "✓ " + tr("done"), "● " + tr("running"), "! " + tr("out of date")
        trained = "" if not document.run else stale if document.is_stale(document.run) else done
        blocked = document.review and document.review.obstacle
        states = {
            tr("Data"): "! " + tr("needs you") if blocked else done if document.review else running,
            tr("Reduction"): running
            if jobs.get(JobName.REDUCE)
            else done
            if document.reduced
            else tr("optional"),
            tr("Training"): running
            if jobs.get(JobName.TRAIN) or jobs.get(JobName.EXPERIMENT)
            else trained,
            tr("Results"): trained,
            tr("Predict"): tr("ready") if trained == done else trained,
        }
        for number, (step, (title, state)) in enumerate(
            zip(self.rail.values(), states.items(), strict=True), 1
        ):
            step.setText(f"{number}  {title}\n     {state}")

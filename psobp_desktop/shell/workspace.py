"""The analyst's page: a rail of five steps beside the one that is open."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMessageBox, QStackedWidget, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.compiling import start_compiling
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.shell.custody import Custody
from psobp_desktop.shell.rail import Rail
from psobp_desktop.shell.recovery import Recovery
from psobp_desktop.shell.saving import Saving
from psobp_desktop.shell.steps import load_steps, step_class
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import row
from psobp_desktop.widgets.fitting import Overflow
from psobp_desktop.widgets.step import StepView

_NARROWEST_WITH_WORDS = 1100  # pixels; below it the steps need the room of the rail's words
_LEAST_STEP_HEIGHT = 560  # pixels; a lower step scrolls, so that its plots stay readable

# These deliver to a step's widgets, so they cannot outlive them. The rest deliver to the document.
_JOBS_OF_WIDGETS = (
    JobName.ARRANGE,
    JobName.FIND,
    JobName.REDUCE,
    JobName.REDUCT_COST,
    JobName.PREVIEW,
    JobName.RESULTS,
)


class Workspace(QWidget):
    def __init__(
        self, document: Document, custody: Custody, recovery: Recovery, parent: QWidget | None
    ) -> None:
        """With its final `parent` from the start, Qt need not restyle the first step again."""
        super().__init__(parent)
        self.document = document
        self.custody = custody
        self.recovery = recovery
        self.saving = Saving(document, custody, self)
        self.rail = Rail(document)
        self._current = StepName.DATA
        self._steps: dict[StepName, StepView] = {}
        self._areas: dict[StepName, Overflow] = {}
        self._stack = QStackedWidget()
        self.setLayout(row(self.rail, self._stack, spacing=0))
        document.step_wanted.connect(self.show_step)
        self.show_step(self._current)
        start_compiling()
        document.reviewed.connect(self._load_steps, Qt.ConnectionType.SingleShotConnection)

    def _load_steps(self) -> None:
        """After the first review, so that the Data step is drawn with only one job to slow it."""
        document = self.document
        document.jobs.start(JobName.STEPS, load_steps, done=lambda _: None, refused=document.refuse)

    def step(self, name: StepName) -> StepView:
        """Each step is built when first needed."""
        if name not in self._steps:
            self._steps[name] = step_class(name)(self.document)
            self._areas[name] = Overflow(self._steps[name], _LEAST_STEP_HEIGHT, self._stack)
            self._stack.addWidget(self._areas[name])
        return self._steps[name]

    def show_step(self, name: StepName) -> None:
        self._current = name
        self.rail.buttons[name].setChecked(True)
        self.step(name)
        self._stack.setCurrentWidget(self._areas[name])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rail.set_collapsed(self.width() < _NARROWEST_WITH_WORDS)

    def rebuilt(self) -> Workspace:
        """New widgets for the same document, open at the same step, to take this page's place."""
        self.document.jobs.finish(JobName.EDIT)
        self.document.jobs.cancel(*_JOBS_OF_WIDGETS)
        self.document.step_wanted.disconnect(self.show_step)
        successor = Workspace(self.document, self.custody, self.recovery, self.parentWidget())
        successor.show_step(self._current)
        return successor

    def may_close(self) -> bool:
        """Offer to save any changes. False if the user cancels, or if saving fails."""
        self.document.jobs.finish(JobName.EDIT)
        self.document.jobs.finish_while_painting(JobName.SAVE)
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
            self.document.jobs.finish_while_painting(JobName.SAVE)
        return choice == buttons.Discard or not self.document.modified

    def close_document(self) -> None:
        """Stop its jobs and let go of it. Ask `may_close` first."""
        self.document.jobs.shut_down()
        self.recovery.discard()
        self.custody.release()
        self.document.undo.clear()  # its commands refer back to the document
        self.document.deleteLater()

"""The one way in which the window runs slow work."""

import sys
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, QThread, QTimer, Signal

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.imports import guard_imports
from psobp_engine.runtime.messages import Message, Refusal

_FRAME_MS = 28  # a little under a thirtieth of a second, so that live plots keep 30 frames


class JobName(Enum):
    """The kinds of slow work. A runner holds at most one job of each kind."""

    OPEN = auto()  # a file, a query or the sample becomes a project
    READ = auto()  # a dialog reads a table of its own
    SAVE = auto()
    RECOVERY = auto()  # the copy of unsaved work is written
    EDIT = auto()
    REVIEW = auto()  # the table is checked, and its cohort made
    ARRANGE = auto()  # the grid is sorted or filtered
    FIND = auto()
    REDUCE = auto()
    REDUCT_COST = auto()  # held-out error with the reduct, against all attributes
    STEPS = auto()  # their code is imported
    KERNELS = auto()
    TRAIN = auto()
    PREVIEW = auto()
    EXPERIMENT = auto()
    RESULTS = auto()  # figures by group, or on another table
    EVIDENCE = auto()  # what a tab of the results shows
    PREDICT = auto()


class Job(QThread):
    """Does `work` on its own thread, and keeps the outcome for the window's thread."""

    def __init__(
        self,
        name: JobName,
        work: Callable[[Control], Any],
        done: Callable[[Any], object],
        refused: Callable[[Message], object],
        title: str,
    ) -> None:
        super().__init__()
        self.name = name
        self.title = title
        self.control = Control()
        self._work = work
        self._done = done
        self._refused = refused
        self._result: Any = None
        self._error: BaseException | None = None

    def run(self) -> None:
        try:
            self._result = self._work(self.control)
        except BaseException as error:  # it is handled on the window's thread
            self._error = error

    def deliver(self) -> None:
        """Pass on the result, the refusal or the error. A job that was stopped has none."""
        error = self._error
        self._error = None  # its traceback refers back to this job
        if error is None:
            self._done(self._result)
        elif isinstance(error, Refusal):
            self._refused(error.message)
        elif not isinstance(error, Stopped):
            sys.excepthook(type(error), error, error.__traceback__)


class Jobs(QObject):
    """At most one job of each name counts. Starting another stops it and drops its result.

    Signals do not coalesce, so progress is polled: `ticked` fires each frame while any job runs.
    """

    ticked = Signal()
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        guard_imports()
        self._current: dict[JobName, Job] = {}
        self._alive: list[Job] = []  # also those that were cancelled but have not yet ended
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self.ticked)

    def start[Result](
        self,
        name: JobName,
        work: Callable[[Control], Result],
        done: Callable[[Result], object],
        refused: Callable[[Message], object],
        title: str = "",
    ) -> None:
        """A job with a title shows in the status bar."""
        if earlier := self._current.get(name):
            earlier.control.stop()
        job = Job(name, work, done, refused, title)
        self._current[name] = job
        self._alive.append(job)
        job.finished.connect(self._collect)
        job.start()
        self._timer.start()
        self.changed.emit()

    def get(self, name: JobName) -> Job | None:
        return self._current.get(name)

    @property
    def running(self) -> list[Job]:
        return list(self._current.values())

    @property
    def idle(self) -> bool:
        return not self._alive

    def cancel(self, *names: JobName) -> None:
        """Stop these jobs and drop their results, without waiting for them."""
        for name in names:
            if job := self._current.pop(name, None):
                job.control.stop()
        self.changed.emit()

    def finish(self, name: JobName) -> None:
        """Wait for a job and deliver its result now."""
        if job := self._current.get(name):
            self._retire(job)

    def finish_while_painting(self, name: JobName) -> None:
        """The same for a long wait: the window stays drawn, and keys and clicks come afterwards."""
        while name in self._current and not self._current[name].wait(_FRAME_MS):
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self.finish(name)

    def shut_down(self) -> None:
        """Qt aborts the process if a thread outlives it."""
        self.cancel(*self._current)
        for job in list(self._alive):
            self._retire(job)

    def _collect(self) -> None:
        job = self.sender()
        if isinstance(job, Job) and job in self._alive:
            self._retire(job)

    def _retire(self, job: Job) -> None:
        job.wait()
        self._alive.remove(job)
        if not self._alive:
            self._timer.stop()
        if self._current.get(job.name) is job:
            del self._current[job.name]
            job.deliver()
            self.changed.emit()

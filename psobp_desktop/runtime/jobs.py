"""The one way in which the window runs slow work."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, QTimer, Signal

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Message, Refusal

_Result = TypeVar("_Result")
_FRAME_MS = 28


class Job(QThread):
    def __init__(
        self,
        name: str,
        work: Callable[[Control], Any],
        done: Callable[[Any], object],
        refused: Callable[[Message], object],
        title: str,
    ) -> None:
        super().__init__()
        self.name, self.title, self.control = name, title, Control()
        self._work, self._done, self._refused = work, done, refused
        self._result: Any = None
        self._error: BaseException | None = None

    def run(self) -> None:
        try:
            self._result = self._work(self.control)
        except BaseException as error:  # it is handled on the window's thread
            self._error = error

    def deliver(self) -> None:
        error, self._error = self._error, None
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
        self._current: dict[str, Job] = {}
        self._alive: list[Job] = []
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self.ticked)

    def start(
        self,
        name: str,
        work: Callable[[Control], _Result],
        done: Callable[[_Result], object],
        refused: Callable[[Message], object],
        title: str = "",
    ) -> None:
        """A job with a title shows in the status bar."""
        if earlier := self._current.get(name):
            earlier.control.stop()
        job = self._current[name] = Job(name, work, done, refused, title)
        self._alive.append(job)
        job.finished.connect(self._collect)
        job.start()
        self._timer.start()
        self.changed.emit()

    def get(self, name: str) -> Job | None:
        return self._current.get(name)

    @property
    def running(self) -> list[Job]:
        return list(self._current.values())

    @property
    def idle(self) -> bool:
        return not self._alive

    def cancel(self, *names: str) -> None:
        for name in names:
            if job := self._current.pop(name, None):
                job.control.stop()
        self.changed.emit()

    def finish(self, name: str) -> None:
        """Wait for a job and deliver its result now."""
        if job := self._current.get(name):
            self._retire(job)

    def shut_down(self) -> None:
        """Qt aborts the process if a thread outlives it."""
        self.cancel(*self._current)
        for job in list(self._alive):
            self._retire(job)

    def _collect(self) -> None:
        if (job := self.sender()) in self._alive and isinstance(job, Job):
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

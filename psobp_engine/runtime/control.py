"""How a caller pauses, stops and follows long work from another thread."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from psobp_engine.runtime.messages import Message


class Stopped(Exception):
    """The work was stopped before it had anything to keep."""


@dataclass(frozen=True)
class Progress:
    stage: Message
    fraction: float  # how much is done, from 0 to 1


class Control:
    """Work calls `checkpoint` often. The caller reads `progress` and `view` when it likes."""

    def __init__(self, listener: Callable[[Progress], None] = lambda _: None) -> None:
        self.progress: Progress | None = None
        self.view: object = None  # the newest frozen picture of the work, for live plots
        self.live = False  # whether someone watches `view`, so that it should change often
        self.stopped = False
        self._listener = listener
        self._may_run = threading.Event()
        self._may_run.set()

    @property
    def paused(self) -> bool:
        return not self._may_run.is_set()

    def pause(self) -> None:
        """Hold the work at its next checkpoint, unless it is already on its way to stop."""
        if not self.stopped:
            self._may_run.clear()

    def resume(self) -> None:
        self._may_run.set()

    def stop(self) -> None:
        """End the work at its next checkpoint. Paused work is woken, so that it can end."""
        self.stopped = True
        self._may_run.set()

    def proceed(self) -> bool:
        """Wait out a pause, then tell whether to go on."""
        self._may_run.wait()
        return not self.stopped

    def checkpoint(self) -> None:
        """Wait out a pause, and raise `Stopped` after a stop. For work with nothing to keep."""
        if not self.proceed():
            raise Stopped

    def report(self, stage: Message, fraction: float) -> None:
        """Record how far the work is. The listener is called on the thread that reports."""
        self.progress = Progress(stage, fraction)
        self._listener(self.progress)

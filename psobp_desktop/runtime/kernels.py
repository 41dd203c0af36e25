"""Have the compiled kernels ready for the jobs that need them."""

import subprocess
from contextlib import suppress

from psobp_desktop.runtime.compiling import start_compiling
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message

_POLL_SECONDS = 0.05  # short enough that Cancel seems immediate


def await_kernels(control: Control) -> None:
    """For the start of a job. If the child fails, the job compiles what it needs itself."""
    child = start_compiling()
    while child and child.poll() is None:
        control.report(Message("compiling", "Preparing for this computer (only the first time)"), 0)
        control.checkpoint()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_POLL_SECONDS)


def load_kernels(jobs: Jobs) -> None:
    """Load the compiled kernels while the user reads the screen, so that Start is immediate."""

    def load(control: Control) -> None:
        await_kernels(control)
        from psobp_engine.training.warm_up import warm_up

        warm_up(control, everything=False)

    jobs.start(JobName.KERNELS, load, done=lambda _: None, refused=lambda _: None)

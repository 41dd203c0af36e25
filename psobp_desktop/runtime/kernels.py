"""Compile the kernels in a child process on first use. In a thread, that stalls repaints."""

import atexit
import subprocess
import sys
from functools import cache
from typing import TYPE_CHECKING

from psobp_engine.runtime import kernel_cache
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message

if TYPE_CHECKING:
    from psobp_desktop.runtime.jobs import Jobs

OPTION = "--compile-kernels"


@cache
def start_compiling() -> subprocess.Popen[bytes] | None:
    if kernel_cache.is_warm():
        return None
    module = [] if getattr(sys, "frozen", False) else ["-m", "psobp_desktop"]
    child = subprocess.Popen(
        [sys.executable, *module, OPTION],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    atexit.register(child.wait)
    atexit.register(child.kill)
    return child


def await_kernels(control: Control) -> None:
    """For the start of a job. If the child fails, the job compiles what it needs itself."""
    child = start_compiling()
    while child and child.poll() is None:
        control.report(Message("compiling", "Preparing for this computer (only the first time)"), 0)
        control.checkpoint()
        try:
            child.wait(0.05)
        except subprocess.TimeoutExpired:
            continue


def load_kernels(jobs: "Jobs") -> None:
    """Load the compiled kernels while the user reads the screen, so that Start is immediate."""

    def load(control: Control) -> None:
        await_kernels(control)
        from psobp_engine.training.warm_up import warm_up

        warm_up(control, everything=False)

    jobs.start("kernels", load, lambda _: None, lambda _: None)

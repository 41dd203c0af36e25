"""Compile the kernels in a child process on first use. In a thread, that stalls repaints.

This imports no Qt, since start-up needs it before checking that Qt can load.
"""

import atexit
import subprocess
import sys
from functools import cache

from psobp_engine.runtime import kernel_cache

COMPILE_OPTION = "--compile-kernels"


@cache
def start_compiling() -> subprocess.Popen[bytes] | None:
    """The one child process that fills the kernel cache, or None if that is full already."""
    if kernel_cache.is_warm():
        return None
    is_bundled = getattr(sys, "frozen", False)
    program = [sys.executable] if is_bundled else [sys.executable, "-m", "psobp_desktop"]
    child = subprocess.Popen(
        [*program, COMPILE_OPTION],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    # These run in reverse: the child is killed, then waited for.
    atexit.register(child.wait)
    atexit.register(child.kill)
    return child

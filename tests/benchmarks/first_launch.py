"""The window while the kernels compile for the first time. It needs a display."""

import os
import tempfile

from common import report, timed  # isort: skip

from driver import Driver, until

from psobp_desktop.runtime.compiling import start_compiling

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PSOBP_HOME"] = scratch
        os.environ["PSOBP_CACHE"] = scratch
        with Driver() as app:
            app.open()
            seconds, stall = timed(until, lambda: start_compiling().poll() is not None)
            report(
                "Compiling, in a child process", f"{seconds:.0f} s; longest stall {stall:.0f} ms"
            )

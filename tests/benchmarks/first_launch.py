"""The wait for the first training after installing. It needs a display.

python tests/benchmarks/first_launch.py                            from source, which compiles
python tests/benchmarks/first_launch.py dist/psobp/psobp-desktop   a bundle, which need not
"""

import os
import re
import subprocess
import sys
import tempfile

from common import report, timed  # isort: skip

TRIES = 5
TARGET_SECONDS = 2


def first_wait(program):
    """The self-test presses Start as soon as the sample is open, and prints how long it waits."""
    with tempfile.TemporaryDirectory() as empty_cache:
        environment = {**os.environ, "PSOBP_CACHE": empty_cache}
        output = subprocess.check_output([*program, "--self-test"], env=environment)
    return float(re.search(rb"from Start to the first progress: ([\d.]+)", output)[1])


def measure_bundle(program):
    waits = sorted(first_wait([program]) for _ in range(TRIES))
    figure = f"{waits[0]:.1f} to {waits[-1]:.1f} s"
    met = waits[-1] <= TARGET_SECONDS
    report("From the first Start to progress", figure, f"{TARGET_SECONDS} s", met)


def measure_source():
    from driver import Driver, until

    from psobp_desktop.runtime.compiling import start_compiling

    wait = first_wait([sys.executable, "-m", "psobp_desktop"])
    report("From the first Start to progress", f"{wait:.1f} s")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PSOBP_HOME"] = scratch
        os.environ["PSOBP_CACHE"] = scratch
        with Driver() as app:
            app.open()
            seconds, stall = timed(until, lambda: start_compiling().poll() is not None)
            report(
                "Compiling, in a child process", f"{seconds:.0f} s; longest stall {stall:.0f} ms"
            )


if __name__ == "__main__":
    if sys.argv[1:]:
        measure_bundle(sys.argv[1])
    else:
        measure_source()

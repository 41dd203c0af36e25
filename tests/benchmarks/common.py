"""What the benchmarks share. Run them one at a time, on an idle machine.

Import this first: it must prepare the environment before NumPy loads.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):  # they would slow the peers
    os.environ.pop(name, None)
sys.path.insert(0, str(Path(__file__).parents[1]))  # for `invent`

_PSOBP = "import sys; from psobp_engine.cli.main import main; sys.exit(main())"
# A child's peak memory includes its parent's at the fork, so a small process starts the command.
_MEASURER = """
import resource, subprocess, sys, time

started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - started)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
_KIBIBYTES_A_MEGABYTE = 977
_VERDICTS = {None: "", True: "met", False: "MISSED"}


class Timing(NamedTuple):
    seconds: float
    result: Any


class ProcessCost(NamedTuple):
    seconds: float
    megabytes: float  # at the peak


def timed(work, *arguments, **options):
    started = time.perf_counter()
    result = work(*arguments, **options)
    return Timing(time.perf_counter() - started, result)


def best_of(count, work):
    """The quickest of several tries, which is the least disturbed by other programs."""
    timings = [timed(work) for _ in range(count)]
    return min(timings, key=lambda timing: timing.seconds)


def run_psobp(*arguments):
    """The cost of one `psobp` command, as a whole process."""
    return run_process(sys.executable, "-c", _PSOBP, *arguments)


def run_process(*command):
    output = subprocess.check_output([sys.executable, "-c", _MEASURER, *map(str, command)])
    seconds, kibibytes = output.split()
    return ProcessCost(float(seconds), float(kibibytes) / _KIBIBYTES_A_MEGABYTE)


def report(name, figure, target="", met=None):
    """Print one line of results. `met` is None where there is no target."""
    print(f"{name:58} {figure:46} {target:14} {_VERDICTS[met]}", flush=True)


def wide_table(rows, attributes, levels=0, censored=False):
    """A data frame with a curved signal in its first six attributes.

    With `levels`, it also has a category of that many, which says nothing of the onset.
    """
    import numpy as np
    import pandas as pd

    rng = np.random.default_rng(rows)
    x = rng.normal(size=(rows, attributes)).round(2)
    signal = x[:, 0] + np.tanh(2 * x[:, 1]) + 0.5 * x[:, 2] * x[:, 3] + 0.3 * x[:, 4:6].sum(axis=1)
    frame = pd.DataFrame(x).add_prefix("x")
    if levels:
        frame["clinic"] = [f"clinic {number}" for number in rng.integers(levels, size=rows)]
    if not censored:
        onset_age = 55 + 4 * signal + rng.normal(0, 4, rows)
        return frame.assign(onset_age=onset_age.round(1))
    age = rng.integers(30, 60, rows)
    wait = 12 * rng.weibull(1.5, rows) * np.exp(0.4 * signal)
    followed = rng.uniform(3, 25, rows)
    return frame.assign(
        age_at_exam=age,
        onset_age=(age + 0.1 + np.minimum(wait, followed)).round(1),
        onset=np.where(wait < followed, 1, 0),
    )

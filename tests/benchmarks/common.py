"""What the benchmarks share. Run them one at a time, on an idle machine."""

import os
import subprocess
import sys
import time
from pathlib import Path

for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):  # they would slow the peers
    os.environ.pop(name, None)
sys.path.insert(0, str(Path(__file__).parents[1]))

PSOBP = [
    sys.executable,
    "-c",
    "import sys; from psobp_engine.cli.main import main; sys.exit(main())",
]


def timed(work, *arguments, **options):
    started = time.perf_counter()
    result = work(*arguments, **options)
    return time.perf_counter() - started, result


def best_of(count, work):
    return min((timed(work) for _ in range(count)), key=lambda pair: pair[0])


def process(*command):
    """Seconds and peak megabytes of a whole process. Its parent is small, since forks count."""
    script = (
        "import resource, subprocess as s, sys, time; t = time.perf_counter();"
        "s.run(sys.argv[1:], check=True, stdout=s.DEVNULL, stderr=s.DEVNULL);"
        "print(time.perf_counter() - t, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / "
        "977)"
    )
    return tuple(
        map(
            float,
            subprocess.check_output([sys.executable, "-c", script, *map(str, command)]).split(),
        )
    )


def report(name, figure, target="", met=None):
    print(
        f"{name:58} {figure:46} {target:14} {'' if met is None else 'met' if met else 'MISSED'}",
        flush=True,
    )


def wide_table(rows, attributes, levels=0, censored=False):
    """A data frame with a curved signal in its first six attributes."""
    import numpy as np
    import pandas as pd

    rng = np.random.default_rng(rows)
    x = rng.normal(size=(rows, attributes)).round(2)
    signal = x[:, 0] + np.tanh(2 * x[:, 1]) + 0.5 * x[:, 2] * x[:, 3] + 0.3 * x[:, 4:6].sum(axis=1)
    frame = pd.DataFrame(x).add_prefix("x")
    if levels:
        frame["clinic"] = [f"clinic {n}" for n in rng.integers(levels, size=rows)]
    if not censored:
        return frame.assign(onset_age=(55 + 4 * signal + rng.normal(0, 4, rows)).round(1))
    age, wait = rng.integers(30, 60, rows), 12 * rng.weibull(1.5, rows) * np.exp(0.4 * signal)
    followed = rng.uniform(3, 25, rows)
    return frame.assign(
        age_at_exam=age,
        onset_age=(age + 0.1 + np.minimum(wait, followed)).round(1),
        onset=(wait < followed) * 1,
    )

"""A greedy reduct beside scikit-rough's. `python tests/benchmarks/reducts.py PEER_PYTHON`

The peer needs an environment of its own: `pip install scikit-rough "scikit-learn<1.6"`.
"""

import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path

from common import Timing, best_of, report  # isort: skip

import numpy as np

from psobp_engine.roughsets.greedy import greedy_reduct
from psobp_engine.runtime.control import Control

ROW_COUNTS = (100_000, 1_000_000)
COVERAGES = (0.95, 1.0)
ATTRIBUTES = 30

PEER_SCRIPT = """
import sys, time
import numpy as np
from skrough.algorithms.reducts import get_approx_reduct_greedy_heuristic as greedy
from skrough.disorder_measures import conflicts_count

rows = np.load(sys.argv[1]).astype(np.int64)
epsilon = float(sys.argv[2])
codes = np.ascontiguousarray(rows[:, :-1])
decision = rows[:, -1].copy()
greedy(codes[:200], decision[:200], conflicts_count, epsilon)  # compiles its kernels
started = time.perf_counter()
(reduct,) = greedy(codes, decision, conflicts_count, epsilon)
print(time.perf_counter() - started, len(reduct.attrs))
"""


def main(peer_python):
    for rows in ROW_COUNTS:
        rng = np.random.default_rng(rows)
        codes = rng.integers(0, 3, (rows, ATTRIBUTES), np.uint16)
        signal = codes[:, :4].sum(axis=1, dtype=np.int64)
        decision = (signal + rng.integers(0, 3, rows)) // 4
        for coverage in COVERAGES:
            compare(peer_python, codes, decision, coverage)


def compare(peer_python, codes, decision, coverage):
    def reduct_size():
        return len(greedy_reduct(codes, decision, [], coverage, Control()))

    ours = best_of(2, reduct_size)
    megabytes = peak_megabytes(reduct_size)
    theirs = peer_reduct_size(peer_python, codes, decision, coverage)
    speed_up = theirs.seconds / ours.seconds
    sizes = f"{ours.result} and {theirs.result} attributes"
    times = f"{ours.seconds:.2f} s against {theirs.seconds:.2f} s"
    report(
        f"{len(codes):,} × {ATTRIBUTES}, coverage {coverage}: {sizes}",
        f"{times}: {speed_up:.1f}x; {megabytes:.0f} MB",
        target="3x",
        met=speed_up >= 3,
    )


def peak_megabytes(work):
    tracemalloc.start()
    work()
    _current, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def peer_reduct_size(peer_python, codes, decision, coverage):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.npy"
        np.save(path, np.column_stack([codes, decision]))
        command = [peer_python, "-c", PEER_SCRIPT, path, str(1 - coverage)]
        seconds, size = subprocess.check_output(command, text=True).split()
    return Timing(float(seconds), int(size))


if __name__ == "__main__":
    main(sys.argv[1])

"""A greedy reduct beside scikit-rough's. `python tests/benchmarks/reducts.py PEER_PYTHON`

The peer needs an environment of its own: `pip install scikit-rough "scikit-learn<1.6"`.
"""

import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path

from common import best_of, report  # isort: skip

import numpy as np

from psobp_engine.roughsets.greedy import greedy_reduct
from psobp_engine.runtime.control import Control

PEER = """
import sys, time, numpy as np
from skrough.algorithms.reducts import get_approx_reduct_greedy_heuristic as greedy
from skrough.disorder_measures import conflicts_count
rows = np.load(sys.argv[1]).astype(np.int64)
x, y = np.ascontiguousarray(rows[:, :-1]), rows[:, -1].copy()
greedy(x[:200], y[:200], conflicts_count, float(sys.argv[2]))
started = time.perf_counter()
(found,) = greedy(x, y, conflicts_count, float(sys.argv[2]))
print(time.perf_counter() - started, len(found.attrs))
"""


def main(peer_python):
    for rows in (100_000, 1_000_000):
        rng = np.random.default_rng(rows)
        codes = rng.integers(0, 3, (rows, 30), np.uint16)
        decision = (codes[:, :4].sum(axis=1, dtype=np.int64) + rng.integers(0, 3, rows)) // 4
        for coverage in (0.95, 1.0):

            def ours(codes=codes, decision=decision, coverage=coverage):
                return greedy_reduct(codes, decision, [], coverage, Control())

            seconds, reduct = best_of(2, ours)
            tracemalloc.start()
            ours()
            memory = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
            with tempfile.TemporaryDirectory() as folder:
                np.save(path := Path(folder) / "rows.npy", np.column_stack([codes, decision]))
                theirs, size = subprocess.check_output(
                    [peer_python, "-c", PEER, path, str(1 - coverage)], text=True
                ).split()
            name = f"{rows:,} × 30, coverage {coverage}: {len(reduct)} and {size} attributes"
            ratio = float(theirs) / seconds
            report(
                name,
                f"{seconds:.2f} s against {float(theirs):.2f} s: {ratio:.1f}x; {memory:.0f} MB",
                "3x",
                ratio >= 3,
            )


if __name__ == "__main__":
    main(sys.argv[1])

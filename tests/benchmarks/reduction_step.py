"""How soon a reduct shows. It needs a display: `xvfb-run python tests/benchmarks/reduction_step.py`

Each table has a process of its own, so the first showing includes loading the kernels.
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from common import report, run_psobp, timed, wide_table  # isort: skip

from driver import Driver, until
from PySide6.QtCore import QTimer

# Rows, attributes, and the seconds within which the reduct should show.
TABLES = ((2_000, 200, 1), (50_000, 30, 3))
STUDY = ("--onset-age", "onset_age", "--event", "onset", "--exam-age", "age_at_exam")


def time_the_step(path, target):
    with Driver(path) as app:

        def until_reduct(name, action):
            QTimer.singleShot(0, action)
            before = app.document.reduction
            seconds, stall_ms = timed(until, lambda: app.document.reduction not in (None, before))
            figure = f"{seconds:.2f} s; longest stall {stall_ms:.0f} ms"
            report(name, figure, f"{target} s", seconds < target)

        until_reduct("  the reduct, on first showing", partial(app.click_step, "reduction"))
        seconds, _ = timed(until, lambda: app.document.reduction.cost)
        report("  its held-out error, filled in after", f"{seconds:.1f} s")
        until_reduct("  the reduct, after a change of bins", partial(app.set, bins=5))


def main(folder):
    os.environ["PSOBP_HOME"] = str(folder)
    path = folder / "table.csv"
    for rows, attributes, target in TABLES:
        wide_table(rows, attributes, censored=True).to_csv(path, index=False)
        cost = run_psobp("reduce", path, *STUDY)
        report(
            f"{rows:,} × {attributes}: psobp reduce, as a whole process", f"{cost.seconds:.2f} s"
        )
        subprocess.run([sys.executable, __file__, path, str(target)], check=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        time_the_step(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))

"""Training speed beside the peer stack. `python tests/benchmarks/speed.py DATA [PART...]`

FANN comes from Debian's libfann2. For AVX2 alone, set NUMBA_CPU_NAME=haswell and
NUMBA_CPU_FEATURES=+avx2,+fma.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from common import PSOBP, best_of, process, report, timed, wide_table  # isort: skip

import numpy as np
import peers
from invent import cohort_of, table_of
from threadpoolctl import threadpool_limits

from psobp_engine.experiments.trials import try_sizes
from psobp_engine.model.encoding import completed, fill_values
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import PRESETS
from psobp_engine.tables.reading import read_table
from psobp_engine.training.fit import FitContext, fit_sizes
from psobp_engine.training.pipeline import train
from psobp_engine.validation.folds import outer_folds

PAPER = PRESETS["paper"].but(target_error=0, reducer="none")


def scaled(people):
    both = np.column_stack(
        [
            completed(people.values, fill_values(people.attributes, people.values)),
            people.outcome.end,
        ]
    )
    both = (both - both.min(axis=0)) / np.ptp(both, axis=0)
    return both[:, :-1], both[:, -1]


def papers_job():
    return cohort_of(table_of(wide_table(1162, 6).to_dict("list")))


def one(_):
    cohort = papers_job()
    (x, y), span = scaled(cohort.people), np.ptp(cohort.people.outcome.end)
    with start_workers(1) as workers:
        ours, (fit,) = best_of(
            4,
            lambda: fit_sizes(
                cohort.people, PAPER, FitContext(workers.pool, Control()), [15], ranged=False
            ),
        )
    theirs, (swarm, bp, error) = best_of(3, lambda: peers.fit(x, y))
    report(
        "The paper's job, one network, one core",
        f"{ours:.2f} s against {swarm:.2f} + {bp:.2f} s: {theirs / ours:.1f}x",
        "5x",
        theirs > 5 * ours,
    )
    report(
        "  final training RMSE, years",
        f"{fit.trace.training[-1]:.3f} against {error**0.5 * span:.3f}",
    )
    whole = best_of(3, lambda: train(cohort, PAPER.but(folds=0)))[0]
    report(
        "  as a model, with the companion network for its range",
        f"{whole:.2f} s: {theirs / whole:.1f}x",
    )


def _peer_fit(task):
    with threadpool_limits(1):
        return peers.fit(*task)[2]


def many(_):
    people, sizes = papers_job().people, list(range(3, 21))
    with start_workers() as workers:
        try_sizes(people, PAPER.but(epochs=1, iterations=1), sizes, workers, Control())
        ours, trials = timed(try_sizes, people, PAPER, sizes, workers, Control())
    learners = [people.take(outer_folds(people, PAPER) != k) for k in range(5)]
    tasks = [(*scaled(each), size) for size in reversed(sizes) for each in learners]
    with ProcessPoolExecutor(workers.threads) as pool:
        theirs, errors = timed(lambda: list(pool.map(_peer_fit, tasks)))
    report(
        "Hidden nodes 3 to 20, five folds, all cores",
        f"{ours:.1f} s against {theirs:.1f} s: {theirs / ours:.1f}x",
        "10x",
        theirs > 10 * ours,
    )
    spans = [np.ptp(each.outcome.end) for each in learners] * len(sizes)
    own = np.mean([trace.training[-1] for trial in trials for trace in trial.traces])
    report(
        "  mean final training RMSE, years",
        f"{own:.3f} against {np.mean(np.sqrt(errors) * spans):.3f}",
    )


def nhanes(data):
    cohort = cohort_of(read_table(data / "nhanes_2015-2016.csv"))
    ours = best_of(3, lambda: train(cohort, PRESETS["recommended"]))[0]
    theirs = timed(peers.fit, *scaled(cohort.people))[0]
    report(
        "Recommended with validation on NHANES",
        f"{ours:.2f} s; one peer fit {theirs:.1f} s",
        "less",
        ours < theirs,
    )


def large(_):
    with tempfile.TemporaryDirectory() as folder:
        table, out = Path(folder) / "t.csv", ["--out", Path(folder) / "m.psobp"]
        for rows in (10_000, 100_000):
            wide_table(rows, 30).to_csv(table, index=False)
            seconds, memory = process(*PSOBP, "train", table, "--onset-age", "onset_age", *out)
            report(
                f"psobp train, {rows:,} × 30",
                f"{seconds:.1f} s, {memory:.0f} MB",
                "60 s, 1 GB",
                seconds < 60 and memory < 1000,
            )


def sample(_):
    with tempfile.TemporaryDirectory() as folder:
        table, out = Path(folder) / "t.csv", ["--out", Path(folder) / "m.psobp"]
        process(*PSOBP, "sample", "--out", table)
        roles = ["--onset-age", "age_at_end", "--event", "onset", "--exam-age", "age_at_exam"]
        seconds = np.median([process(*PSOBP, "train", table, *roles, *out)[0] for _ in range(5)])
        report("psobp train on the sample, whole process", f"{seconds:.2f} s", "3 s", seconds < 3)


if __name__ == "__main__":
    for part in sys.argv[2:] or ("one", "many", "nhanes", "large", "sample"):
        globals()[part](Path(sys.argv[1]))

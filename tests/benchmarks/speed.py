"""Training speed beside the peer stack. `python tests/benchmarks/speed.py DATA [PART...]`

FANN comes from Debian's libfann2. For AVX2 alone, set NUMBA_CPU_NAME=haswell and
NUMBA_CPU_FEATURES=+avx2,+fma.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from common import best_of, report, run_psobp, timed, wide_table  # isort: skip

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

PAPER = PRESETS["paper"].but(target_error=0, reducer="none")  # the same work as the peers'
HIDDEN_SIZES = list(range(3, 21))
LARGE_ROW_COUNTS = (10_000, 100_000)
TRIES = 3


class PeerTask(NamedTuple):
    """One network for the peers to fit, on rows scaled from 0 to 1."""

    inputs: np.ndarray
    target: np.ndarray
    hidden: int
    years: float  # that a target of 1 spans

    @staticmethod
    def of(people, hidden=PAPER.hidden):
        values = completed(people.values, fill_values(people.attributes, people.values))
        ages = people.outcome.end
        return PeerTask(from_0_to_1(values), from_0_to_1(ages), hidden, np.ptp(ages))

    def fit(self):
        return peers.fit(self.inputs, self.target, self.hidden)

    def rmse(self, fit):
        return fit.squared_error**0.5 * self.years


def from_0_to_1(values):
    return (values - values.min(axis=0)) / np.ptp(values, axis=0)


def papers_cohort():
    """Invented cases, as many as the paper's and with as many attributes."""
    return cohort_of(table_of(wide_table(1162, 6).to_dict("list")))


def one_network(_data):
    cohort = papers_cohort()
    with start_workers(1) as workers:

        def fit_one():
            context = FitContext(workers.pool, Control())
            (fit,) = fit_sizes(cohort.people, PAPER, context, [PAPER.hidden], ranged=False)
            return fit

        ours = best_of(TRIES + 1, fit_one)  # the first try loads the kernels
    task = PeerTask.of(cohort.people)
    theirs = best_of(TRIES, task.fit)
    peer_times = f"{theirs.result.swarm_seconds:.2f} + {theirs.result.bp_seconds:.2f} s"
    speed_up = theirs.seconds / ours.seconds
    report(
        "The paper's job, one network, one core",
        f"{ours.seconds:.2f} s against {peer_times}: {speed_up:.1f}x",
        target="8x",
        met=speed_up > 8,
    )
    our_rmse = ours.result.trace.training[-1]
    report("  final training RMSE, years", f"{our_rmse:.3f} against {task.rmse(theirs.result):.3f}")
    as_model = best_of(TRIES, lambda: train(cohort, PAPER.but(folds=0))).seconds
    report(
        "  as a model, with the companion network for its range",
        f"{as_model:.2f} s: {theirs.seconds / as_model:.1f}x",
    )


def many_networks(_data):
    people = papers_cohort().people
    with start_workers() as workers:
        warm_up = PAPER.but(epochs=1, iterations=1)
        try_sizes(people, warm_up, HIDDEN_SIZES, workers, Control())
        ours = timed(try_sizes, people, PAPER, HIDDEN_SIZES, workers, Control())
    fold = outer_folds(people, PAPER)
    tasks = [
        PeerTask.of(people.take(fold != held_out), hidden)
        for hidden in reversed(HIDDEN_SIZES)  # the longest first, so that the cores end together
        for held_out in range(PAPER.folds)
    ]
    with ProcessPoolExecutor(workers.threads) as pool:
        theirs = timed(lambda: list(pool.map(peer_rmse_on_one_core, tasks)))
    speed_up = theirs.seconds / ours.seconds
    report(
        "Hidden nodes 3 to 20, five folds, all cores",
        f"{ours.seconds:.1f} s against {theirs.seconds:.1f} s: {speed_up:.1f}x",
        target="12x",
        met=speed_up > 12,
    )
    our_rmses = [trace.training[-1] for trial in ours.result for trace in trial.traces]
    report(
        "  mean final training RMSE, years",
        f"{np.mean(our_rmses):.3f} against {np.mean(theirs.result):.3f}",
    )


def peer_rmse_on_one_core(task):
    with threadpool_limits(1):
        return task.rmse(task.fit())


def nhanes(data):
    cohort = cohort_of(read_table(data / "nhanes_2015-2016.csv"))
    ours = best_of(TRIES, lambda: train(cohort, PRESETS["recommended"])).seconds
    theirs = timed(PeerTask.of(cohort.people).fit).seconds
    report(
        "Recommended with validation on NHANES",
        f"{ours:.2f} s; one peer fit {theirs:.1f} s",
        target="less",
        met=ours < theirs,
    )


def large_tables(_data):
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "table.csv"
        model = Path(folder) / "model.psobp"
        for rows in LARGE_ROW_COUNTS:
            wide_table(rows, 30).to_csv(table, index=False)
            cost = run_psobp("train", table, "--onset-age", "onset_age", "--out", model)
            report(
                f"psobp train, {rows:,} × 30",
                f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB",
                target="60 s, 1 GB",
                met=cost.seconds < 60 and cost.megabytes < 1000,
            )


def sample(_data):
    roles = ["--onset-age", "age_at_end", "--event", "onset", "--exam-age", "age_at_exam"]
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "table.csv"
        model = Path(folder) / "model.psobp"
        run_psobp("sample", "--out", table)
        costs = [run_psobp("train", table, *roles, "--out", model) for _ in range(5)]
    seconds = np.median([cost.seconds for cost in costs])
    report(
        "psobp train on the sample, whole process",
        f"{seconds:.2f} s",
        target="3 s",
        met=seconds < 3,
    )


PARTS = {
    "one": one_network,
    "many": many_networks,
    "nhanes": nhanes,
    "large": large_tables,
    "sample": sample,
}

if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        PARTS[part](Path(sys.argv[1]))

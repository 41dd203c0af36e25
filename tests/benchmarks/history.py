"""What earlier visits add, and how quickly visits become a cohort.

python tests/benchmarks/history.py [accuracy] [speed]
"""

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from common import report  # isort: skip

import numpy as np
from invent_visits import table_from_frame, yearly_visits
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.model.forecast import forecast
from psobp_engine.model.visit_intake import patient_table
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.reading import read_table
from psobp_engine.training.pipeline import train

PEOPLE = 4000
JUDGED_PEOPLE = 40_000
SEEDS = 5
VISITS_KNOWN = 4
HORIZON = 5
PRESSURES = ["systolic", "diastolic"]
AS_GOOD = -0.002  # in AUC: about what chance does to the difference
TIMED_PEOPLE = 200_000
TIMED_VISITS = 5


def landmark(frame, known):
    """The first visits of those who were healthy at them, and who had the onset in the next few."""
    frame = frame.assign(
        visit=frame.groupby("id").cumcount(),
        high=(frame["systolic"] >= 140) | (frame["diastolic"] >= 90),
    )
    was_high = frame[frame["visit"] < known].groupby("id")["high"].any()
    later = frame[frame["visit"].between(known, known + HORIZON - 1)].groupby("id")["high"]
    onset = later.any()[later.size() == HORIZON]
    onset = onset[~was_high[onset.index]]
    first_visits = frame[(frame["visit"] < known) & frame["id"].isin(onset.index)]
    return first_visits.drop(columns=["visit", "high"]), onset


def our_risks(model, visits, people):
    patients = patient_table(model, table_from_frame(visits))
    risks = forecast(model, patients.read(model), [HORIZON]).risks[:, 0]
    by_person = dict(zip(patients.table["id"].cells.tolist(), risks, strict=True))
    return np.array([by_person[person] for person in people])


def regression_risks(learners, others, summaries):
    def inputs(visits):
        return visits.groupby("id")[PRESSURES].agg(summaries)

    visits, onset = learners
    regression = make_pipeline(StandardScaler(), LogisticRegression())
    return regression.fit(inputs(visits), onset).predict_proba(inputs(others))[:, 1]


def accuracy():
    for seed in range(SEEDS):
        frame = yearly_visits(PEOPLE, seed=300 + seed)
        table = table_from_frame(frame)
        model = train(build_cohort(table, propose_roles(table)), Settings(folds=0)).model
        others = yearly_visits(JUDGED_PEOPLE, seed=200 + seed)

        visits, onset = landmark(others, VISITS_KNOWN)
        learners = landmark(frame, VISITS_KNOWN)
        risks = {
            "ours": our_risks(model, visits, onset.index),
            "latest and mean": regression_risks(learners, visits, ["last", "mean"]),
            "latest": regression_risks(learners, visits, ["last"]),
        }
        answered = ~np.isnan(risks["ours"])
        auc = {name: roc_auc_score(onset[answered], each[answered]) for name, each in risks.items()}
        report(
            f"AUC from four visits, seed {seed}",
            ", ".join(f"{name} {value:.4f}" for name, value in auc.items()),
            target="as good",
            met=auc["ours"] - auc["latest and mean"] >= AS_GOOD,
        )

        visits, onset = landmark(others, known=1)
        ours = our_risks(model, visits, onset.index)
        ratio = onset[~np.isnan(ours)].mean() / np.nanmean(ours)
        report(
            "  first-time observed / expected", f"{ratio:.3f}", "0.9 to 1.1", 0.9 <= ratio <= 1.1
        )


def speed():
    for people in (TIMED_PEOPLE // 10, TIMED_PEOPLE):
        frame = yearly_visits(people, years=2 * TIMED_VISITS).groupby("id").head(TIMED_VISITS)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "visits.csv"
            frame.sample(frac=1, random_state=0).to_csv(path, index=False)
            table = read_table(path)
        started = time.perf_counter()
        build_cohort(table, propose_roles(table))
        seconds = time.perf_counter() - started
        tracemalloc.start()
        build_cohort(table, propose_roles(table))
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        figure = f"{seconds:.2f} s, {megabytes:.0f} MB"
        report(f"{len(table):,} visits become a cohort", figure, "5 s", met=seconds < 5)


PARTS = {"accuracy": accuracy, "speed": speed}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()

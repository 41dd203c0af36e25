"""The default validated run beside XGBoost's, each as a whole process.

python tests/benchmarks/default_run.py DATA [TABLE...]

Each side's time is its quickest of three, taken in turn. Its C index is the mean over its own
five outer folds, with each onset taken as dated exactly.
"""

import sys
import tempfile
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from common import report, run_process, run_psobp  # isort: skip

import numpy as np
import pandas as pd
from sksurv import datasets
from sksurv.metrics import concordance_index_censored

PEER = Path(__file__).with_name("boosting.py")
ROLES = ("--onset-age", "age_at_end", "--event", "onset", "--exam-age", "age_at_exam")
TRIES = 3
DAYS_A_YEAR = 365.25


def simulated(rows, numbers, categories=0, levels=0):
    """A follow-up in which three numbers matter. The rest, and the categories, are noise."""
    rng = np.random.default_rng([rows, numbers, categories])
    x = rng.normal(size=(rows, numbers)).round(2)
    frame = pd.DataFrame(x).add_prefix("x")
    # Names, since levels with a running number would be taken for identifiers and left out.
    towns = [f"town {first}{second}" for first, second in product(ascii_lowercase, repeat=2)]
    for number in range(categories):
        frame[f"group{number}"] = rng.choice(towns[:levels], rows)
    hazard = np.exp(0.6 * x[:, 0] + 0.5 * np.tanh(2 * x[:, 1]) + 0.3 * np.abs(x[:, 2]))
    wait = 0.02 + 18 * (rng.exponential(size=rows) / hazard) ** (1 / 1.5)
    followed = rng.uniform(3, 25, rows)
    age = rng.uniform(30, 60, rows).round(1)
    return frame.assign(
        age_at_exam=age,
        age_at_end=(age + np.minimum(wait, followed)).round(2),
        onset=np.where(wait <= followed, 1, 0),
    )


def framingham(data):
    return pd.read_csv(data / "framingham_onset.csv").drop(columns=["id", "end_reason"])


def free_light_chains():
    """Deaths among 7,874 people of Olmsted County. The cause of death would give the outcome."""
    attributes, outcome = datasets.load_flchain()
    frame = attributes.drop(columns=["chapter", "sample.yr"]).rename(columns={"age": "age_at_exam"})
    frame["age_at_end"] = (frame.age_at_exam + outcome["futime"] / DAYS_A_YEAR).round(3)
    frame["onset"] = outcome["death"].astype(int)
    return frame[outcome["futime"] > 0]


def tables(data):
    """Each table's maker, and the ratio that is aimed at."""
    return {
        "3000x12": (lambda: simulated(3000, 11), 2),
        "30000x30": (lambda: simulated(30_000, 29), 2),
        "2000x150": (lambda: simulated(2000, 149), 3),
        "categories": (lambda: simulated(3000, 3, categories=10, levels=150), 3),
        "framingham": (lambda: framingham(data), None),
        "light-chains": (free_light_chains, None),
    }


def c_index(fold, wait, onset, risk):
    by_fold = [
        concordance_index_censored(onset[held] == 1, wait[held], risk[held])[0]
        for held in (fold == number for number in np.unique(fold))
    ]
    return np.mean(by_fold)


def our_c_index(table, folder):
    """From a run of its own, since the timed ones write no forecasts."""
    forecasts = folder / "ours.csv"
    run_psobp("train", table, *ROLES, "--out", folder / "model.psobp", "--held-out", forecasts)
    held = pd.read_csv(forecasts)
    risk = held.filter(regex=r"^risk_").dropna(axis="columns").iloc[:, -1]
    return c_index(held.fold, held.age_at_end - held.age_at_exam, held.onset, risk)


def compare(name, frame, target, folder):
    table = folder / "table.csv"
    frame.to_csv(table, index=False)
    our_accuracy = our_c_index(table, folder)
    forecasts = folder / "peer.csv"
    frame = frame.reset_index(drop=True)
    for categories in ("one-hot", "native") if name == "categories" else ("one-hot",):
        ours = []
        theirs = []
        for _ in range(TRIES):
            ours.append(run_psobp("train", table, *ROLES, "--out", folder / "model.psobp").seconds)
            theirs.append(run_process(sys.executable, PEER, table, forecasts, categories).seconds)
        peer = pd.read_csv(forecasts)
        accuracy = c_index(peer.fold, frame.age_at_end - frame.age_at_exam, frame.onset, peer.risk)
        ratio = min(theirs) / min(ours)
        report(
            f"{name}, {categories}: C {our_accuracy:.3f} against {accuracy:.3f}",
            f"{min(ours):.2f} s against {min(theirs):.2f} s: {ratio:.2f}x",
            f"{target}x" if target else "",
            ratio >= target if target else None,
        )


def many_levels(folder):
    table = folder / "table.csv"
    simulated(5000, 3, categories=20, levels=200).to_csv(table, index=False)
    cost = run_psobp("train", table, *ROLES, "--out", folder / "model.psobp")
    report(
        "5,000 rows, 20 categories of 200 levels",
        f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB",
        "30 s, 1 GB",
        cost.seconds < 30 and cost.megabytes < 1000,
    )


def main(data, *names):
    with tempfile.TemporaryDirectory() as scratch:
        for name, (make, target) in tables(Path(data)).items():
            if name in names or not names:
                compare(name, make(), target, Path(scratch))
        if not names:
            many_levels(Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])

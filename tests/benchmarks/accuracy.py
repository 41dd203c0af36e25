"""Accuracy beside peers on the same splits. `python tests/benchmarks/accuracy.py DATA [PART...]`"""

import sys
import warnings
from pathlib import Path

from common import report  # isort: skip

import numpy as np
import pandas as pd
from invent import cohort_of, figure, run_on, simulated_follow_up, table_of
from lifelines import CoxPHFitter, LogNormalAFTFitter
from sklearn import datasets, ensemble, linear_model, neural_network, preprocessing
from sksurv import metrics, util
from sksurv.ensemble import RandomSurvivalForest

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.study import CASES_ONLY, FOLLOW_UP, SURVEY
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.reading import read_table
from psobp_engine.training.pipeline import train
from psobp_engine.validation.folds import outer_folds

NHANES = ("nhanes_2015-2016.csv", "nhanes_2017-2018.csv")


def peer_inputs(frame, learn):
    """One input a level, gaps filled with the training mean, standard scores."""
    x = pd.get_dummies(frame, dtype=float, drop_first=False)
    x = x.fillna(x[learn].mean())
    return preprocessing.StandardScaler().fit(x[learn]).transform(x)


def peer_forecasts(frame, y, learn):
    x, middle, size = peer_inputs(frame, learn), y[learn].mean(), y[learn].std()
    peers = {
        "ridge": linear_model.RidgeCV(np.logspace(-2, 4, 13)),
        "forest": ensemble.RandomForestRegressor(n_jobs=-1, random_state=0),
        "boosting": ensemble.HistGradientBoostingRegressor(random_state=0),
        "MLP": neural_network.MLPRegressor(random_state=0),
    }
    return {
        name: middle + size * peer.fit(x[learn], (y[learn] - middle) / size).predict(x[~learn])
        for name, peer in peers.items()
    }


def compare(name, ours, peers, y, allowed):
    errors = {peer: np.sqrt(np.mean((each - y) ** 2)) for peer, each in peers.items()}
    own, best = np.sqrt(np.mean((ours[:, 1] - y) ** 2)), min(errors, key=errors.get)
    covered = (ours[:, 0] <= y) & (y <= ours[:, 2])
    gap = own / errors[best] - 1
    text = f"{own:.3f}; {best} {errors[best]:.3f}: {gap:+.1%}; covers {covered.mean():.1%}"
    report(name, text, f"+{allowed:.0%}", own <= (1 + allowed) * errors[best])
    return covered


def on_new_rows(name, frame, learn, allowed):
    """The last column is the onset age. Rows that the model declines are dropped for all."""
    y, inputs = frame.iloc[:, -1].to_numpy(), frame.iloc[:, :-1]
    model = run_on(table_of(frame[learn].to_dict("list")), folds=0).model
    ages = forecast(model, read_patients(model, table_of(frame[~learn].to_dict("list")))).ages
    given = ~np.isnan(ages[:, 1])
    peers = {peer: each[given] for peer, each in peer_forecasts(inputs, y, learn).items()}
    return compare(
        f"{name} ({np.sum(~given)} declined)", ages[given], peers, y[~learn][given], allowed
    )


def nhanes(data):
    frames = [
        pd.read_csv(data / name).dropna(subset="onset_age").iloc[:, [*range(1, 9), 11]]
        for name in NHANES
    ]
    for name, frame in zip(NHANES, frames, strict=True):
        cohort = cohort_of(read_table(data / name))
        ours, fold = (
            train(cohort, Settings()).held_out.forecasts["model"],
            outer_folds(cohort.people, Settings()),
        )
        y, order = frame["onset_age"].to_numpy(), np.argsort(fold, kind="stable")
        parts = [peer_forecasts(frame.iloc[:, :-1], y, fold != k) for k in range(5)]
        peers = {peer: np.concatenate([part[peer] for part in parts]) for peer in parts[0]}
        compare(f"{name}, five folds", ours[order], peers, y[order], 0.01)
    both = pd.concat(frames, ignore_index=True)
    on_new_rows("2015-2016, tested on 2017-2018", both, np.arange(len(both)) < len(frames[0]), 0.01)


def curved_tables(rows):
    """None of these was used to choose the defaults, apart from Friedman's under other seeds."""
    rng = np.random.default_rng(rows + 1)
    yield "Friedman 1", *datasets.make_friedman1(rows, noise=1, random_state=11)
    yield "Friedman 2", *datasets.make_friedman2(rows, noise=125, random_state=12)
    yield "Friedman 3", *datasets.make_friedman3(rows, noise=0.1, random_state=13)
    x, noise = rng.uniform(-1, 1, (rows, 7)), rng.normal(size=rows)
    yield (
        "A tree",
        x,
        np.where(x[:, 0] > 0, np.where(x[:, 1] > 0.4, 5, 1), np.where(x[:, 2] > -0.3, -3, 2))
        + 1.5 * noise,
    )
    yield "A bump", x, 6 * np.exp(-3 * (x[:, :3] ** 2).sum(axis=1)) + x[:, 3] + 0.5 * noise
    yield (
        "Growing noise",
        x,
        4 * np.maximum(x[:, 0], x[:, 1]) * (1 + x[:, 2]) + (1.2 + x[:, 3]) * noise,
    )


def curved(_):
    for rows in (300, 2000, 10_000):
        covered = []
        for name, x, y in curved_tables(rows + 2000):
            frame = (
                pd.DataFrame(x).add_prefix("x").assign(onset_age=60 + 6 * (y - y.mean()) / y.std())
            )
            covered.append(
                on_new_rows(f"{name}, {rows:,} rows", frame, np.arange(len(y)) < rows, 0.05)
            )
        pooled = np.concatenate(covered).mean()
        report(
            f"  80% range, pooled, {rows:,} rows",
            f"{pooled:.1%}",
            "77% to 83%",
            0.77 <= pooled <= 0.83,
        )


def framingham(data):
    cohort = cohort_of(read_table(data / "framingham_onset.csv"))
    run, people = train(cohort, Settings()), cohort.people
    fold, frame = (
        outer_folds(people, Settings()),
        pd.read_csv(data / "framingham_onset.csv").iloc[people.rows][people.names],
    )
    wait, seen = people.outcome.wait, people.outcome.seen
    y, risks = (
        util.Surv.from_arrays(seen, wait),
        {name: np.empty(len(people)) for name in ("Cox", "AFT", "forest")},
    )
    for learn in (fold != k for k in range(5)):
        x = pd.DataFrame(peer_inputs(frame, learn)).add_prefix("x")
        for name, peer in (
            ("Cox", CoxPHFitter(penalizer=0.001)),
            ("AFT", LogNormalAFTFitter(penalizer=0.001)),
        ):
            peer.fit(x.assign(t=wait, e=seen)[learn], "t", "e")
            risks[name][~learn] = (
                1 - peer.predict_survival_function(x[~learn], times=[10]).to_numpy()[0]
            )
        forest = RandomSurvivalForest(200, min_samples_leaf=15, n_jobs=-1, random_state=0).fit(
            x[learn], y[learn]
        )
        risks["forest"][~learn] = [
            1 - curve(10) for curve in forest.predict_survival_function(x[~learn])
        ]
    risks["ours"] = run.held_out.forecasts["model"][:, 0]
    c = {
        name: metrics.concordance_index_censored(seen, wait, risk)[0]
        for name, risk in risks.items()
    }
    brier = {name: metrics.brier_score(y, y, 1 - risk, [10])[1][0] for name, risk in risks.items()}
    for name, found, target, met in (
        ("C", c, "-0.005", c["ours"] >= max(c.values()) - 0.005),
        ("Brier at 10 years", brier, "+1%", brier["ours"] <= 1.01 * min(brier.values())),
    ):
        report(
            f"Framingham, {name}", ", ".join(f"{k} {v:.4f}" for k, v in found.items()), target, met
        )
    ratio = figure(run, "observed_expected")
    report("Framingham, observed / expected", f"{ratio:.3f}", "0.9 to 1.1", 0.9 <= ratio <= 1.1)


def simulated(_):
    """Only closed ranges count: one that ends "later than age N" cannot be missed above."""
    for shape in (0.9, 1.5, 4):
        model = run_on(table_of(simulated_follow_up(2000, 20, shape)[0]), folds=0).model
        columns, truth = simulated_follow_up(10_000, 21, shape)
        _covers(f"Follow-up, Weibull shape {shape}", model, columns, truth)
    rng = np.random.default_rng(22)
    x, now = rng.normal(size=(2, 12_000)).round(2), rng.uniform(25, 95, 12_000).round(1)
    truth = (
        15
        + np.log1p(rng.exponential(size=12_000) * 25 * np.exp(-0.6 * x[0] - 0.3 * np.abs(x[1])))
        / 0.09
    )
    columns = {
        "a": x[0],
        "b": x[1],
        "onset_age": np.minimum(truth, now).round(1),
        "onset": (truth <= now) * 1,
    }
    model = run_on(table_of({name: each[:2000] for name, each in columns.items()}), folds=0).model
    _covers(
        "Survey, Gompertz",
        model,
        {name: each[2000:] for name, each in columns.items()},
        truth[2000:],
    )


def _covers(name, model, columns, truth):
    ages = forecast(model, read_patients(model, table_of(columns))).ages
    closed = np.isfinite(ages[:, 2])
    share = np.mean(((ages[:, 0] <= truth) & (truth <= ages[:, 2]))[closed])
    report(
        f"{name}, 80% range",
        f"{share:.1%} of {closed.sum():,} closed ranges",
        "77% to 83%",
        0.77 <= share <= 0.83,
    )


def shuffled(data):
    frame, skilled = (
        pd.read_csv(data / NHANES[0]).dropna(subset="onset_age").iloc[:, [*range(1, 9), 11]],
        0,
    )
    for seed in range(20):
        ages = np.random.default_rng(seed).permutation(frame["onset_age"])
        skilled += run_on(
            table_of(frame.to_dict("list"), onset_age=ages), seed=seed
        ).model.has_skill
    report(
        "NHANES with the outcome shuffled", f"skill in {skilled} of 20 runs", "none", not skilled
    )


def reduction(data):
    tables = [(name, CASES_ONLY) for name in NHANES] + [(name, SURVEY) for name in NHANES]
    for name, study in [*tables, ("framingham_onset.csv", FOLLOW_UP)]:
        table, metric = read_table(data / name), "rmse" if study == CASES_ONLY else "brier"
        cohort = build_cohort(table, propose_roles(table, study))
        reduced, whole = (
            [figure(train(cohort, Settings(reducer=r, seed=s)), metric) for s in range(3)]
            for r in ("stable", "none")
        )
        worst = max(np.array(reduced) / whole) - 1
        report(
            f"Cost of reduction: {name}, {study}",
            f"{worst:+.2%} {metric}, worst of 3 seeds",
            "+1%",
            worst <= 0.01,
        )


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for part in sys.argv[2:] or (
        "nhanes",
        "curved",
        "framingham",
        "simulated",
        "shuffled",
        "reduction",
    ):
        globals()[part](Path(sys.argv[1]))

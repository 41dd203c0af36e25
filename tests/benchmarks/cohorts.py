"""The C index on small and on other cohorts. `python tests/benchmarks/cohorts.py DATA [PART...]`

Every model learns from one random draw of a cohort, and is judged on the rest of it.
"""

import sys
import warnings
from pathlib import Path
from typing import NamedTuple

from common import report  # isort: skip

import boosting
import numpy as np
import pandas as pd
import xgboost
from accuracy_peers import standard_inputs
from accuracy_tables import FRAMINGHAM
from invent import table_of
from lifelines import datasets as lifelines_data
from sksurv import datasets as sksurv_data
from sksurv.ensemble import RandomSurvivalForest
from sksurv.linear_model import CoxPHSurvivalAnalysis
from sksurv.metrics import concordance_index_censored
from sksurv.util import Surv

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.fit import FitContext, fit

SMALL_SIZES = (150, 400, 1000)
DRAWS = 20
FIRST_SEED = 1000  # the defaults were developed on other draws
LEARNT_SHARE = 0.75
MOST_LEARNT = 2000
DAYS_A_YEAR = 365.25

WORST_DRAW = -0.03
WORST_COHORT = -0.01
MEAN_LEAD = 0.005

# Ridge Cox is fitted at each penalty, and the best on average counts. That flatters it a little.
COX_PENALTIES = (0.01, 0.03, 0.1, 0.3)  # for each person
MOST_BOOSTING_ROUNDS = 1000


class Followed(NamedTuple):
    attributes: pd.DataFrame
    years: np.ndarray
    seen: np.ndarray


def framingham(data):
    frame = pd.read_csv(data / FRAMINGHAM).query("age_at_end > age_at_exam")
    attributes = frame.drop(columns=["id", "age_at_end", "onset", "end_reason"])
    years = frame["age_at_end"] - frame["age_at_exam"]
    return Followed(attributes, years.to_numpy(), frame["onset"].to_numpy(bool))


def of_sksurv(load, leaks=()):
    attributes, outcome = load()
    seen, days = (outcome[name] for name in outcome.dtype.names)
    followed = days > 0
    attributes = attributes.drop(columns=list(leaks))[followed]
    return Followed(attributes, days[followed] / DAYS_A_YEAR, seen[followed])


def of_lifelines(load, time, event, units_a_year, leaks=()):
    frame = load()
    attributes = frame.drop(columns=[time, event, *leaks])
    return Followed(attributes, frame[time].to_numpy() / units_a_year, frame[event].to_numpy(bool))


def other_cohorts():
    """The medical cohorts that ship with scikit-survival and lifelines."""
    return {
        "Worcester heart attacks": of_sksurv(sksurv_data.load_whas500),
        "German breast cancer": of_sksurv(sksurv_data.load_gbsg2),
        "Veterans' lung cancer": of_sksurv(sksurv_data.load_veterans_lung_cancer),
        "AIDS trial": of_sksurv(sksurv_data.load_aids),
        "Free light chains": of_sksurv(sksurv_data.load_flchain, leaks=["chapter"]),
        "Breast cancer genes": of_sksurv(sksurv_data.load_breast_cancer),
        "NCCTG lung cancer": of_lifelines(
            lifelines_data.load_lung, "time", "status", DAYS_A_YEAR, leaks=["inst"]
        ),
        "Kidney transplants": of_lifelines(
            lifelines_data.load_kidney_transplant, "time", "death", DAYS_A_YEAR
        ),
        "Larynx cancer": of_lifelines(lifelines_data.load_larynx, "time", "death", 1),
    }


def our_people(cohort):
    """Without an age at the exam, every wait starts from one age, which tells nobody apart."""
    columns = {name: values.astype(object) for name, values in cohort.attributes.items()}
    columns = {
        name: values.where(values.notna(), None).tolist() for name, values in columns.items()
    }
    start = np.full(len(cohort.years), 40.0)
    table = table_of(columns, start=start, end=start + cohort.years, seen=cohort.seen.astype(int))
    roles = Roles(onset_age="end", event="seen", exam_age="start", used=tuple(columns))
    return build_cohort(table, roles).people


def risks_of_others(cohort, people, learn, with_trees):
    """Each model's risk scores for the rows that it did not learn from."""
    with start_workers() as workers:
        fitted = fit(people.take(learn), Settings(), FitContext(workers.pool, Control()))
    risks = {"ours": -fitted.score(people.take(~learn))}
    inputs = standard_inputs(cohort.attributes, learn)
    outcome = Surv.from_arrays(cohort.seen, cohort.years)[learn]
    for penalty in COX_PENALTIES:
        cox = CoxPHSurvivalAnalysis(alpha=penalty * learn.sum()).fit(inputs[learn], outcome)
        risks[f"Cox {penalty}"] = cox.predict(inputs[~learn])
    if with_trees:
        forest = RandomSurvivalForest(200, min_samples_leaf=15, low_memory=True, random_state=0)
        risks["forest"] = forest.fit(inputs[learn], outcome).predict(inputs[~learn])
        signed_years = np.where(cohort.seen, cohort.years, -cohort.years)
        risks["XGBoost"] = boosted_risks(inputs[learn], signed_years[learn], inputs[~learn])
    return risks


def boosted_risks(inputs, signed_years, others):
    return boosting.fit(inputs, signed_years, MOST_BOOSTING_ROUNDS).predict(xgboost.DMatrix(others))


def c_indices(cohort, size, with_trees):
    """A row for each draw, and a column for each model."""
    people = our_people(cohort)
    assert len(people) == len(cohort.years)
    rows = []
    for seed in range(FIRST_SEED, FIRST_SEED + DRAWS):
        learn = np.random.default_rng(seed).permutation(len(people)) < size
        judged = (cohort.seen[~learn], cohort.years[~learn])
        risks = risks_of_others(cohort, people, learn, with_trees)
        rows.append({name: concordance_index_censored(*judged, risks[name])[0] for name in risks})
    return pd.DataFrame(rows)


def lead_over_best(indices):
    """The best peer on average, and our lead over it in each draw."""
    best = indices.drop(columns="ours").mean().idxmax()
    return best, indices["ours"] - indices[best]


def small(data):
    for size in SMALL_SIZES:
        indices = c_indices(framingham(data), size, with_trees=False)
        best, lead = lead_over_best(indices)
        report(
            f"Framingham, {size:,} people",
            f"{indices['ours'].mean():.4f}; {best} {lead.mean():+.4f}; worst {lead.min():+.3f}",
            target=f"0; {WORST_DRAW}",
            met=lead.mean() >= 0 and lead.min() > WORST_DRAW,
        )


def others(_data):
    leads = []
    for name, cohort in other_cohorts().items():
        size = min(round(LEARNT_SHARE * len(cohort.years)), MOST_LEARNT)
        indices = c_indices(cohort, size, with_trees=True)
        best, lead = lead_over_best(indices)
        leads.append(lead.mean())
        report(
            f"{name}, {size:,} people",
            f"{indices['ours'].mean():.3f}; {best} {lead.mean():+.3f}",
            target=str(WORST_COHORT),
            met=lead.mean() >= WORST_COHORT,
        )
    mean = np.mean(leads)
    report("Mean lead over the best", f"{mean:+.4f}", f"+{MEAN_LEAD}", met=mean >= MEAN_LEAD)


PARTS = {"small": small, "others": others}

if __name__ == "__main__":
    warnings.simplefilter("ignore")  # the peers' own, about convergence
    for part in sys.argv[2:] or PARTS:
        PARTS[part](Path(sys.argv[1]))

import re
from dataclasses import replace

import numpy as np
import pytest
from invent import cohort_of, run_on, simulated_follow_up, survey_table, table_of

from psobp_engine.model import wording
from psobp_engine.model.figures import SLOPE, Estimate
from psobp_engine.reports.accuracy import accuracy_section
from psobp_engine.reports.calibration import calibration_section
from psobp_engine.reports.subject import Subject
from psobp_engine.reports.usefulness import recall_sentence, usefulness_section
from psobp_engine.settings.settings import Settings
from psobp_engine.training.pipeline import train
from psobp_engine.validation.status import equal_groups
from psobp_engine.validation.summary import figures_at


def subject_of(run, horizon=None, cohort=None):
    validation = run.model.validation
    return Subject(run.model, run.held_out, validation, horizon or validation.horizon, cohort)


def part(section, title):
    titled = (each for each in section.parts if hasattr(each, "title"))
    return next((each for each in titled if str(each.title).startswith(title)), None)


@pytest.mark.parametrize("section", [accuracy_section, calibration_section, usefulness_section])
@pytest.mark.parametrize("end", [0, 1])
def test_each_section_is_given_at_both_ends_of_the_known_horizons(follow_up_run, section, end):
    horizon = follow_up_run.held_out.known_horizons()[end]
    charts = section(subject_of(follow_up_run, horizon)).parts
    series = [each for chart in charts for each in getattr(chart, "series", ())]
    assert series
    assert all(np.isfinite(each.y).all() for each in series)


def test_figures_at_any_horizon_are_measured_like_the_stated_ones(follow_up_run):
    held = follow_up_run.held_out
    horizon = held.scoring.horizon
    figures = figures_at(held, horizon, {"model": held.risks(horizon)})
    stated = follow_up_run.model.validation.figures
    assert figures["auc"]["model"].value == pytest.approx(stated["auc"]["model"].value, abs=1e-4)


def test_onset_curves_and_numbers_at_risk_are_those_of_lifelines():
    from lifelines import KaplanMeierFitter

    run = run_on(table_of(simulated_follow_up(400, 0).columns), folds=2, epochs=5, reducer="none")
    held = run.held_out
    highest = held.outcome.take(equal_groups(held.risks(held.scoring.horizon), 3)[-1])
    theirs = KaplanMeierFitter().fit(highest.wait, highest.seen)
    section = accuracy_section(subject_of(run))
    curve = part(section, "Onsets, by").series[-1]
    at_risk = part(section, "Numbers at risk")
    healthy = theirs.survival_function_at_times(curve.x).to_numpy()
    assert curve.y == pytest.approx(100 * (1 - healthy))
    later = theirs.event_table.loc[float(at_risk.headings[2]) :]
    assert int(at_risk.rows[-1][2]) == later["at_risk"].iloc[0]


def test_a_threshold_of_nothing_recalls_everyone(follow_up_run):
    assert str(recall_sentence(subject_of(follow_up_run), 0)) == (
        "Recalling everyone above 0% means 1,000 in 1,000 people, and finds 100 in 100 onsets."
    )


def test_cases_have_a_slope_and_a_coverage_but_nobody_to_recall(cases_run):
    subject = subject_of(cases_run)
    slope, coverage = calibration_section(subject).parts[0].sentences
    assert re.match(r"The calibration slope is (0\.9|1\.0)", str(slope))
    assert str(coverage).startswith("The 80% range held")
    assert part(accuracy_section(subject), "Person by person")
    assert usefulness_section(subject) is None


def test_a_survey_is_judged_by_age():
    cohort = cohort_of(survey_table(), event="hypertension", last_age="age")
    subject = subject_of(train(cohort, Settings(folds=2, epochs=5, reducer="none")))
    assert part(accuracy_section(subject), "ROC curve by age")
    assert part(calibration_section(subject), "Calibration by age")


def test_the_published_equation_stands_beside_a_table_with_its_inputs():
    columns = simulated_follow_up(400, 0).columns
    rng = np.random.default_rng(0)
    table = table_of(
        columns,
        systolic=(118 + 7 * columns["a"]).round(),
        diastolic=rng.integers(65, 88, 400),
        bmi=rng.normal(25, 3, 400).round(1),
        sex=rng.choice(["female", "male"], 400),
        smoking=rng.choice(["no", "yes"], 400),
    )
    subject = subject_of(run_on(table, folds=2, epochs=5, reducer="none"), cohort=cohort_of(table))
    beside = part(accuracy_section(subject), "Beside the published")
    assert "AUC at 4 years" in [str(row[0]) for row in beside.rows]
    assert "taken as 0, which" in str(beside.note)
    without = replace(subject, cohort=cohort_of(table_of(columns)))
    assert part(accuracy_section(without), "Beside the published") is None


@pytest.mark.parametrize(
    ("metric", "interval", "words"),
    [
        ("observed_expected", (0.3, 0.64, 1.1), "but its risks may be too high (64 onsets"),
        ("observed_expected", (0.4, 0.64, 0.95), "but its risks were too high (64 onsets"),
        ("observed_expected", (1.05, 1.3, 1.6), "but its risks were too low (130 onsets"),
        ("observed_expected", (0.9, 0.98, 1.1), "and its risks matched what happened (98 onsets"),
        (SLOPE, (0.4, 0.55, 0.7), "but its risks were too extreme"),
        (SLOPE, (1.3, 1.6, 1.9), "but its risks were too alike"),
    ],
)
def test_the_verdict_says_which_way_and_how_much(follow_up_run, metric, interval, words):
    low, value, high = interval
    figures = {metric: {"model": Estimate(value=value, low=low, high=high)}}
    validation = follow_up_run.model.validation.but(figures=figures, other_horizons=())
    assert words in str(wording.verdict(validation))

"""How well a model tells people apart, beside its baselines."""

import math

import numpy as np

from psobp_engine.model import wording
from psobp_engine.model.figures import LINEAR, MODEL
from psobp_engine.model.predictor import MEDIAN
from psobp_engine.reports.judged import MOST_DOTS, diagonal, horizon_figures, stated_figures
from psobp_engine.reports.parts import Chart, Ink, Mark, Part, Section, Series, Tabulation
from psobp_engine.reports.subject import Subject
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.sampling import evenly
from psobp_engine.validation.groups import numbers_at_risk, risk_curves
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.published_baseline import PUBLISHED, published_baseline
from psobp_engine.validation.status import status_at
from psobp_engine.validation.thresholds import Thresholds

_MOST_PEOPLE_IN_LINE = 50  # with more, the two lines could not be told apart
_ROC_POINTS = 500
_ROUND_STEPS = (0.25, 0.5, 1, 2, 5, 10, 20, 50)  # years between the numbers at risk
_MOST_STEPS = 6  # that fit across a page

_FIGURE = Message("figure", "Figure")
_THIRDS = {
    Ink.LOW_RISK: Message("lowest_third", "Lowest third"),
    Ink.MIDDLE_RISK: Message("middle_third", "Middle third"),
    Ink.HIGH_RISK: Message("highest_third", "Highest third"),
}


def accuracy_section(subject: Subject) -> Section:
    parts: list[Part] = [_figures(subject)]
    if subject.horizon is None:
        parts += [_predicted_against_actual(subject.held_out), _person_by_person(subject.held_out)]
    else:
        parts += _roc_curve(subject, subject.horizon)
        parts += _onsets_by_risk(subject, subject.horizon)
        parts += _beside_published(subject)
    return Section(Message("accuracy", "Accuracy"), tuple(parts))


def _figures(subject: Subject) -> Tabulation:
    study = subject.model.study
    horizon = subject.horizon
    rows = wording.figure_rows(subject.validation, study)
    if horizon is not None and horizon not in stated_figures(subject):
        rows = wording.rows_at(horizon_figures(subject, horizon), study, horizon) + rows
    return Tabulation(
        title=Message("figures_title", "Accuracy, with 95% intervals"),
        headings=(_FIGURE, *wording.CONTENDERS.values()),
        rows=tuple(rows),
    )


def _roc_curve(subject: Subject, horizon: float) -> list[Chart]:
    """The cumulative/dynamic curve, whose area is the stated AUC."""
    held = subject.held_out
    status = status_at(held.outcome, horizon)
    if not (status.onset.any() and status.healthy.any()):
        return []
    series = [diagonal(0, 100)]
    for name, ink in {LINEAR: Ink.SECOND, MODEL: Ink.MAIN}.items():
        risk = held.risks(horizon, name)
        distinct = np.unique(risk)
        cuts = np.append(distinct[evenly(len(distinct), _ROC_POINTS)], np.inf)[::-1]
        thresholds = Thresholds(risk, status)
        false_alarms = 100 * thresholds.false_alarms(cuts)
        sensitivity = 100 * thresholds.sensitivity(cuts)
        series.append(Series(Mark.LINE, false_alarms, sensitivity, ink, wording.CONTENDERS[name]))
    chart = Chart(
        title=Message("roc", "ROC curve {when}", when=subject.model.study.at_time(horizon)),
        x_title=Message("false_alarms", "100 − specificity, %"),
        y_title=Message("sensitivity", "Sensitivity, %"),
        series=tuple(series),
        x_range=(0, 100),
        y_range=(0, 100),
    )
    return [chart]


def _onsets_by_risk(subject: Subject, horizon: float) -> list[Part]:
    held = subject.held_out.at(horizon)
    study = subject.model.study
    curves = risk_curves(held)
    series = [
        Series(Mark.STEPS, times, 100 * (1 - healthy), ink, name)
        for (ink, name), (times, healthy) in zip(_THIRDS.items(), curves, strict=True)
    ]
    chart = Chart(
        title=Message("onsets_by_risk", "Onsets, by predicted risk"),
        x_title=study.time_axis,
        y_title=study.curve_axis,
        series=tuple(series),
    )
    times = _round_times(max(float(each.x[-1]) for each in series))
    counts = zip(_THIRDS.values(), numbers_at_risk(held, times), strict=True)
    at_risk = Tabulation(
        title=Message("at_risk", "Numbers at risk"),
        headings=(study.time_axis, *(f"{time:g}" for time in times)),
        rows=tuple((name, *(f"{count:,}" for count in row)) for name, row in counts),
        note=_at_risk_note(held),
    )
    return [chart, at_risk]


def _at_risk_note(held: HeldOut) -> Message:
    if np.bincount(held.person).max() > 1:
        return Message(
            "at_risk_note",
            "Records still followed, and known to be healthy until then. A person can have "
            "several.",
        )
    return Message("at_risk_note", "Still followed, and known to be healthy until then.")


def _round_times(longest: float) -> list[float]:
    fitting = (step for step in _ROUND_STEPS if longest / step <= _MOST_STEPS)
    step = next(fitting, _ROUND_STEPS[-1])
    return [step * count for count in range(math.floor(longest / step) + 1)]


def _beside_published(subject: Subject) -> list[Tabulation]:
    if subject.cohort is None:
        return []
    baseline = published_baseline(subject.model, subject.held_out, subject.cohort)
    if baseline is None:
        return []
    study = subject.model.study
    contenders = (MODEL, PUBLISHED)
    rows = wording.rows_at(baseline.ranking, study, None, contenders)
    for each in baseline.by_horizon:
        rows += wording.rows_at(each.figures, study, each.horizon, contenders)
    parents = Message(
        "parents_absent",
        "The table does not count parents with hypertension, so they were taken as 0, which "
        "lowers the equation's risks.",
    )
    if baseline.has_parents:
        parents = Message(
            "parents_gaps", "Where unknown, parents with hypertension were taken as 0."
        )
    table = Tabulation(
        title=Message("beside_published", "Beside the published Framingham equation"),
        headings=(
            _FIGURE,
            wording.CONTENDERS[MODEL],
            Message("published_contender", "Framingham equation"),
        ),
        rows=tuple(rows),
        note=Message(
            "published_rows",
            "Both are judged on the {n:,} rows that the equation accepts, at those of its "
            "horizons (1, 2 and 4 years) that the data support. {parents}",
            n=baseline.rows,
            parents=parents,
        ),
    )
    return [table]


def _predicted_against_actual(held: HeldOut) -> Chart:
    actual = held.outcome.end
    some = evenly(len(actual), MOST_DOTS)
    people = Series(Mark.DOTS, actual[some], held.forecasts[MODEL][some, MEDIAN])
    return Chart(
        title=Message("predicted_against_actual", "Predicted against actual"),
        x_title=Message("actual_years", "Actual, years"),
        y_title=Message("predicted_years", "Predicted, years"),
        series=(people, diagonal(actual.min(), actual.max())),
    )


def _person_by_person(held: HeldOut) -> Chart:
    some = evenly(len(held.rows), _MOST_PEOPLE_IN_LINE)
    actual = held.outcome.end[some]
    predicted = held.forecasts[MODEL][some, MEDIAN]
    numbers = np.arange(1.0, len(actual) + 1)
    return Chart(
        title=Message("person_by_person", "Person by person"),
        x_title=Message("held_out_person", "Held-out person"),
        y_title=Message("onset_age_years", "Onset age, years"),
        series=(
            Series(Mark.LINE, numbers, actual, Ink.SECOND, Message("actual", "Actual")),
            Series(Mark.LINE, numbers, predicted, Ink.MAIN, Message("predicted", "Predicted")),
        ),
    )

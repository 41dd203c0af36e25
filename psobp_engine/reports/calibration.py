"""Whether a model's risks, or its ages and ranges, came true."""

import numpy as np

from psobp_engine.model import wording
from psobp_engine.model.figures import MODEL, SLOPE, Estimate
from psobp_engine.model.predictor import MEDIAN
from psobp_engine.reports.judged import MOST_DOTS, diagonal, horizon_figures
from psobp_engine.reports.parts import Chart, Ink, Mark, Paragraph, Section, Series
from psobp_engine.reports.subject import Subject
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.sampling import evenly
from psobp_engine.validation.calibration import (
    CalibrationCurve,
    age_slope,
    calibration_curve,
    calibration_slope,
)
from psobp_engine.validation.groups import calibration
from psobp_engine.validation.status import status_among_alike

_ROOM = 1.05  # the axes run a little beyond the highest point
_TITLE = Message("calibration", "Calibration")


def calibration_section(subject: Subject) -> Section:
    if subject.horizon is None:
        return _of_ages(subject)
    return _of_risks(subject, subject.horizon)


def _of_risks(subject: Subject, horizon: float) -> Section:
    held = subject.held_out
    risk = held.risks(horizon)
    status = status_among_alike(held.outcome, horizon, risk)
    sentences = []
    if ratios := horizon_figures(subject, horizon).get("observed_expected"):
        sentences.append(
            Message(
                "observed_expected_is",
                "Observed / expected {when} is {ratio}. Below 1 the risks are too high, and above "
                "1 too low.",
                when=subject.model.study.at_time(horizon),
                ratio=wording.with_interval("observed_expected", ratios[MODEL]),
            )
        )
    sentences.append(_slope_sentence(calibration_slope(risk, status, held.person)))
    chart = _risk_chart(subject, horizon, calibration_curve(risk, status, held.person))
    return Section(_TITLE, (Paragraph(tuple(sentences)), chart))


def _slope_sentence(slope: Estimate | None) -> Message:
    if slope is None:
        return Message("no_slope", "These data cannot give a calibration slope.")
    return Message(
        "slope_is",
        "The calibration slope is {slope}. Below 1 the forecasts are too extreme, and above 1 too "
        "alike.",
        slope=wording.with_interval(SLOPE, slope),
    )


def _risk_chart(subject: Subject, horizon: float, curve: CalibrationCurve | None) -> Chart:
    groups = calibration(subject.held_out.at(horizon), horizon)
    dots = Series(
        Mark.DOTS,
        x=100 * groups.predicted,
        y=100 * groups.observed,
        ink=Ink.SECOND,
        name=Message("risk_groups", "Groups of equal size"),
        low=100 * np.maximum(groups.observed - groups.margin, 0),
        high=100 * np.minimum(groups.observed + groups.margin, 1),
    )
    series = [dots]
    highest = max(groups.predicted.max(), (groups.observed + groups.margin).max())
    if curve:
        predicted = 100 * curve.predicted
        observed = 100 * curve.observed
        name = Message("smooth_curve", "Smooth curve, with 95% interval")
        band = Series(Mark.BAND, predicted, observed, low=100 * curve.low, high=100 * curve.high)
        series = [band, Series(Mark.LINE, predicted, observed, name=name), dots]
        highest = max(highest, curve.predicted.max(), curve.observed.max())
    end = min(100 * _ROOM * float(highest), 100)
    return Chart(
        title=subject.model.study.calibration_title(horizon),
        x_title=Message("predicted_percent", "Predicted, %"),
        y_title=Message("observed_percent", "Observed, %"),
        series=(diagonal(0, end), *series),
        x_range=(0, end),
        y_range=(0, end),
    )


def _of_ages(subject: Subject) -> Section:
    held = subject.held_out
    actual = held.outcome.end
    predicted = held.forecasts[MODEL][:, MEDIAN]
    slope = age_slope(predicted, actual, held.person)
    coverage = Message(
        "coverage_is",
        "The 80% range held {share} of the onsets.",
        share=wording.with_interval("coverage", subject.validation.figures["coverage"][MODEL]),
    )
    some = evenly(len(actual), MOST_DOTS)
    ends = np.array([predicted.min(), predicted.max()])
    series = [Series(Mark.DOTS, predicted[some], actual[some]), diagonal(ends[0], ends[1])]
    if slope:
        fitted = actual.mean() + slope.value * (ends - predicted.mean())
        name = Message("fitted_line", "Fitted line")
        series.append(Series(Mark.LINE, ends, fitted, Ink.SECOND, name))
    chart = Chart(
        title=Message("actual_against_predicted", "Actual against predicted"),
        x_title=Message("predicted_years", "Predicted, years"),
        y_title=Message("actual_years", "Actual, years"),
        series=tuple(series),
    )
    return Section(_TITLE, (Paragraph((_slope_sentence(slope), coverage)), chart))

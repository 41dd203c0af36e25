"""What a clinic would gain by recalling people above a risk. Thresholds run from 0 to 1."""

from weakref import WeakKeyDictionary

import numpy as np

from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.model import wording
from psobp_engine.model.figures import MODEL
from psobp_engine.reports.parts import Chart, Ink, Mark, Paragraph, Section, Series, Tabulation
from psobp_engine.reports.subject import Subject
from psobp_engine.runtime.messages import Message
from psobp_engine.validation.status import status_among_alike
from psobp_engine.validation.thresholds import Thresholds

_CANDIDATES = np.arange(1, 100) / 100
_FEWEST_RECALLED = 0.01  # the curve ends where fewer would be recalled
_FEWEST_POINTS = 5
_ROUND_PERCENT = 5  # a usual threshold is a multiple of this, unless it is less
_ROOM_BELOW = 0.15  # under the line of no benefit, as a share of the greatest benefit
_ROOM_ABOVE = 1.1
_LISTED = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7)

# Kept while the subject lives, so that a threshold can be dragged.
_THRESHOLDS: WeakKeyDictionary[Subject, Thresholds] = WeakKeyDictionary()


def usefulness_section(subject: Subject, threshold: float | None = None) -> Section | None:
    """Only a follow-up gives a healthy person's risk, by which to recall them."""
    if subject.horizon is None or subject.model.study is not FOLLOW_UP:
        return None
    if not 0 < _thresholds(subject).overall_risk < 1:
        return None
    if threshold is None:
        threshold = usual_threshold(subject)
    reading = Message(
        "net_benefit_reading",
        "Net benefit counts the onsets found, less the needless recalls weighted by the "
        "threshold's odds. The model helps where its curve is above both others.",
    )
    parts = (
        Paragraph((recall_sentence(subject, threshold),)),
        _decision_curve(subject, subject.horizon, threshold),
        Paragraph((reading,)),
        _by_threshold(subject, subject.horizon, threshold),
    )
    return Section(Message("usefulness", "Usefulness"), parts)


def usual_threshold(subject: Subject) -> float:
    """Where the model's highest band starts, or else the overall risk, rounded."""
    bands = subject.model.bands
    if bands and bands.horizon == subject.horizon and bands.bands[-1].from_risk:
        return bands.bands[-1].from_risk
    percent = 100 * _thresholds(subject).overall_risk
    if percent < _ROUND_PERCENT:
        return max(round(percent), 1) / 100
    rounded = _ROUND_PERCENT * round(percent / _ROUND_PERCENT)
    return min(rounded, 100 - _ROUND_PERCENT) / 100


def recall_sentence(subject: Subject, threshold: float) -> Message:
    thresholds = _thresholds(subject)
    at = np.array([threshold])
    return Message(
        "recall_means",
        "Recalling everyone above {percent:.3g}% means {people:,.0f} in 1,000 people, and finds "
        "{onsets:.0f} in 100 onsets.",
        percent=100 * threshold,
        people=1000 * float(thresholds.recalled(at)[0]),
        onsets=100 * float(thresholds.sensitivity(at)[0]),
    )


def _thresholds(subject: Subject) -> Thresholds:
    if subject.horizon is None:
        raise ValueError("ages have no thresholds")
    if subject not in _THRESHOLDS:
        risk = subject.held_out.risks(subject.horizon)
        status = status_among_alike(subject.held_out.outcome, subject.horizon, risk)
        _THRESHOLDS[subject] = Thresholds(risk, status)
    return _THRESHOLDS[subject]


def _decision_curve(subject: Subject, horizon: float, threshold: float) -> Chart:
    thresholds = _thresholds(subject)
    is_drawn = (thresholds.recalled(_CANDIDATES) >= _FEWEST_RECALLED) | (threshold >= _CANDIDATES)
    cuts = _CANDIDATES[: max(int(is_drawn.sum()), _FEWEST_POINTS)]
    percent = 100 * cuts
    greatest = 100 * thresholds.overall_risk
    floor = -_ROOM_BELOW * greatest
    model = 100 * thresholds.net_benefit(cuts)
    everyone = 100 * thresholds.net_benefit_of_everyone(cuts)
    no_one = np.zeros(len(cuts))
    when = subject.model.study.at_time(horizon)
    return Chart(
        title=Message("decision_curve", "Decision curve {when}", when=when),
        x_title=Message("threshold_percent", "Threshold, %"),
        y_title=Message("net_benefit", "Net benefit per 100 people"),
        series=(
            Series(Mark.LINE, percent, model, Ink.MAIN, wording.CONTENDERS[MODEL]),
            Series(Mark.LINE, percent, everyone, Ink.SECOND, Message("all", "Recall everyone")),
            Series(Mark.LINE, percent, no_one, Ink.REFERENCE, Message("nobody", "Recall no one")),
        ),
        x_range=(0, float(percent[-1])),
        y_range=(floor, _ROOM_ABOVE * greatest),
    )


def _by_threshold(subject: Subject, horizon: float, threshold: float) -> Tabulation:
    thresholds = _thresholds(subject)
    cuts = np.unique(np.round([*_LISTED, threshold], 3))
    cuts = cuts[(thresholds.recalled(cuts) > 0) & (cuts < 1)]
    columns = (
        [f"{100 * cut:.3g}" for cut in cuts],
        [f"{1000 * share:,.0f}" for share in thresholds.recalled(cuts)],
        [f"{100 * share:.0f}" for share in thresholds.sensitivity(cuts)],
        [f"{100 * benefit:z.1f}" for benefit in thresholds.net_benefit(cuts)],
    )
    when = subject.model.study.at_time(horizon)
    return Tabulation(
        title=Message("by_threshold", "Recall by risk {when}", when=when),
        headings=(
            Message("threshold_percent", "Threshold, %"),
            Message("recalled_per_1000", "Recalled per 1,000 people"),
            Message("found_per_100", "Found per 100 onsets"),
            Message("net_benefit", "Net benefit per 100 people"),
        ),
        rows=tuple(zip(*columns, strict=True)),
    )

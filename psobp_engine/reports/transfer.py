"""What a validation by time or by site found."""

import numpy as np

from psobp_engine.cohort.study import STUDIES
from psobp_engine.model import wording
from psobp_engine.model.figures import MODEL, Estimate, Validation
from psobp_engine.model.predictor import HIGH, LOW, QUANTILES
from psobp_engine.reports.parts import (
    Chart,
    Ink,
    Mark,
    Paragraph,
    Part,
    Section,
    Series,
    Tabulation,
    Wording,
)
from psobp_engine.reports.variables import NO_FIGURE
from psobp_engine.results.transfer import JudgedGroup, Transfer
from psobp_engine.runtime.messages import Message

# For each site: how well it ranked or dated, then whether its risks or ranges held.
_SITE_METRICS = ("c_index", "rmse", "observed_expected", "coverage")
_IDEALS = {"observed_expected": 1.0, "coverage": QUANTILES[HIGH] - QUANTILES[LOW]}
_MARGIN = 0.5  # rows, by which an ideal's line passes the first and last


def transfer_section(result: Transfer) -> Section:
    """A verdict and who took part, any sites one by one, and everyone beside the baselines."""
    parts: list[Part] = []
    validation = result.everyone.validation
    if validation:
        parts.append(Paragraph((_verdict(result, validation), *_failing_sites(result))))
    parts.append(Paragraph(result.account))
    if validation and result.sites:
        metrics = [metric for metric in _SITE_METRICS if metric in validation.figures]
        parts.append(_site_table(result, metrics, validation.horizon))
        parts += [_site_chart(result, metric, validation.horizon) for metric in metrics]
    if validation:
        parts.append(_beside_baselines(result, validation))
    return Section(_title(result), tuple(parts))


def _title(result: Transfer) -> Message:
    if result.is_by_time:
        return Message("by_time", "Validation by time: {name}", name=result.title)
    return Message("by_site", "Validation by site: {name}", name=result.title)


def _verdict(result: Transfer, validation: Validation) -> Message:
    verdict = wording.verdict(validation)
    if result.is_by_time:
        return Message("verdict_later", "On later people: {verdict}", verdict=verdict)
    return Message("verdict_sites", "Over all sites: {verdict}", verdict=verdict)


def _failing_sites(result: Transfer) -> list[Message]:
    """Pooling can hide them, since risks too high at one site offset those too low at another."""
    names = [
        site.name
        for site in result.sites
        if site.validation and site.validation.calibrated is False
    ]
    if not names:
        return []
    return [Message("failing_sites", "Its risks or ranges did not hold at: {names}.", names=names)]


def _site_table(result: Transfer, metrics: list[str], horizon: float | None) -> Tabulation:
    study = STUDIES[result.study]
    headings: tuple[Wording, ...] = (
        result.title,
        Message("flow_people", "People"),
        Message("onsets", "Onsets"),
        *(wording.metric_title(metric, study, horizon) for metric in metrics),
    )
    rows = tuple(
        (
            group.name,
            f"{group.people:,}",
            f"{group.onsets:,}",
            *(_cell(group, metric, horizon) for metric in metrics),
        )
        for group in result.groups
    )
    note = Message("site_intervals", "In brackets: 95% intervals.")
    if any(NO_FIGURE in row[1:] for row in rows):
        note = Message(
            "site_gaps",
            "In brackets: 95% intervals. A dash: too few onsets, or too short a follow-up. Those "
            "people still count in the pooled figures.",
        )
    return Tabulation(Message("each_site", "Each site, held out in turn"), headings, rows, note)


def _estimate(group: JudgedGroup, metric: str, horizon: float | None) -> Estimate | None:
    """None also for a site that could be judged only at another horizon."""
    validation = group.validation
    if validation is None or metric not in validation.figures:
        return None
    if validation.horizon != horizon and metric != "c_index":
        return None
    return validation.figures[metric][MODEL]


def _cell(group: JudgedGroup, metric: str, horizon: float | None) -> Wording:
    estimate = _estimate(group, metric, horizon)
    if estimate is None:
        return NO_FIGURE
    return wording.with_interval(metric, estimate)


def _site_chart(result: Transfer, metric: str, horizon: float | None) -> Chart:
    names = []
    estimates = []
    for group in reversed(result.groups):  # heights count from the bottom
        if estimate := _estimate(group, metric, horizon):
            names.append(group.name)
            estimates.append(estimate)
    dots = Series(
        mark=Mark.DOTS,
        x=np.array([each.value for each in estimates]),
        y=np.arange(len(estimates), dtype=np.float64),
        low=np.array([each.low for each in estimates]),
        high=np.array([each.high for each in estimates]),
    )
    series = [dots]
    if metric in _IDEALS:
        heights = np.array([-_MARGIN, len(names) - 1 + _MARGIN])
        series.insert(0, Series(Mark.LINE, np.full(2, _IDEALS[metric]), heights, Ink.REFERENCE))
    x_title = wording.metric_title(metric, STUDIES[result.study], horizon)
    title = Message("metric_by_site", "{metric}, by site", metric=x_title)
    return Chart(title, x_title, "", tuple(series), y_names=tuple(names))


def _beside_baselines(result: Transfer, validation: Validation) -> Tabulation:
    everyone = result.everyone
    title = Message(
        "transfer_figures",
        "{who}: {people:,} people, {onsets:,} onsets",
        who=everyone.name,
        people=everyone.people,
        onsets=everyone.onsets,
    )
    return Tabulation(
        title=title,
        headings=("", *wording.CONTENDERS.values()),
        rows=tuple(wording.figure_rows(validation, STUDIES[result.study])),
        note=Message("site_intervals", "In brackets: 95% intervals."),
    )

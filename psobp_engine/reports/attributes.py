"""What each attribute does: its importance, its ratio in a linear model, and its curve."""

from dataclasses import replace

import numpy as np

from psobp_engine.model.model import Model
from psobp_engine.reports.parts import Chart, Mark, Paragraph, Part, Section, Series, Wording
from psobp_engine.reports.ratios import ratio_table
from psobp_engine.reports.subject import Subject
from psobp_engine.reports.variables import title_with_unit
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.values.vocabulary import title_for
from psobp_engine.validation.dependence import (
    background,
    free_attributes,
    has_levels_left_out,
    partial_dependence,
    usual_values,
)

_MOST_BARS = 12  # whose names fit down the axis
_HEADROOM = 1.1  # above the highest risk
_AGE_ROOM = 1.0  # years, beyond the earliest and the latest onset age
_SIDE_ROOM = 0.5  # beside the first and last levels


def attributes_section(subject: Subject) -> Section:
    parts: list[Part] = []
    if subject.validation.importance:
        parts.append(_importance(subject))
    if subject.cohort and not subject.model.published:
        ratios = ratio_table(subject.model, subject.cohort.people)
        if ratios:
            parts.append(ratios)
    parts += _curves(subject)
    return Section(Message("attributes_title", "Attributes"), tuple(parts))


def _importance(subject: Subject) -> Chart:
    """A bar for each attribute, with the most important at the top."""
    importance = subject.validation.importance
    least_first = sorted(importance, key=lambda name: importance[name].value)
    names = least_first[-_MOST_BARS:]
    rises = [importance[name] for name in names]
    bars = Series(
        Mark.BARS,
        x=np.array([100 * rise.value for rise in rises]),
        y=np.arange(len(names), dtype=np.float64),
        low=np.array([100 * rise.low for rise in rises]),
        high=np.array([100 * rise.high for rise in rises]),
    )
    titles = _titles(subject)
    return Chart(
        title=Message("importance", "Attribute importance"),
        x_title=Message("importance_axis", "Rise in error if shuffled, %"),
        y_title="",
        series=(bars,),
        y_names=tuple(titles.get(name, name) for name in names),
    )


def _titles(subject: Subject) -> dict[str, Wording]:
    """Importance also covers attributes that the final model dropped."""
    setups = [attribute.setup for attribute in subject.model.attributes]
    if subject.cohort:
        setups = [*subject.cohort.people.attributes, *setups]
    return {setup.name: title_for(setup) for setup in setups}


def _curves(subject: Subject) -> list[Part]:
    """On one scale, so that a weak attribute looks flat. The steepest comes first."""
    model = subject.model
    horizon = subject.horizon
    rows = background(model, subject.cohort.people if subject.cohort else None)
    curves = {at: partial_dependence(model, rows, at, horizon) for at in free_attributes(model)}
    if horizon is None:
        y_title = Message("onset_age_axis", "Onset age, years")
        ages = np.concatenate(list(curves.values()))
        y_range = (float(ages.min()) - _AGE_ROOM, float(ages.max()) + _AGE_ROOM)
    else:
        when = model.study.at_time(horizon)
        y_title = Message("risk_when_axis", "Risk {when}, %", when=when)
        curves = {at: 100 * risks for at, risks in curves.items()}
        highest = max(float(risks.max()) for risks in curves.values())
        y_range = (0.0, min(_HEADROOM * highest, 100.0))
    steepest_first = sorted(curves, key=lambda at: -np.ptp(curves[at]))
    charts = [_curve(model, at, curves[at], y_title) for at in steepest_first]
    caption = _caption(model, is_averaged=rows is not None)
    return [caption, *(replace(chart, y_range=y_range) for chart in charts)]


def _curve(model: Model, at: int, forecasts: Floats, y_title: Wording) -> Chart:
    attribute = model.attributes[at]
    values = usual_values(model, at)
    if attribute.setup.levels:
        entries = [attribute.setup.levels[int(position)] for position in values]
    else:
        entries = [as_text(choice) for choice in attribute.choices]
    if not entries:
        line = Series(Mark.LINE, values, forecasts)
        return Chart(attribute.title, title_with_unit(attribute), y_title, (line,))
    options = attribute.options
    dots = Series(Mark.DOTS, np.arange(len(entries), dtype=np.float64), forecasts)
    return Chart(
        title=attribute.title,
        x_title="",
        y_title=y_title,
        series=(dots,),
        x_range=(-_SIDE_ROOM, len(entries) - _SIDE_ROOM),
        x_names=tuple(options[entry] for entry in entries),
    )


def _caption(model: Model, is_averaged: bool) -> Paragraph:
    if is_averaged:
        meaning = Message(
            "averaged_curves",
            "Each chart below gives the model's average forecast if everyone had that value, and "
            "kept their other attributes.",
        )
    else:
        meaning = Message(
            "typical_curves",
            "Each chart below gives the model's forecast for a typical person with that value.",
        )
    sentences = [meaning]
    if len(free_attributes(model)) < len(model.attributes):
        sentences.append(Message("mean_moves", "A pressure's mean over visits moves with it."))
    if any(has_levels_left_out(attribute) for attribute in model.attributes):
        sentences.append(
            Message("extreme_levels", "Of many levels, only those at both extremes are shown.")
        )
    sentences.append(
        Message(
            "curves_limit", "The curves cover the middle 95% of values, and do not show causes."
        )
    )
    return Paragraph(tuple(sentences))

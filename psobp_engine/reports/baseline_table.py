"""The people at the start, by outcome. It names no rare level, and gives nobody's own value."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.extremes import CROWD
from psobp_engine.cohort.people import People
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.model.model import Model
from psobp_engine.reports.parts import Tabulation, Wording
from psobp_engine.reports.variables import (
    NO_FIGURE,
    ReportedLevel,
    Variable,
    title_with_unit,
    variable_at,
)
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.meaning import HISTORY

_QUARTILES = (0.25, 0.5, 0.75)
_DIGITS = 3  # significant ones, in the largest quartile

type _Row = tuple[Wording, ...]


@dataclass(frozen=True, eq=False)
class _OutcomeGroup:
    title: Message
    members: Flags


def baseline_table(model: Model, all_rows: People) -> Tabulation:
    people = all_rows.take(_earliest_rows(all_rows))
    had_onset = np.isin(people.person, all_rows.person[all_rows.outcome.seen])
    groups = _groups(had_onset)
    sizes = [f"{group.members.sum():,}" for group in groups]
    rows: list[_Row] = [(Message("flow_people", "People"), *sizes, "")]
    for at, setup in enumerate(people.attributes):
        if setup.meaning not in HISTORY:  # at a first visit it only repeats the pressures
            rows += _variable_rows(variable_at(at, people, model), groups)
    rows.append(_number_row(_time_title(people), people.outcome.wait, groups))
    return Tabulation(
        title=Message("baseline_table", "The people, by outcome"),
        headings=(
            Message("attribute", "Attribute"),
            *(group.title for group in groups),
            Message("missing_heading", "Missing"),
        ),
        rows=tuple(rows),
        note=Message(
            "baseline_note",
            "Median (quartiles), or number (% of those known). Each person counts once, at their "
            "earliest record. Levels and groups of fewer than {crowd} people are not described.",
            crowd=CROWD,
        ),
    )


def _earliest_rows(people: People) -> Flags:
    order = np.lexsort([people.outcome.start, people.person])
    is_earliest = np.zeros(len(people), bool)
    is_earliest[order] = np.diff(people.person[order], prepend=-1) > 0
    return is_earliest


def _groups(had_onset: Flags) -> list[_OutcomeGroup]:
    everyone = _OutcomeGroup(Message("everyone", "Everyone"), np.ones(len(had_onset), bool))
    by_outcome = [
        _OutcomeGroup(Message("with_onset", "With onset"), had_onset),
        _OutcomeGroup(Message("without_onset", "Without onset"), ~had_onset),
    ]
    if any(group.members.sum() < CROWD for group in by_outcome):
        return [everyone]
    return [everyone, *by_outcome]


def _time_title(people: People) -> Message:
    if people.study is FOLLOW_UP:
        return Message("follow_up_row", "Follow-up, years")
    if people.study.censored:
        return Message("end_age_row", "Age at onset or when last seen, years")
    return Message("onset_age_axis", "Onset age, years")


def _variable_rows(variable: Variable, groups: list[_OutcomeGroup]) -> list[_Row]:
    attribute = variable.attribute
    if not attribute.options:
        return [_number_row(title_with_unit(attribute), variable.values, groups)]
    known = ~np.isnan(variable.values)
    blanks = [""] * len(groups)
    rows: list[_Row] = [(attribute.title, *blanks, _missing(variable.values))]
    for level in variable.levels:
        title = Message("level_row", "– {level}", level=level.title)
        rows.append((title, *(_share(level, group.members & known) for group in groups), ""))
    return rows


def _share(level: ReportedLevel, among: Flags) -> str:
    if among.sum() < CROWD:
        return NO_FIGURE
    count = np.sum(level.rows & among)
    return f"{count:,} ({count / among.sum():.1%})"


def _number_row(title: Wording, values: Floats, groups: list[_OutcomeGroup]) -> _Row:
    places = _decimal_places(values)
    cells = [_quartiles(values[group.members], places) for group in groups]
    return (title, *cells, _missing(values))


def _decimal_places(values: Floats) -> int:
    known = values[~np.isnan(values)]
    if not len(known):
        return 0
    largest = np.abs(np.quantile(known, _QUARTILES)).max() or 1.0
    return max(_DIGITS - 1 - int(np.floor(np.log10(largest))), 0)


def _missing(values: Floats) -> str:
    return f"{np.isnan(values).sum():,}"


def _quartiles(values: Floats, places: int) -> Wording:
    known = values[~np.isnan(values)]
    if len(known) < CROWD:
        return NO_FIGURE
    quartiles = np.quantile(known, _QUARTILES)
    low, median, high = (f"{each:z,.{places}f}" for each in quartiles)
    return Message("quartiles", "{median} ({low} to {high})", median=median, low=low, high=high)

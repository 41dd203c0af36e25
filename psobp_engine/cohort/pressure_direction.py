"""Pressures that point the wrong way. Measured after the onset, they stand in for age."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.residuals import excess_onsets
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind

_PRESSURES = (Meaning.SYSTOLIC, Meaning.DIASTOLIC)
_STANDARD_ERRORS = 1.645  # one-sided 5%. Training shrinks a weaker slope to almost nothing
_MOST_ROWS = 20_000  # a slope that these do not show is too slight to matter
_ROWS_AN_INPUT = 5  # with fewer, or with more inputs than the next, only the pressures are fitted
_MOST_INPUTS = 100

_WRONG_WAY = Message(
    "wrong_way",
    "here a higher pressure goes with a later onset, as when it is measured after the onset and "
    "stands in for age",
)


def without_misleading_pressures(cohort: Cohort) -> Cohort:
    """The cohort of the Recommended preset. It keeps the given one for the Paper preset."""
    people = cohort.people
    if people.study is FOLLOW_UP:
        return cohort
    misleading = misleading_pressures(people, kept=cohort.roles.used)
    if not misleading:
        return cohort
    return replace(
        cohort,
        people=_without(people, misleading),
        left_out={**cohort.left_out, **dict.fromkeys(misleading, _WRONG_WAY)},
        for_paper=cohort,
    )


def misleading_pressures(people: People, kept: tuple[str, ...] = ()) -> list[str]:
    """The worst goes first and the rest are judged again, since one may take over its part."""
    misleading: list[str] = []
    suspects = [each.name for each in people.attributes if _is_pressure(each)]
    suspects = [name for name in suspects if name not in kept]
    if suspects:
        people = _sample_of(people)
    while suspects:
        delays = _delays(_without(people, misleading))
        worst = max(suspects, key=delays.__getitem__)
        if delays[worst] <= _STANDARD_ERRORS:
            break
        misleading.append(worst)
        suspects.remove(worst)
    return misleading


def _sample_of(people: People) -> People:
    """One row a person, since further rows would make chance look like evidence."""
    people = people.take(np.arange(0, len(people), len(people) // _MOST_ROWS + 1))
    _, first_rows = np.unique(people.person, return_index=True)
    return people.take(first_rows)


def _is_pressure(attribute: ColumnSetup) -> bool:
    return attribute.meaning in _PRESSURES and attribute.kind == Kind.NUMBER


def _without(people: People, names: list[str]) -> People:
    return people.with_attributes([at for at, name in enumerate(people.names) if name not in names])


def _delays(people: People) -> dict[str, float]:
    """By how many standard errors each pressure delays the onset, other attributes being equal.

    It is a least-squares fit of the onset age or, where some are healthy, of log-rank scores.
    """
    pressures = [at for at, each in enumerate(people.attributes) if _is_pressure(each)]
    names = [people.names[at] for at in pressures]
    inputs = [people.values[:, at] for at in pressures]
    others = _other_inputs(people)
    if len(others) <= len(people) / _ROWS_AN_INPUT:
        inputs += others
    freedom = len(people) - len(inputs) - 1
    if freedom < _ROWS_AN_INPUT:
        return dict.fromkeys(names, 0.0)
    outcome = people.outcome
    lateness = _standardised(-excess_onsets(outcome) if people.study.censored else outcome.end)
    design = np.column_stack([_standardised(each) for each in inputs])
    inverse = np.linalg.pinv(design.T @ design, hermitian=True)
    slopes = inverse @ (design.T @ lateness)
    variance = np.sum((lateness - design @ slopes) ** 2) / freedom
    errors = np.sqrt(variance * np.abs(np.diag(inverse)))
    scores = np.divide(slopes, errors, out=np.zeros_like(slopes), where=errors > 0)
    return dict(zip(names, scores[: len(names)].tolist(), strict=True))


def _other_inputs(people: People) -> list[Floats]:
    inputs: list[Floats] = []
    for attribute, values in zip(people.attributes, people.values.T, strict=True):
        if attribute.kind == Kind.CATEGORY:
            inputs += [(values == level).astype(float) for level in range(1, len(attribute.levels))]
        elif not _is_pressure(attribute):
            inputs.append(values)
        if len(inputs) > _MOST_INPUTS:
            return []
    return inputs


def _standardised(values: Floats) -> Floats:
    """A gap counts as the mean."""
    known = values[~np.isnan(values)]
    if not len(known) or not known.std():
        return np.zeros(len(values))
    scores: Floats = np.nan_to_num((values - known.mean()) / known.std())
    return scores

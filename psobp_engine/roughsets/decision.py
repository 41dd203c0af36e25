"""A decision table: attributes, and the decision that they should tell apart."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.cohort.screening import unusable
from psobp_engine.roughsets.cuts import Cuts, equal_frequency, few_values
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.turnbull import Turnbull
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import HISTORY, Meaning
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.table import Table

_JUST_AFTER = 0.01  # years past the last onset, for a cut that parts onsets from the rest


@dataclass(frozen=True)
class DecisionTable:
    attributes: tuple[ColumnSetup, ...]
    values: Floats
    decision: Ints
    classes: tuple[Message, ...]
    rank: Floats | None  # where the decision is ordered, each row's place in it, from 0 to 1
    person: Ints
    required: tuple[int, ...] = ()  # attributes that are kept whatever the reducer says

    def take(self, rows: Ints | Flags) -> DecisionTable:
        return replace(
            self,
            values=self.values[rows],
            decision=self.decision[rows],
            rank=None if self.rank is None else self.rank[rows],
            person=self.person[rows],
        )


class _Classes(NamedTuple):
    decision: Ints
    names: list[str]
    rank: Floats | None


def onset_decision(people: People, bins: int) -> DecisionTable:
    """The onset age, or the wait for it, in classes of equal frequency."""
    classes = _wait_classes(people.outcome, bins)
    return DecisionTable(
        attributes=people.attributes,
        values=people.values,
        decision=classes.decision,
        classes=tuple(map(people.study.decision_class, classes.names)),
        rank=classes.rank,
        person=people.person,
        required=_required(people),
    )


def _required(people: People) -> tuple[int, ...]:
    """The exam age; and a history, with the pressures from which the form works it out."""
    has_history = bool(people.attributes_meaning(Meaning.EARLIER_VISITS))
    pressures = (Meaning.SYSTOLIC, Meaning.DIASTOLIC) if has_history else ()
    meanings = (Meaning.EXAM_AGE, *HISTORY, *pressures)
    return tuple(sorted(at for each in meanings for at in people.attributes_meaning(each)))


def column_decision(
    table: Table, decision: str, attributes: list[str] | None, bins: int
) -> DecisionTable:
    """Any column as the decision. Rows without one are left out."""
    target = table[decision]
    reason = unusable(target)
    if reason:
        raise Refusal(
            "bad_decision",
            "{column} cannot be the decision: {reason}.",
            column=decision,
            reason=reason,
        )
    asked = [table[name].name for name in attributes] if attributes else table.names
    others = [column for column in table.columns if column.name in asked and column is not target]
    columns = [column for column in others if not unusable(column)]
    require_settled([target, *columns])
    rows = np.flatnonzero(~np.isnan(target.values) & ~table.left_out)
    if not columns or not len(rows):
        raise Refusal("nothing_to_reduce", "No row has both a decision and an attribute to reduce.")
    classes = _column_classes(target, rows, bins)
    return DecisionTable(
        attributes=tuple(column.setup.but(levels=column.levels) for column in columns),
        values=np.array([column.values[rows] for column in columns]).T,
        decision=classes.decision,
        classes=tuple(
            Message("class", "{column} {name}", column=target.name, name=name)
            for name in classes.names
        ),
        rank=classes.rank,
        person=np.arange(len(rows)),
    )


def _wait_classes(outcome: Outcome, bins: int) -> _Classes:
    """An onset without a date stands midway along the part of Turnbull's curve that can hold it.

    For someone who left the study healthy, that part is all that follows their leaving.
    """
    curve = Turnbull(outcome)
    before, after = curve.around_onsets()
    rank = 1 - (before + after) / 2
    is_dated = outcome.seen & ~outcome.between_visits
    if is_dated.all():
        cuts = equal_frequency(outcome.wait, bins)
        return _Classes(cuts.apply(outcome.wait), cuts.intervals(), rank)
    risk = 1 - curve.survival
    reached = [share for share in equal_frequency(rank, bins).points if share < risk[-1]]
    times = {float(curve.times[np.argmax(risk >= share)]) for share in reached}
    after_all_onsets = float(outcome.wait[outcome.seen].max()) + _JUST_AFTER
    cuts = Cuts(tuple(sorted(times)) or (after_all_onsets,))
    expected = np.append(curve.times, np.inf)[np.searchsorted(risk, rank)]
    waits = np.where(is_dated, outcome.wait, expected)
    return _Classes(cuts.apply(waits), cuts.intervals(), rank)


def _column_classes(column: Column, rows: Ints, bins: int) -> _Classes:
    values = column.values[rows]
    if column.kind == Kind.CATEGORY:
        return _Classes(values.astype(np.int64), [f"= {level}" for level in column.levels], None)
    codes = few_values(values)
    if codes:
        return _Classes(codes.apply(values), [f"= {code}" for code in codes.intervals()], None)
    cuts = equal_frequency(values, bins)
    ordered = np.sort(values)
    below = ordered.searchsorted(values)
    up_to = ordered.searchsorted(values, "right")
    return _Classes(cuts.apply(values), cuts.intervals(), (below + up_to) / (2 * len(values)))

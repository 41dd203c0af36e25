"""A decision table: attributes, and the decision that they should tell apart."""

from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.cohort.cohort import People
from psobp_engine.cohort.kaplan_meier import KaplanMeier
from psobp_engine.cohort.roles import Study
from psobp_engine.cohort.screening import unusable
from psobp_engine.roughsets.cuts import Cuts, equal_frequency, few_values
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.table import Table


@dataclass(frozen=True)
class DecisionTable:
    attributes: tuple[ColumnSetup, ...]
    values: Floats
    decision: Ints
    classes: tuple[Message, ...]
    rank: Floats | None  # where the decision is ordered, each row's place in it, from 0 to 1
    person: Ints
    required: tuple[int, ...] = ()  # attributes that are kept whatever the reducer says

    def take(self, rows: Ints | Flags) -> "DecisionTable":
        return replace(
            self,
            values=self.values[rows],
            decision=self.decision[rows],
            rank=None if self.rank is None else self.rank[rows],
            person=self.person[rows],
        )


def onset_decision(people: People, bins: int) -> DecisionTable:
    """The onset age, or the wait for it, in classes of equal frequency.

    Someone who left the study healthy stands midway between that time and the end of the
    Kaplan-Meier curve, which is where their onset is expected.
    """
    outcome = people.outcome
    curve = KaplanMeier(outcome.wait, outcome.seen)
    survival = curve.survival()
    after, before = curve.at(survival, outcome.wait), curve.at(survival, outcome.wait - 1e-9)
    rank = 1 - np.where(outcome.seen, (before + after) / 2, after / 2)
    if outcome.seen.all():
        cuts = equal_frequency(outcome.wait, bins)
        decision = cuts.apply(outcome.wait)
    else:
        places = equal_frequency(rank, bins).points
        points = {
            float(curve.times[np.argmax(1 - survival >= p)]) for p in places if p < 1 - survival[-1]
        }
        cuts = Cuts(tuple(sorted(points)) or (float(outcome.wait[outcome.seen].max()) + 0.01,))
        expected = np.append(curve.times, np.inf)[np.searchsorted(1 - survival, rank)]
        decision = cuts.apply(np.where(outcome.seen, outcome.wait, expected))
    follow_up = outcome.study == Study.FOLLOW_UP
    classes = tuple(
        Message("wait_class", "years to onset {interval}", interval=interval)
        if follow_up
        else Message("age_class", "onset age {interval}", interval=interval)
        for interval in cuts.intervals()
    )
    required = (len(people.attributes) - 1,) if follow_up else ()
    return DecisionTable(
        people.attributes, people.values, decision, classes, rank, people.person, required
    )


def column_decision(
    table: Table, decision: str, attributes: list[str] | None, bins: int
) -> DecisionTable:
    """Any column as the decision. Rows without one are left out."""
    target = table[decision]
    if reason := unusable(target):
        raise Refusal(
            "bad_decision",
            "{column} cannot be the decision: {reason}.",
            column=decision,
            reason=reason,
        )
    asked = [table[name].name for name in attributes] if attributes else table.names
    columns = [c for c in table.columns if c.name in asked and c is not target and not unusable(c)]
    require_settled([target, *columns])
    rows = np.flatnonzero(~np.isnan(target.values) & ~table.left_out)
    if not columns or not len(rows):
        raise Refusal("nothing_to_reduce", "No row has both a decision and an attribute to reduce.")
    values, rank = target.values[rows], None
    if target.kind == Kind.CATEGORY:
        codes, names = values.astype(np.int64), list(target.levels)
    else:
        cuts = few_values(values) or equal_frequency(values, bins)
        codes, names = cuts.apply(values), cuts.intervals()
        if not cuts.exact:
            ordered = np.sort(values)
            rank = (ordered.searchsorted(values) + ordered.searchsorted(values, "right")) / (
                2 * len(rows)
            )
    return DecisionTable(
        tuple(column.setup.but(levels=column.levels) for column in columns),
        np.array([column.values[rows] for column in columns]).T,
        codes,
        tuple(
            Message(
                "class",
                "{column} {name}",
                column=target.name,
                name=n if rank is not None else f"= {n}",
            )
            for n in names
        ),
        rank,
        np.arange(len(rows)),
    )

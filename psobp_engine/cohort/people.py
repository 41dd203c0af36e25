"""The rows of a cohort as arrays: all that fitting needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from psobp_engine.cohort.study import Study
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup


@dataclass(frozen=True)
class People:
    study: Study
    horizons: tuple[float, ...]  # the years within which a model of them gives risks
    attributes: tuple[ColumnSetup, ...]
    values: Floats  # [row, attribute]. A category's value is its level's position; a gap is NaN
    outcome: Outcome
    person: Ints  # rows of one person share a number
    rows: Ints  # in the table
    pooled: Mapping[str, Message] = field(default_factory=dict)  # attributes with rare levels

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def names(self) -> list[str]:
        return [attribute.name for attribute in self.attributes]

    @property
    def distinct(self) -> int:
        """How many different people there are. `np.unique` would hold the GIL."""
        return int(np.count_nonzero(np.bincount(self.person)))

    @property
    def most_of_one_person(self) -> int:
        """The largest number of rows that one person has."""
        return int(np.bincount(self.person).max())

    def attributes_meaning(self, meaning: Meaning) -> tuple[int, ...]:
        return tuple(at for at, each in enumerate(self.attributes) if each.meaning is meaning)

    def take(self, rows: Ints | Flags) -> People:
        return replace(
            self,
            values=self.values[rows],
            outcome=self.outcome.take(rows),
            person=self.person[rows],
            rows=self.rows[rows],
        )

    def complete_rows(self) -> People:
        return self.take(np.flatnonzero(~np.isnan(self.values).any(axis=1)))

    def without_repeats(self) -> People:
        """Of a person's rows that end alike, only the one that starts first."""
        if self.distinct == len(self):
            return self
        outcome = self.outcome
        order = np.lexsort([outcome.start, outcome.seen, outcome.end, self.person])
        is_first = np.arange(len(self)) == 0
        for key in (self.person, outcome.end, outcome.seen):
            is_first[1:] |= key[order[1:]] != key[order[:-1]]
        return self.take(np.sort(order[is_first]))

    def with_attributes(self, chosen: Sequence[int]) -> People:
        attributes = tuple(self.attributes[at] for at in chosen)
        return replace(self, attributes=attributes, values=self.values[:, list(chosen)])

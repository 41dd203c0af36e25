"""The rows that do not take part, each under the first reason that applies to it."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault

_QUOTED_LETTERS = 40


@dataclass(frozen=True)
class Exclusion:
    reason: Message
    rows: Ints
    column: str | None
    impossible: bool  # a mistake in the data, as opposed to a row that this study has no use for

    @property
    def count(self) -> Message:
        """Its part of the account of rows."""
        if self.column:
            return Message("excluded", "{n:,} with {reason}", n=len(self.rows), reason=self.reason)
        return Message("count", "{n:,} {reason}", n=len(self.rows), reason=self.reason)


class Sieve:
    """Starts with every row usable, and records each one that is dropped."""

    def __init__(self, rows: int) -> None:
        self.usable = np.ones(rows, bool)
        self.exclusions: list[Exclusion] = []

    def drop_impossible(self, where: Flags, reason: Message, column: Column) -> None:
        self._drop(where, reason, column.name, impossible=True)

    def drop_unneeded(self, where: Flags, reason: Message, column: Column | None = None) -> None:
        self._drop(where, reason, column.name if column else None, impossible=False)

    def drop_bad_ages(self, ages: Column, needed: Flags | bool = True) -> None:
        """Drop the rows that need this age, and hold text or an impossible number for it."""
        unreadable = needed & (ages.faults == Fault.UNREADABLE)
        reason = Message(
            "text_for_age",
            "text such as “{text}” in {column}",
            column=ages.name,
            text=self._example(ages, unreadable),
        )
        self.drop_impossible(unreadable, reason, ages)
        implausible = needed & (ages.faults == Fault.IMPLAUSIBLE)
        reason = Message(
            "impossible_age",
            "an impossible age such as {text} in {column}",
            column=ages.name,
            text=self._example(ages, implausible),
        )
        self.drop_impossible(implausible, reason, ages)

    def _example(self, column: Column, where: Flags) -> str:
        first = int((where & self.usable).argmax())
        return column.cells[first][:_QUOTED_LETTERS]

    def _drop(self, where: Flags, reason: Message, column: str | None, impossible: bool) -> None:
        rows = np.flatnonzero(where & self.usable)
        if len(rows):
            self.usable[rows] = False
            self.exclusions.append(Exclusion(reason, rows, column, impossible))

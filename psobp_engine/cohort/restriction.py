"""A condition that a row must meet to be in the cohort, such as an age from 35 to 75."""

import re
from collections.abc import Sequence

import numpy as np

from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.column import Column
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.numbers import typed_number

_RANGE = re.compile(r"(?P<low>.*?)\s*(?:\.\.|~|～|–|(?<=[0-9])\s*-|\bto\b|至|到)\s*(?P<high>.*)")
_LISTED = re.compile(r"[,，、;；]")
_SEPARATOR = ", "


class Restriction(Frozen):
    """A range with both its ends, for numbers; else the values to keep. A gap meets neither."""

    column: str
    low: float | None = None
    high: float | None = None
    values: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """As `typed_restriction` reads it."""
        if self.values:
            return _SEPARATOR.join(self.values)
        return f"{as_text(self.low)}..{as_text(self.high)}"

    @property
    def title(self) -> Message:
        return Message("restriction", "{column}: {text}", column=self.column, text=self.text)

    def is_met(self, column: Column) -> Flags:
        if self.values:
            return _holds_any(column, self.values)
        require_settled([column])
        low = -np.inf if self.low is None else self.low
        high = np.inf if self.high is None else self.high
        return (low <= column.values) & (column.values <= high)


def typed_restriction(column: Column, text: str) -> Restriction:
    """From "35..75", "35-75" or "35.." for numbers, or from "north, south"."""
    ends = _RANGE.fullmatch(text.strip())
    if column.kind == Kind.NUMBER and ends:
        low = typed_number(ends["low"]) if ends["low"] else None
        high = typed_number(ends["high"]) if ends["high"] else None
        restriction = Restriction(column=column.name, low=low, high=high)
    else:
        values = [text] if _holds_any(column, [text]).any() else _LISTED.split(text)
        restriction = Restriction(column=column.name, values=tuple(map(str.strip, values)))
    is_unknown = any(not _holds_any(column, [value]).any() for value in restriction.values)
    if is_unknown or not restriction.is_met(column).any():
        raise Refusal(
            "empty_restriction",
            "No row has “{text}” in {column}. Give a range such as 35..75, or its values.",
            text=text,
            column=column.name,
        )
    return restriction


def meet_all(table: Table, restrictions: Sequence[Restriction]) -> Flags:
    met = np.ones(len(table), bool)
    for restriction in restrictions:
        met &= restriction.is_met(table[restriction.column])
    return met


def outside_reason(restrictions: Sequence[Restriction]) -> Message:
    titles = [restriction.title for restriction in restrictions]
    return Message("restricted", "outside “{conditions}”", conditions=titles)


def _holds_any(column: Column, values: Sequence[str]) -> Flags:
    if column.kind != Kind.CATEGORY:
        column = Column(ColumnSetup(name=column.name, kind=Kind.CATEGORY), column.cells)
    keys = {level_key(value) for value in values}
    positions = [at for at, level in enumerate(column.levels) if level_key(level) in keys]
    return np.isin(column.values, positions)

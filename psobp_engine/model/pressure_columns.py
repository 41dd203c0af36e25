"""Which columns hold a person's blood pressure, going by their headers and their values."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.pressure_pairs import pressure_half
from psobp_engine.tables.setup import ColumnSetup, Fault
from psobp_engine.tables.values.pressure_words import (
    half_named,
    is_a_bare_code,
    names_another_time,
    names_no_reading,
)
from psobp_engine.tables.values.units import factor

HALVES = (Meaning.SYSTOLIC, Meaning.DIASTOLIC)
_PLACES = 6  # a converted pressure that should equal a threshold must reach it


class Span(NamedTuple):
    low: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


class Spread(NamedTuple):
    """A column's middle value, within its middle 95%."""

    low: float
    middle: float
    high: float


class _Likeness(NamedTuple):
    """Where the three points of a `Spread` lie, in mmHg, among adults at a check-up."""

    low: Span
    middle: Span
    high: Span

    def fits(self, spread: Spread) -> bool:
        return all(span.holds(point) for span, point in zip(self, spread, strict=True))


# In mmHg. Beyond these a number is a slip or a code, and nobody's reading.
POSSIBLE = {Meaning.SYSTOLIC: Span(40, 350), Meaning.DIASTOLIC: Span(20, 250)}
# Grades and changes lie below these, and pressures in mmHg above.
_IN_KILOPASCALS = {Meaning.SYSTOLIC: Span(10, 39), Meaning.DIASTOLIC: Span(6, 19.9)}
_LIKE_SYSTOLIC = _Likeness(low=Span(80, 118), middle=Span(105, 140), high=Span(128, 200))
_LIKE_DIASTOLIC = _Likeness(low=Span(48, 74), middle=Span(66, 90), high=Span(80, 120))


@dataclass(frozen=True)
class PressureColumn:
    name: str
    half: Meaning
    to_mmhg: float
    is_present: bool  # False for an earlier or later reading, or a peak

    def read(self, column: Column) -> Floats:
        """In mmHg, even outside the column's own range, or where a cell holds both halves."""
        if np.isin(column.faults, (Fault.IMPLAUSIBLE, Fault.UNREADABLE)).any():
            unbounded = column.setup.but(low=None, high=None)
            column = Column(unbounded, pressure_half(column, self.half.value))
        values = np.round(column.values * self.to_mmhg, _PLACES)
        possible = POSSIBLE[self.half]
        return np.where((values >= possible.low) & (values <= possible.high), values, np.nan)


class Candidate(NamedTuple):
    setup: ColumnSetup
    spread: Spread


def half_of(setup: ColumnSetup) -> Meaning:
    """The pressure that a column is said to hold, or NONE."""
    if names_no_reading(setup.name) or names_no_reading(setup.label):
        return Meaning.NONE
    if setup.meaning in HALVES:
        return setup.meaning
    if setup.meaning is not Meaning.NONE:
        return Meaning.NONE
    from_name = half_named(setup.name)
    return half_named(setup.label) if from_name is Meaning.NONE else from_name


def says_nothing(setup: ColumnSetup) -> bool:
    """Whether only its values can tell that a column holds a pressure."""
    if setup.meaning is not Meaning.NONE or half_of(setup) is not Meaning.NONE:
        return False
    if setup.unit:
        return factor(setup.unit, "mmHg") is not None
    return is_a_bare_code(setup.title)


def named_pressures(candidates: Sequence[Candidate]) -> list[PressureColumn]:
    """Those that are said to be pressures, and whose values could be."""
    found = []
    for setup, spread in candidates:
        half = half_of(setup)
        if half is not Meaning.NONE and (to_mmhg := _to_mmhg(setup, half, spread.middle)):
            is_past = names_another_time(setup.name) or names_another_time(setup.label)
            found.append(PressureColumn(setup.name, half, to_mmhg, is_present=not is_past))
    return found


def unnamed_pair(candidates: Sequence[Candidate]) -> list[PressureColumn]:
    """Two neighbours whose headers say nothing, and whose values lie as the two pressures do."""
    for neighbours in pairwise(candidates):
        if not all(says_nothing(each.setup) for each in neighbours):
            continue
        lower, upper = sorted(neighbours, key=lambda each: each.spread.middle)
        to_mmhg = _to_mmhg(upper.setup, Meaning.SYSTOLIC, upper.spread.middle)
        if to_mmhg is None:
            continue
        top = Spread(*(point * to_mmhg for point in upper.spread))
        bottom = Spread(*(point * to_mmhg for point in lower.spread))
        if _LIKE_SYSTOLIC.fits(top) and _LIKE_DIASTOLIC.fits(bottom):
            return [
                PressureColumn(upper.setup.name, Meaning.SYSTOLIC, to_mmhg, is_present=True),
                PressureColumn(lower.setup.name, Meaning.DIASTOLIC, to_mmhg, is_present=True),
            ]
    return []


def _to_mmhg(setup: ColumnSetup, half: Meaning, middle: float) -> float | None:
    """None if the values are no pressures. Their size shows kPa where the header does not."""
    stated = factor(setup.unit, "mmHg") if setup.unit else 1.0
    if stated is None:
        return None
    if _IN_KILOPASCALS[half].holds(middle):
        return factor("kPa", "mmHg")
    return stated if middle * stated >= POSSIBLE[half].low else None

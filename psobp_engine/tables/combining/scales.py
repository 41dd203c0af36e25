"""Which unit each file's numbers are in, and how to change it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.values.units import SUBSTANCES, USUAL_INSTEAD, factor


class _UnitsBySize(NamedTuple):
    """Two units so far apart that a median, which lies far from the boundary, tells them apart."""

    below: str
    boundary: float
    above: str


_UNITS_BY_SIZE = {
    Meaning.SYSTOLIC: _UnitsBySize("kPa", 45.0, "mmHg"),
    Meaning.DIASTOLIC: _UnitsBySize("kPa", 25.0, "mmHg"),
    Meaning.HEIGHT: _UnitsBySize("m", 3.0, "cm"),
    Meaning.GLUCOSE: _UnitsBySize("mmol/L", 35.0, "mg/dL"),
    Meaning.CHOLESTEROL: _UnitsBySize("mmol/L", 30.0, "mg/dL"),
}
_SHORTEST_MEDIAN_CM = 90.0  # a median height under this may be in inches
_SAMPLED_ROWS = 10_000  # enough for a median
# The nearest units that get mixed, kg and 斤, are a factor of 2 apart. Groups of people are not.
_SUSPECT_RATIO = 1.7
_FEWEST_DISTINCT = 5  # values; fewer are codes, or have a median that is far off by chance


def conversion(setup: ColumnSetup, unit: str, into: str) -> float | None:
    """What to multiply this column's numbers by, or None if that is not known."""
    if {unit, into} != {"mmol/L", "mg/dL"}:
        return factor(unit, into)
    name = fold(setup.name).replace("_", " ")
    for substance in SUBSTANCES.values():
        if setup.meaning is substance.meaning or substance.header.search(name):
            return substance.mg_per_dl if into == "mg/dL" else 1 / substance.mg_per_dl
    return None


def units_of(pieces: Sequence[Column], meaning: Meaning) -> list[str]:
    """Each piece's unit: the stated one, or the one that its size shows, or the others'."""
    units = [piece.setup.unit or _unit_by_size(piece, meaning) for piece in pieces]
    if not any(units):
        return units
    known = next(place for place, unit in enumerate(units) if unit)
    return [
        unit or _unit_beside(piece, pieces[known], units[known])
        for piece, unit in zip(pieces, units, strict=True)
    ]


def _unit_by_size(piece: Column, meaning: Meaning) -> str:
    units = _UNITS_BY_SIZE.get(meaning)
    if units is None:
        return ""
    median = _median(piece)
    if median < units.boundary:
        return units.below
    if math.isnan(median) or (meaning is Meaning.HEIGHT and median < _SHORTEST_MEDIAN_CM):
        return ""
    return units.above


def _unit_beside(piece: Column, known: Column, unit: str) -> str:
    """People mark the exception, so bare numbers beside 斤 are in kg if they are of that size."""
    usual = USUAL_INSTEAD.get(unit)
    if usual is None:
        return unit
    ratio = _median(piece) / _median(known)
    ratio_if_usual = ratio * (factor(usual, unit) or 1.0)
    return usual if abs(math.log(ratio_if_usual)) < abs(math.log(ratio)) else unit


def differ_in_scale(first: Column, second: Column) -> bool:
    """Whether two pieces that should be in one unit seem not to be."""
    for piece in (first, second):
        values = _positive_sample(piece)
        if len(set(values)) < _FEWEST_DISTINCT:
            return False
    return abs(math.log(_median(first) / _median(second))) > math.log(_SUSPECT_RATIO)


def _median(piece: Column) -> float:
    values = _positive_sample(piece)
    return float(np.median(values)) if values else math.nan


def _positive_sample(piece: Column) -> list[float]:
    values = piece.values
    values = values[values > 0]
    sample: list[float] = values[:: len(values) // _SAMPLED_ROWS + 1].tolist()
    return sample

"""Columns computed from others: an age from two dates, BMI, and the halves of "120/80"."""

from dataclasses import replace

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.pressure_pairs import half_names, holds_pairs, pressure_half
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Derivation, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.units import factor

# The kind of each column that a formula takes. None stands for any kind.
SOURCE_KINDS: dict[str, tuple[Kind | None, ...]] = {
    "age": (Kind.DATE, Kind.DATE),
    "bmi": (Kind.NUMBER, Kind.NUMBER),
    "systolic": (None,),
    "diastolic": (None,),
}
_UNITS = {"age": "years", "bmi": "kg/m²", "systolic": "mmHg", "diastolic": "mmHg"}

# Nobody is over 3 m or under 3 cm, so a height shows its own unit.
_MAX_HEIGHT_IN_METRES = 3
_METRES_PER_CENTIMETRE = 0.01

# The place values of the year and the month in a date written as the number yyyymmdd.
_YEAR_PLACE = 10_000
_MONTH_PLACE = 100


def derive(table: Table, name: str, derivation: Derivation) -> Column:
    """A new number column that remembers its formula."""
    column = infer_column(name, compute(table, derivation), Kind.NUMBER)
    setup = column.setup.but(unit=_UNITS[derivation.formula], derived=derivation)
    return replace(column, setup=setup)


def compute(table: Table, derivation: Derivation) -> Cells:
    """The formula's result in each row. Refuses sources that are unfit or ambiguous."""
    sources = [table[name] for name in derivation.sources]
    if not _have_kinds(sources, SOURCE_KINDS[derivation.formula]):
        raise Refusal(
            "bad_sources",
            "Cannot derive {formula} from {sources}. An age needs two date columns, BMI needs "
            "weight and height as numbers, and a pressure needs one column such as 120/80.",
            formula=derivation.formula,
            sources=derivation.sources,
        )
    require_settled(sources)
    if derivation.formula == "age":
        birth, later = sources
        return Cells.of_numbers(_whole_years(birth.values, later.values))
    if derivation.formula == "bmi":
        weight, height = sources
        return Cells.of_numbers(_bmi(weight, height))
    [pairs] = sources
    return pressure_half(pairs, derivation.formula)


def _have_kinds(sources: list[Column], kinds: tuple[Kind | None, ...]) -> bool:
    if len(sources) != len(kinds):
        return False
    return all(kind in (None, source.kind) for kind, source in zip(kinds, sources, strict=True))


def split_pressures(table: Table) -> Table:
    """Put two number columns in the place of each column that reads like 120/80."""
    columns: list[Column] = []
    for column in table.columns:
        if _should_split(table, column):
            for half, name in half_names(column.name).items():
                columns.append(infer_column(name, pressure_half(column, half), Kind.NUMBER))
        else:
            columns.append(column)
    return replace(table, columns=tuple(columns))


def _should_split(table: Table, column: Column) -> bool:
    if column.kind in (Kind.NUMBER, Kind.DATE) or not holds_pairs(column):
        return False
    return not any(table.find(name) for name in half_names(column.name).values())


def _whole_years(birth_days: Floats, later_days: Floats) -> Floats:
    """The age at the last birthday: 20260301 - 19600403 is 659898, which is 65 years."""
    known = ~np.isnan(birth_days) & ~np.isnan(later_days)
    difference = _as_yyyymmdd(later_days[known]) - _as_yyyymmdd(birth_days[known])
    ages = np.full(len(birth_days), np.nan)
    ages[known] = difference // _YEAR_PLACE
    return ages


def _as_yyyymmdd(day_numbers: Floats) -> Ints:
    """Years count from 1970, and months and days from 0. That cancels in a difference."""
    dates = day_numbers.astype(np.int64).astype("datetime64[D]")
    month_starts = dates.astype("datetime64[M]")
    year, month = np.divmod(month_starts.astype(np.int64), 12)
    day = (dates - month_starts).astype(np.int64)
    digits: Ints = year * _YEAR_PLACE + month * _MONTH_PLACE + day
    return digits


def _bmi(weight: Column, height: Column) -> Floats:
    """In kg/m², to one decimal place. A unit that cannot be converted gives gaps."""
    kilograms = weight.values * (factor(weight.setup.unit, "kg") or np.nan)
    bmi: Floats = np.round(kilograms / _in_metres(height) ** 2, 1)
    return bmi


def _in_metres(height: Column) -> Floats:
    heights = np.where(height.values > 0, height.values, np.nan)
    if height.setup.unit:
        return heights * (factor(height.setup.unit, "m") or np.nan)
    return np.where(heights > _MAX_HEIGHT_IN_METRES, heights * _METRES_PER_CENTIMETRE, heights)

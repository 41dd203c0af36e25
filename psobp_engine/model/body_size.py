"""BMI from height and weight, for a patient or a table that has only those."""

from typing import NamedTuple

from psobp_engine.model.attribute import Attribute
from psobp_engine.model.matching import stands_for
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import derive
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Derivation, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.units import factor

# An adult's, in round numbers. They serve to catch slips, and never enter a forecast.
HEIGHT = Attribute(
    setup=ColumnSetup(name="height", kind=Kind.NUMBER, meaning=Meaning.HEIGHT, unit="cm"),
    typical=166,
    usual=(145, 195),
    accepted=(100, 250),
    missing_share=0,
)
WEIGHT = Attribute(
    setup=ColumnSetup(name="weight", kind=Kind.NUMBER, meaning=Meaning.WEIGHT, unit="kg"),
    typical=68,
    usual=(40, 100),
    accepted=(20, 350),
    missing_share=0,
)


class SizeColumns(NamedTuple):
    weight: Column
    height: Column


def is_bmi(attribute: Attribute) -> bool:
    """Whether it is the index itself, and not a grade of it."""
    return attribute.meaning is Meaning.BMI and attribute.unit == "kg/m²"


def size_columns(table: Table) -> SizeColumns | None:
    """The table's weight and height, if it has exactly one of each."""
    numbers = [column for column in table.columns if column.kind == Kind.NUMBER]
    weights = [column for column in numbers if stands_for(column, WEIGHT)]
    heights = [column for column in numbers if stands_for(column, HEIGHT)]
    if len(weights) != 1 or len(heights) != 1:
        return None
    return SizeColumns(weights[0], heights[0])


def bmi_column(table: Table, sizes: SizeColumns) -> Column:
    sources = (sizes.weight.name, sizes.height.name)
    return derive(table, "BMI", Derivation(formula="bmi", sources=sources))


def typed_size(attribute: Attribute, text: str) -> float | None:
    """A height in metres or a weight in kilograms; None for what is no size that it accepts."""
    value = attribute.typed_value(text)
    low, high = attribute.accepted
    conversion = factor(attribute.unit, "m") or factor(attribute.unit, "kg")
    if value is None or conversion is None or value <= 0 or not low <= value <= high:
        return None
    return value * conversion

"""A patient's blood pressure, among a model's attributes."""

from collections.abc import Mapping

from psobp_engine.model.attribute import Attribute
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Pressures
from psobp_engine.model.pressure_columns import (
    Candidate,
    PressureColumn,
    Spread,
    named_pressures,
    unnamed_pair,
)
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning


def own_pressures(model: Model) -> list[PressureColumn]:
    """The attributes that hold the patient's pressure."""
    candidates = [
        Candidate(each.setup, Spread(each.usual[0], each.typical, each.usual[1]))
        for each in model.measurements
        if not each.setup.levels
    ]
    return named_pressures(candidates) or unnamed_pair(candidates)


def find_pressure(model: Model, meaning: Meaning) -> Attribute | None:
    """The attribute that is this pressure at present. Of several, the last."""
    for pressure in reversed(own_pressures(model)):
        if pressure.half is meaning and pressure.is_present:
            return model.attributes[model.names.index(pressure.name)]
    return None


def with_readings(
    pressures: Pressures, found: list[PressureColumn], columns: Mapping[str, Column]
) -> Pressures:
    for each in found:
        pressures = pressures.including(each.half, each.read(columns[each.name]), each.is_present)
    return pressures

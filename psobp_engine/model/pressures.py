"""A patient's blood pressure, among a model's attributes."""

from psobp_engine.model.attribute import Attribute
from psobp_engine.model.model import Model
from psobp_engine.runtime.arrays import Floats
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.values.units import factor

_LEAST_READING = 40  # mmHg. A column whose typical value is lower holds a grade or a change


def find_pressure(model: Model, meaning: Meaning) -> Attribute | None:
    """The attribute that is this pressure. Of several, the last."""
    for attribute in reversed(model.attributes):
        is_a_reading = attribute.typical * _to_mmhg(attribute) > _LEAST_READING
        if attribute.meaning is meaning and is_a_reading and not attribute.setup.levels:
            return attribute
    return None


def readings(model: Model, pressure: Attribute, values: Floats) -> Floats:
    """Each row's pressure in mmHg."""
    return values[:, model.names.index(pressure.name)] * _to_mmhg(pressure)


def _to_mmhg(attribute: Attribute) -> float:
    return factor(attribute.setup.unit, "mmHg") or 1.0

"""A row of a table, as it would have been typed in the form."""

import numpy as np

from psobp_engine.model.attribute import Attribute
from psobp_engine.model.form_intake import age_field
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Patients
from psobp_engine.runtime.messages import Message

_UNKNOWN = "?"
_PLACES = 2  # a converted or averaged value has many more, and no instrument gives them


def row_entries(model: Model, patients: Patients, row: int) -> dict[str, str]:
    """The text of each field, in the model's units."""
    values = dict(zip(model.names, patients.entered[row].tolist(), strict=True))
    entries = {each.name: _entry(each, values[each.name]) for each in model.measurements}
    age = values[model.exam_age.name] if model.exam_age else float(patients.current_age[row])
    if not np.isnan(age):
        entries[age_field(model)] = _number(age)
    return entries


def history_entries(model: Model, patients: Patients, row: int) -> list[tuple[Message | str, str]]:
    """What the person's earlier visits came to, each under its title. No field holds it."""
    values = dict(zip(model.names, patients.entered[row].tolist(), strict=True))
    return [
        (each.title, f"{_number(values[each.name])} {each.setup.unit}".strip())
        for each in model.history
        if not np.isnan(values[each.name])
    ]


def _entry(attribute: Attribute, value: float) -> str:
    levels = attribute.setup.levels
    if np.isnan(value):
        return _UNKNOWN
    if not levels:
        return _number(value)
    return levels[int(value)] if value < len(levels) else _UNKNOWN


def _number(value: float) -> str:
    if abs(value) < 1:
        return f"{value:.3g}"
    return f"{round(value, _PLACES):.15g}"

"""The form's optional fields for a pressure that the model does not ask for."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from psobp_engine.model.model import Model
from psobp_engine.model.patients import Notes, Patients
from psobp_engine.model.pressure_columns import HALVES, PressureColumn
from psobp_engine.model.pressures import own_pressures
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.values.vocabulary import concept_for

# The form's names for them, which no column can have.
PRESSURE_FIELDS = {"\0systolic": Meaning.SYSTOLIC, "\0diastolic": Meaning.DIASTOLIC}


def pressure_fields(model: Model) -> dict[str, Message]:
    """The fields to offer, each with its title. They are in mmHg, and only raise alerts."""
    asked = {each.half for each in own_pressures(model) if each.is_present}
    return {name: _title(half) for name, half in PRESSURE_FIELDS.items() if half not in asked}


def with_typed_pressures(patients: Patients, entries: Mapping[str, str]) -> Patients:
    """Text that is no pressure gets a reason, since it may hide a high one."""
    pressures = patients.pressures
    objections = Notes()
    for name, half in PRESSURE_FIELDS.items():
        text = entries.get(name, "")
        if not text.strip():
            continue
        setup = ColumnSetup(name=name, kind=Kind.NUMBER, meaning=half, unit="mmHg")
        typed = Column(setup, Cells.of([text]))
        is_a_pair = typed.fault_at(0) == Fault.UNREADABLE
        for each in HALVES if is_a_pair else (half,):
            pressures = pressures.including(each, _reading(typed, each))
        is_wrong = np.isnan(_reading(typed, half)) & (typed.faults != Fault.MISSING)
        objections.add(is_wrong, _unreadable(name, text))
    return replace(patients, pressures=pressures).also_refusing(objections)


def _reading(typed: Column, half: Meaning) -> Floats:
    return PressureColumn(typed.name, half, to_mmhg=1.0, is_present=True).read(typed)


def _title(half: Meaning) -> Message:
    return Message("label", concept_for(half).label)


def _unreadable(name: str, text: str) -> Message:
    return Message(
        "bad_pressure",
        "{column}: “{text}” is not a pressure in mmHg",
        column=_title(PRESSURE_FIELDS[name]),
        text=text,
        field=name,
    )

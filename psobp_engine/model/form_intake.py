"""Read one patient for a model, from what was typed in the form."""

from collections.abc import Mapping

import numpy as np

from psobp_engine.cohort.ages import OLDEST
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.checks import check_patients
from psobp_engine.model.earlier_pressures import (
    EARLIER_FIELDS,
    history_columns,
    typed_pressures,
)
from psobp_engine.model.matching import read_for
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Notes, Patients
from psobp_engine.model.pressures import find_pressure
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.codes import with_codes
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column, infer_columns
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.problems import holds_code
from psobp_engine.tables.setup import Kind, Spelling

CURRENT_AGE = "\0current age"  # the form's name for that field, which no column can have


def read_form(model: Model, entries: Mapping[str, str]) -> Patients:
    """One patient, from the text typed for each attribute, `age_field` and `EARLIER_FIELDS`."""
    columns = {
        attribute.name: _typed_value(attribute, entries.get(attribute.name, ""))
        for attribute in model.attributes
    }
    age = columns[model.exam_age.name] if model.exam_age else _typed_age(entries)
    objections = _objections_to_codes(model, columns)
    if not model.history:
        return check_patients(model, columns, age).refusing(objections)
    lines = {name: entries[name] for name in EARLIER_FIELDS if entries.get(name, "").strip()}
    earlier = typed_pressures(model, lines)
    patients = check_patients(model, columns | history_columns(model, columns, earlier), age)
    for objection in earlier.objections:
        objections.add(np.ones(1, bool), objection)
    return patients.refusing(objections)


def _objections_to_codes(model: Model, columns: Mapping[str, Column]) -> Notes:
    """Whoever types 999 may mean "not measured" or may have slipped, so it is taken as neither."""
    objections = Notes()
    for attribute in model.measurements:
        typed = columns[attribute.name]
        if typed.kind != Kind.NUMBER:
            continue
        all_codes = with_codes(typed.setup.but(missing_codes=()), typed.setup.missing_codes)
        if holds_code(Column(all_codes, typed.cells), 0):
            objection = Message(
                "typed_code",
                "{column}: {text} is a code for “missing”. Type the measurement, or leave the "
                "field empty",
                column=attribute.title,
                text=typed.cells[0].strip(),
                field=attribute.name,
            )
            objections.add(np.ones(1, bool), objection)
    return objections


def age_field(model: Model) -> str:
    """The name under which the form gives the current age."""
    return model.exam_age.name if model.exam_age else CURRENT_AGE


def form_order(model: Model) -> list[Attribute]:
    """The attributes to ask for after the age. Pressures come as they are spoken: 120 over 80."""
    asked = model.measurements
    systolic = find_pressure(model, Meaning.SYSTOLIC)
    diastolic = find_pressure(model, Meaning.DIASTOLIC)
    if systolic and diastolic and asked.index(diastolic) < asked.index(systolic):
        asked.remove(systolic)
        asked.insert(asked.index(diastolic), systolic)
    return asked


def _typed_value(attribute: Attribute, text: str) -> Column:
    """How the training file spelt its numbers says nothing of how a clinician types."""
    (typed,) = infer_columns([attribute.name], [Cells.of([text])])
    return read_for(attribute, typed, attribute.setup.but(spelling=Spelling()))


def _typed_age(entries: Mapping[str, str]) -> Column:
    typed = infer_column(CURRENT_AGE, Cells.of([entries.get(CURRENT_AGE, "")]), Kind.NUMBER)
    return Column(typed.setup.but(unit="years", low=0, high=OLDEST), typed.cells)

"""Read patients for a model: from a table, or from what was typed in the form."""

import re
from collections.abc import Mapping

import numpy as np

from psobp_engine.cohort.ages import OLDEST, read_ages
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.body_size import bmi_column, is_bmi, size_columns
from psobp_engine.model.checks import check_patients
from psobp_engine.model.earlier_pressures import (
    EARLIER_FIELDS,
    EarlierPressures,
    history_columns,
    typed_pressures,
)
from psobp_engine.model.matching import matched_columns, read_for
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Notes, Patients
from psobp_engine.model.pressures import find_pressure
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.codes import with_codes
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import derive
from psobp_engine.tables.inference import infer_column, infer_columns
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.problems import holds_code
from psobp_engine.tables.recipe import apply_setups, read_as
from psobp_engine.tables.setup import Derivation, Kind, Spelling
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.measurements import code_values
from psobp_engine.tables.values.vocabulary import header_words

CURRENT_AGE = "\0current age"  # the form's name for that field, which no column can have
_EXAM_DATE = re.compile(r"(visit|exam|check ?up)? ?date|(体检|检查|就诊)(日期|时间)|日期")


def find_columns(
    model: Model, table: Table, mapping: Mapping[str, str] | None = None
) -> dict[str, Column]:
    """Each attribute's column, read as in training. Attributes without one are left out.

    `mapping` names the table's column for any attribute whose own name differs.
    """
    sources = matched_columns(model, table, mapping)
    columns = {}
    for attribute in model.attributes:
        source = sources.get(attribute.name) or _computed_column(model, table, attribute)
        if source:
            columns[attribute.name] = read_for(attribute, source)
    return columns | _absent_columns(model, table, columns)


def _computed_column(model: Model, table: Table, attribute: Attribute) -> Column | None:
    """By the formula that it had in training, or else a BMI or an age by the usual one."""
    if attribute.setup.derived:
        formulas = [each.setup for each in model.attributes if each.setup.derived]
        with_derived = apply_setups(table, [*model.other_columns, *formulas])
        if derived := with_derived.find(attribute.name):
            return derived
    if is_bmi(attribute) and (sizes := size_columns(table)):
        return bmi_column(table, sizes)
    if attribute.meaning is Meaning.EXAM_AGE:
        return _age_from_dates(table)
    return None


def _age_from_dates(table: Table) -> Column | None:
    """From the date of birth, and a date whose header says that it is the exam's."""
    dates = [column for column in table.columns if column.kind == Kind.DATE]
    births = [column.name for column in dates if column.setup.meaning is Meaning.BIRTH]
    exams = [column.name for column in dates if _EXAM_DATE.fullmatch(header_words(column.name))]
    has_ages = any(column.setup.meaning is Meaning.AGE for column in table.columns)
    if has_ages or len(births) != 1 or len(exams) != 1:
        return None
    return derive(table, "age", Derivation(formula="age", sources=(*births, *exams)))


def _absent_columns(model: Model, table: Table, columns: dict[str, Column]) -> dict[str, Column]:
    """For a model of visits: the age under another name, and a first-time patient's history."""
    if not (model.roles.visits and columns):
        return {}
    found = history_columns(model, columns, EarlierPressures())
    ages = [column for column in table.columns if column.setup.meaning is Meaning.AGE]
    if model.exam_age and ages:
        found[model.exam_age.name] = read_as(ages[0], model.exam_age.setup)
    return {name: column for name, column in found.items() if name not in columns}


def read_patients(
    model: Model,
    table: Table,
    current_age: str | None = None,
    mapping: Mapping[str, str] | None = None,
) -> Patients:
    """`current_age` names the column of ages at which the patients are known to be healthy."""
    if model.exam_age and current_age:
        mapping = {**(mapping or {}), model.exam_age.name: current_age}
    columns = find_columns(model, table, mapping)
    absent = [name for name in model.names if name not in columns]
    if absent:
        raise Refusal(
            "columns_absent",
            "{table} lacks {n:a column|columns} that the model needs: {names}.",
            table=table.name,
            n=len(absent),
            names=absent,
        )
    for attribute in model.measurements:
        columns[attribute.name] = _with_codes_as_gaps(columns[attribute.name], attribute)
    if model.exam_age:
        return check_patients(model, columns, columns[model.exam_age.name])
    return check_patients(model, columns, read_ages(table[current_age]) if current_age else None)


def _with_codes_as_gaps(column: Column, attribute: Attribute) -> Column:
    """A code in a table is a gap, which the answer owns up to.

    A few patients are poor evidence of a code, so a number that the model knows stays a value.
    """
    setup = column.setup
    if setup.kind == Kind.CATEGORY and setup.found_codes:
        codes = (*setup.missing_codes, *setup.found_codes)
        return Column(setup.but(found_codes=(), missing_codes=codes), column.cells)
    if setup.kind != Kind.NUMBER or not setup.found_codes:
        return column
    low, high = attribute.accepted
    gaps = [
        code
        for code, value in zip(setup.found_codes, code_values(setup), strict=True)
        if code in attribute.setup.found_codes or value <= 0 or not low <= value <= high
    ]
    if setup.spelling.decimal == ",":
        gaps = [code.replace(".", ",") for code in gaps]
    setup = setup.but(found_codes=(), missing_codes=(*setup.missing_codes, *gaps))
    return Column(setup, column.cells)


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

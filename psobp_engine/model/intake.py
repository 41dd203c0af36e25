"""Read patients for a model from a table."""

import re
from collections.abc import Mapping

from psobp_engine.cohort.ages import read_ages
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.body_size import bmi_column, is_bmi, size_columns
from psobp_engine.model.checks import check_patients
from psobp_engine.model.earlier_pressures import (
    EarlierPressures,
    history_columns,
)
from psobp_engine.model.matching import matched_columns, read_for
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Patients
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import derive
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.recipe import apply_setups, read_as
from psobp_engine.tables.setup import Derivation, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.measurements import code_values
from psobp_engine.tables.values.vocabulary import header_words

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

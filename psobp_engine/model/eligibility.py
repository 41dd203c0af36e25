"""Whether a patient is one of those whom a model was made for, where no attribute tells.

A treated patient may have a normal pressure, and the published equation left out diabetes.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from psobp_engine.model.model import Model
from psobp_engine.model.patients import Notes, Patients
from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.vocabulary import NO, YES, header_words, may_mark_absence

# The form's names for its questions, which no column can have.
DIABETES_FIELD = "\0diabetes"
DIAGNOSED_FIELD = "\0diagnosed or treated"
ANSWERS = {"no": Message("level", "no"), "yes": Message("level", "yes")}
DIABETES_TITLE = Message("label", "Diabetes")

_DIABETES_HEADER = re.compile(
    r"(has|known|historyof)?(diabetes(mellitus)?|diabetic)(history)?|(是否)?(患?有?|既往)糖尿病(病?史)?"
)


def excludes_diabetes(model: Model) -> bool:
    """Once the equation is recalibrated, it has been tested on all the clinic's people."""
    return model.is_as_published


def diagnosis_question(model: Model) -> Message | None:
    """A cases-only model has none, since it may look back at a known case's onset."""
    if not model.study.censored:
        return None
    return Message("diagnosed_field", "Diagnosed or treated for {name}", name=model.condition.title)


def with_typed_eligibility(
    model: Model, patients: Patients, entries: Mapping[str, str]
) -> Patients:
    if entries.get(DIAGNOSED_FIELD) == "yes":
        reasons = Notes()
        reasons.add(np.ones(1, bool), Message("had_onset", "It is diagnosed or treated already"))
        patients = patients.also_refusing(reasons)
    if not excludes_diabetes(model):
        return patients
    said = np.array([entries.get(DIABETES_FIELD, "")])
    return _with_diabetes(patients, has_it=said == "yes", is_free=said == "no")


def with_table_eligibility(model: Model, patients: Patients, table: Table) -> Patients:
    if not excludes_diabetes(model):
        return patients
    has_it = np.zeros(len(table), bool)
    is_free = np.zeros(len(table), bool)
    for column in filter(_records_diabetes, table.columns):
        has_it |= _rows_saying(column, YES)
        is_free |= _rows_saying(column, NO)
    return _with_diabetes(patients, has_it, is_free)


def _records_diabetes(column: Column) -> bool:
    if may_mark_absence(column.name):
        return False
    header = header_words(column.name).replace(" ", "")
    return column.setup.meaning is Meaning.DIABETES or bool(_DIABETES_HEADER.fullmatch(header))


def _rows_saying(column: Column, words: frozenset[str]) -> Flags:
    """Beside a 2, the code 1 may mean either answer, so then only words count."""
    keys = [level_key(text) for text in column.cells.texts.tolist()]
    if "2" in keys:
        words -= {"0", "1"}
    says_it = np.array([key in words for key in keys], bool)
    return says_it[column.cells.codes]


def _with_diabetes(patients: Patients, has_it: Flags, is_free: Flags) -> Patients:
    unknown = Notes()
    assumption = Message(
        "assumed",
        "{column} is missing; assumed {value}",
        column=DIABETES_TITLE,
        value=ANSWERS["no"],
    )
    unknown.add(~has_it & ~is_free, assumption)
    reasons = Notes()
    reasons.add(has_it, Message("has_diabetes", "This equation is not for people with diabetes"))
    return replace(patients, assumed=patients.assumed.then(unknown)).also_refusing(reasons)

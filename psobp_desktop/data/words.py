"""The Data step's names for things. They are functions, since the language can change."""

import numpy as np

from psobp_desktop.runtime.language import tr
from psobp_engine.cohort.roles import OUTCOME_ROLES
from psobp_engine.cohort.visit_roles import SIGN_ROLES, VISIT_ROLES
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table


def kinds() -> dict[Kind, str]:
    return {
        Kind.NUMBER: tr("Number"),
        Kind.CATEGORY: tr("Category"),
        Kind.DATE: tr("Date"),
        Kind.IDENTIFIER: tr("Identifier"),
        Kind.TEXT: tr("Text"),
    }


def roles() -> dict[str | None, str]:
    """Each role as `Roles.assigned` takes it. None leaves the column to screening."""
    return {
        None: tr("Automatic"),
        "used": tr("Attribute"),
        "unused": tr("Not used"),
        "onset_age": tr("Onset age"),
        "time": tr("Length of follow-up"),
        "event": tr("Had the onset"),
        "last_age": tr("Age last seen"),
        "last_healthy": tr("Age last healthy"),
        "exam_age": tr("Exam age"),
        "exam_date": tr("Exam date"),
        "person": tr("Person"),
        "visit_date": tr("Visit date"),
        "visit_month": tr("Visit month"),
        "birth": tr("Date of birth"),
        "systolic": tr("Systolic"),
        "diastolic": tr("Diastolic"),
        "diagnosed": tr("Diagnosis"),
        "treated": tr("Treatment"),
    }


def roles_on_offer(of_visits: bool) -> dict[str | None, str]:
    """Those that a column can have in a table of visits, or in any other."""
    particular: tuple[str, ...] = OUTCOME_ROLES
    if of_visits:
        particular = ("person", "exam_age", *VISIT_ROLES, *SIGN_ROLES)
    offered = (None, "used", "unused", *particular)
    return {role: title for role, title in roles().items() if role in offered}


def meanings() -> dict[Meaning, str]:
    """All but those that a column gets from its role, or that visits work out."""
    return {
        Meaning.NONE: tr("Not specified"),
        Meaning.SYSTOLIC: tr("Systolic pressure"),
        Meaning.DIASTOLIC: tr("Diastolic pressure"),
        Meaning.AGE: tr("Age"),
        Meaning.SEX: tr("Sex"),
        Meaning.EDUCATION: tr("Education"),
        Meaning.WEIGHT: tr("Weight"),
        Meaning.HEIGHT: tr("Height"),
        Meaning.BMI: tr("BMI"),
        Meaning.DIET: tr("Diet"),
        Meaning.SMOKING: tr("Smoking"),
        Meaning.CIGARETTES: tr("Cigarettes a day"),
        Meaning.DRINKING: tr("Drinking"),
        Meaning.GLUCOSE: tr("Glucose"),
        Meaning.CHOLESTEROL: tr("Total cholesterol"),
        Meaning.HEART_RATE: tr("Heart rate"),
        Meaning.DIABETES: tr("Diabetes"),
        Meaning.FAMILY_HISTORY: tr("Family history"),
        Meaning.HYPERTENSIVE_PARENTS: tr("Parents with hypertension"),
        Meaning.ONSET_AGE: tr("Onset age"),
        Meaning.LAST_AGE: tr("Age last seen"),
        Meaning.LAST_HEALTHY: tr("Age last healthy"),
        Meaning.FOLLOW_UP: tr("Length of follow-up"),
        Meaning.EVENT: tr("Had the onset"),
        Meaning.NO_EVENT: tr("Had no onset"),
        Meaning.AFTERMATH: tr("Known after onset"),
        Meaning.DIAGNOSIS: tr("Diagnosis"),
        Meaning.TREATMENT: tr("Treatment"),
        Meaning.VISIT_TIME: tr("Year or day of the visit"),
        Meaning.VISIT_MONTH: tr("Month of the visit"),
        Meaning.IDENTIFIER: tr("Identifier"),
        Meaning.BIRTH: tr("Date of birth"),
        Meaning.DATE: tr("Another date"),
    }


def problem_kinds() -> dict[str, str]:
    return {
        "impossible": tr("Impossible"),
        "unreadable": tr("Unreadable"),
        "ambiguous": tr("Ambiguous"),
        "implausible": tr("Implausible"),
        "code": tr("Missing code"),
        "damaged": tr("Damaged"),
        "duplicated": tr("Duplicated"),
        "rare": tr("Rare"),
        "missing": tr("Missing"),
    }


def cell_origin(table: Table, row: int, column: Column) -> str:
    """The file and row in which a cell was written."""
    if not table.source_rows[row]:
        return tr("Added by you")
    (number,) = table.rows_in_file(np.array([row]), column.name)
    return tr("{file}, row {row}", file=table.file_of(row, column), row=number)


def source_row(table: Table, row: int) -> str:
    """The row's number in the file that it came from, or "+" if the user added it."""
    number = table.source_rows[row]
    return str(number) if number else "+"

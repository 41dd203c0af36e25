"""The Data step's names for things. They are functions, since the language can change."""

from psobp_desktop.runtime.language import tr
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
        "event": tr("Had the onset"),
        "last_age": tr("Age last seen"),
        "exam_age": tr("Exam age"),
        "person": tr("Person"),
    }


def problem_kinds() -> dict[str, str]:
    return {
        "impossible": tr("Impossible"),
        "unreadable": tr("Unreadable"),
        "ambiguous": tr("Ambiguous"),
        "implausible": tr("Implausible"),
        "damaged": tr("Damaged"),
        "duplicated": tr("Duplicated"),
        "rare": tr("Rare"),
        "missing": tr("Missing"),
    }


def source_row(table: Table, row: int) -> str:
    """The row's number in the file that it came from, or "+" if the user added it."""
    number = table.source_rows[row]
    return str(number) if number else "+"

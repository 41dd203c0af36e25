"""The Data step's names for kinds and roles."""

from psobp_desktop.runtime.language import tr
from psobp_engine.tables.setup import Kind


def kinds() -> dict[Kind, str]:
    return {
        Kind.NUMBER: tr("Number"),
        Kind.CATEGORY: tr("Category"),
        Kind.DATE: tr("Date"),
        Kind.IDENTIFIER: tr("Identifier"),
        Kind.TEXT: tr("Text"),
    }


def roles() -> dict[str | None, str]:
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

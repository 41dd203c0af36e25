"""What must be asked about the outcome's columns, each with the answers to offer."""

from dataclasses import dataclass
from typing import NamedTuple

from psobp_engine.cohort.durations import TIME_UNITS, unit_question
from psobp_engine.cohort.events import coding_for, coding_question, event_values, value_title
from psobp_engine.cohort.roles import EventCoding
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.problems import OfferedAnswer, Question


class OfferedCoding(NamedTuple):
    text: Message
    coding: EventCoding


@dataclass(frozen=True)
class EventQuestion:
    text: Message
    answers: tuple[OfferedCoding, ...]


def event_question(column: Column) -> EventQuestion:
    """Which of the column's values marks an onset."""
    found = event_values(column)
    answers = (
        OfferedCoding(value_title(value), coding_for(found, [value])) for value in found.values
    )
    return EventQuestion(coding_question(found), tuple(answers))


def time_unit_question(column: Column) -> Question:
    spelling = column.setup.spelling
    answers = (
        OfferedAnswer(title, spelling.but(bare_unit=unit)) for unit, title in TIME_UNITS.items()
    )
    option = f"--unit {column.name}=UNIT"
    return Question(column.name, unit_question(column.name), tuple(answers), option)

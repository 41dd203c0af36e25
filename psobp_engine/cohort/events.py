"""The column that says who had the onset, however it says it."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.roles import EventCoding
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import as_text, tidy
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.vocabulary import BARE_ANSWERS, NO, YES

BLANK = ""  # the value of an empty cell, or of one with only a dash
MAX_VALUES = 12  # a column with more holds something other than a status
_UNKNOWN = -1


@dataclass(frozen=True)
class EventValues:
    """A column's distinct values. Cells such as "unknown" and "#VALUE!" have none."""

    column: Column
    values: list[str]  # as they are shown
    counts: list[int]
    of_row: Ints  # a place in `values`, or `_UNKNOWN`

    @property
    def filled(self) -> list[str]:
        return [value for value in self.values if value != BLANK]

    def listing(self) -> list[Message]:
        return [
            Message("value_count", "{value} ({n:,})", value=value_title(value), n=count)
            for value, count in zip(self.values, self.counts, strict=True)
        ]


def value_title(value: str) -> Message:
    if value == BLANK:
        return Message("blank_value", "blank")
    return Message("quoted_value", "“{value}”", value=value)


def event_values(column: Column) -> EventValues:
    if column.kind not in (Kind.NUMBER, Kind.CATEGORY):
        column = Column(column.setup.but(kind=Kind.CATEGORY), column.cells)
    used, text_of_row = np.unique(column.cells.codes, return_inverse=True)
    shown: dict[str, str] = {}
    keys: list[str | None] = []
    for code in used.tolist():
        value = _value_of(column, code)
        keys.append(None if value is None else level_key(value))
        if value is not None:
            shown.setdefault(level_key(value), value)
        if len(shown) > MAX_VALUES:
            raise Refusal(
                "not_a_status",
                "{column} has over {limit} different values, so it cannot say who had the onset.",
                column=column.name,
                limit=MAX_VALUES,
            )
    order = sorted(shown, key=lambda key: (key == BLANK, key))
    of_row = np.array([_UNKNOWN if key is None else order.index(key) for key in keys])[text_of_row]
    counts = np.bincount(of_row[of_row != _UNKNOWN], minlength=len(order)).tolist()
    return EventValues(column, [shown[key] for key in order], counts, of_row)


def plain_coding(found: EventValues) -> EventCoding | None:
    """The coding, if no one could read the column otherwise."""
    keys = {level_key(value) for value in found.filled}
    if not keys or not keys <= YES | NO:
        return None
    blanks_may_be_an_answer = BLANK in found.values and not (keys & YES and keys & NO)
    # Under a header such as "censored", packages differ on what 1 means.
    may_be_inverted = found.column.setup.meaning is Meaning.NO_EVENT and keys <= BARE_ANSWERS
    if blanks_may_be_an_answer or may_be_inverted:
        return None
    return coding_for(found, [value for value in found.filled if level_key(value) in YES])


def coding_for(found: EventValues, onset: list[str]) -> EventCoding:
    """These values mark an onset, and the others none.

    So does a blank, where the column has no other way to say none. Otherwise it is unknown.
    """
    marks = {level_key(value) for value in onset}
    none = [value for value in found.filled if level_key(value) not in marks]
    if not none and BLANK not in marks:
        none = [BLANK]
    return EventCoding(onset=tuple(onset), none=tuple(none))


def settled_coding(found: EventValues, stated: EventCoding | None) -> EventCoding:
    """Refuses with a question unless `stated` covers the column's values, or they are plain."""
    if stated is not None and stated.none is None:
        _require_present(found, stated.onset)
        return coding_for(found, list(stated.onset))
    if stated is not None and _covers(stated, found):
        return stated
    plain = plain_coding(found)
    if plain is None:
        raise Refusal(
            "which_event",
            "{question} Answer in the Data step, or give psobp the option --event {column}=VALUE.",
            question=coding_question(found),
            column=found.column.name,
        )
    return plain


def coding_question(found: EventValues) -> Message:
    return Message(
        "event_question",
        "{column} holds {values}. Which marks someone who had the onset?",
        column=found.column.name,
        values=found.listing(),
    )


def read_events(found: EventValues, coding: EventCoding) -> Floats:
    """1 for an onset, 0 for none, and NaN where the cell says neither."""
    meanings = dict.fromkeys(map(level_key, coding.none or ()), 0.0)
    meanings |= dict.fromkeys(map(level_key, coding.onset), 1.0)
    of_value = [meanings.get(level_key(value), np.nan) for value in found.values]
    events: Floats = np.array([*of_value, np.nan])[found.of_row]
    return events


def plain_events(column: Column) -> Floats | None:
    """As `read_events`, for a column that needs no question."""
    found = event_values(column)
    coding = plain_coding(found)
    return read_events(found, coding) if coding else None


def could_hold_events(column: Column) -> bool:
    try:
        return bool(event_values(column).filled)
    except Refusal:
        return False


def varies_among(column: Column, rows: Flags) -> bool:
    """Whether these rows differ in it. If so they are not all cases, whatever its coding."""
    values = event_values(column).of_row[rows]
    return len(np.unique(values[values != _UNKNOWN])) > 1


def _value_of(column: Column, code: int) -> str | None:
    text = tidy(str(column.cells.texts[code]))
    fault = column.reading.faults[code]
    if fault == Fault.MISSING:
        says_unknown = "?" in text or any(letter.isalnum() for letter in text)
        return None if says_unknown else BLANK
    if text.startswith("#"):  # a spreadsheet's error
        return None
    if fault != Fault.NONE:
        return text
    value = float(column.reading.values[code])
    return column.levels[int(value)] if column.kind == Kind.CATEGORY else as_text(value)


def _covers(coding: EventCoding, found: EventValues) -> bool:
    """Whether an earlier answer fits this column. Another export may be coded otherwise."""
    known = {level_key(value) for value in (*coding.onset, *(coding.none or ()))}
    return all(level_key(value) in known for value in found.filled)


def _require_present(found: EventValues, values: tuple[str, ...]) -> None:
    present = {level_key(value) for value in found.values}
    for value in values:
        if level_key(value) not in present:
            raise Refusal(
                "no_such_event",
                "{column} never holds {value}. It holds {values}.",
                column=found.column.name,
                value=value_title(value),
                values=found.listing(),
            )

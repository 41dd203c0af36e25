"""The column that says who had the onset, however it says it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.roles import EventCoding
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import as_text, tidy
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.vocabulary import BARE_ANSWERS, NO, YES, may_mark_absence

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

    def count(self, values: list[str]) -> int:
        return sum(
            self.counts[self.values.index(value)] for value in values if value in self.values
        )

    def listing(self) -> list[Message]:
        return [
            Message("value_count", "{value} ({n:,})", value=value_title(value), n=count)
            for value, count in zip(self.values, self.counts, strict=True)
        ]


class Events(NamedTuple):
    column: Column
    values: Floats  # 1, 0 or NaN
    coding: EventCoding
    notices: list[Message]


def read_event_column(column: Column, stated: EventCoding | None) -> Events:
    """Refuses with a question unless `stated` covers the column's values, or they are plain."""
    found = event_values(column)
    coding = _settled_coding(found, stated)
    notices = [] if plain_coding(found) == coding else [_coding_notice(column.name, coding)]
    return Events(column, _read_events(found, coding), coding, notices)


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
    onset = [value for value in found.filled if level_key(value) in YES]
    coding = coding_for(found, onset)
    may_mark_none = BLANK in (coding.none or ())
    blanks_may_be_an_answer = BLANK in found.values and (may_mark_none or not onset)
    # Under a header such as "censored", packages differ on what 1 means.
    may_be_inverted = keys <= BARE_ANSWERS and _may_mark_absence(found.column)
    return None if blanks_may_be_an_answer or may_be_inverted else coding


def coding_for(found: EventValues, onset: list[str]) -> EventCoding:
    """These values mark an onset, with any other spelling of the same answer. The rest mark none.

    So does a blank, where it is the column's usual way to say none. Otherwise it is unknown.
    """
    onset = _with_synonyms(found, onset)
    marks = {level_key(value) for value in onset}
    none = [value for value in found.filled if level_key(value) not in marks]
    if BLANK not in marks and found.count([BLANK]) > found.count(none):
        none.append(BLANK)
    return EventCoding(onset=tuple(onset), none=tuple(none))


def carries_over(coding: EventCoding, column: Column) -> bool:
    """Whether a coding that was settled for one table can be trusted for another's column."""
    found = event_values(column)
    onset = {level_key(value) for value in coding.onset}
    known = onset | {level_key(value) for value in coding.none or ()}
    present = {level_key(value) for value in found.values}
    if not _covers(coding, found) or not onset & present:
        return False
    if BLANK not in known and BLANK in (coding_for(found, list(coding.onset)).none or ()):
        return False
    return _lowest_code(known) == _lowest_code(present)  # 1 means another thing in 0/1/2 and 1/2


def _settled_coding(found: EventValues, stated: EventCoding | None) -> EventCoding:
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


def _read_events(found: EventValues, coding: EventCoding) -> Floats:
    """1 for an onset, 0 for none, and NaN where the cell says neither."""
    meanings = dict.fromkeys(map(level_key, coding.none or ()), 0.0)
    meanings |= dict.fromkeys(map(level_key, coding.onset), 1.0)
    of_value = [meanings.get(level_key(value), np.nan) for value in found.values]
    events: Floats = np.array([*of_value, np.nan])[found.of_row]
    return events


def plain_events(column: Column) -> Floats | None:
    """1, 0 or NaN for each row of a column that needs no question."""
    found = event_values(column)
    coding = plain_coding(found)
    return _read_events(found, coding) if coding else None


def could_hold_events(column: Column) -> bool:
    try:
        return bool(event_values(column).filled)
    except Refusal:
        return False


def varies_among(column: Column, rows: Flags) -> bool:
    """Whether these rows differ in it. If so they are not all cases, whatever its coding."""
    values = event_values(column).of_row[rows]
    return len(np.unique(values[values != _UNKNOWN])) > 1


def _may_mark_absence(column: Column) -> bool:
    setup = column.setup
    if setup.meaning is Meaning.NO_EVENT:
        return True
    return may_mark_absence(setup.name) or may_mark_absence(setup.label)


def _with_synonyms(found: EventValues, stated: list[str]) -> list[str]:
    """Someone who names "yes" does not mean that "Y" marks none."""
    marks = {level_key(value) for value in stated}
    for answers in (YES & BARE_ANSWERS, NO & BARE_ANSWERS):
        unstated = answers - marks
        synonyms = [value for value in found.filled if level_key(value) in unstated]
        leaves_some = len(stated) + len(synonyms) < len(found.values)
        if marks & answers and leaves_some:
            return [*stated, *synonyms]
    return stated


def _lowest_code(keys: set[str]) -> int | None:
    return min((int(key) for key in keys if key.isdecimal()), default=None)


def _coding_notice(column: str, coding: EventCoding) -> Message:
    return Message(
        "event_coding",
        "In {column}, an onset is marked by {onset}, and none by {none}.",
        column=column,
        onset=[value_title(value) for value in coding.onset],
        none=[value_title(value) for value in coding.none or (BLANK,)],
    )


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
    """Whether an earlier answer still fits this column, which may have been edited since."""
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

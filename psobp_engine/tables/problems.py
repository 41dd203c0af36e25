"""What is wrong in a table, and what must be asked before it can be read."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault, Kind, Spelling, UnitMix
from psobp_engine.tables.table import LISTED_ROWS, Table, same_rows
from psobp_engine.tables.values.measurements import are_codes, in_either_unit, unbounded_values
from psobp_engine.tables.values.mixed_units import possible_mixes
from psobp_engine.tables.values.numbers import take_apart
from psobp_engine.tables.values.units import USUAL_INSTEAD

ONE_UNIT = "one"  # how `psobp` is told that a column does not mix two
# A level with one row looks like a slip only where the levels average this many rows or more.
_MIN_ROWS_PER_LEVEL = 15
_MAX_CHARACTERS_QUOTED = 40  # of a cell, so that a long note does not fill a message
_TEXTS_SEARCHED_FOR_UNITS = 20_000  # each is parsed alone, which a huge column would make slow


@dataclass(frozen=True)
class Problem:
    """The rows of one column that share a fault, or that have some other reason to be listed."""

    kind: str
    column: str | None
    rows: Ints
    reason: Message | None = None
    codes: tuple[str, ...] = ()  # the found missing codes that the rows hold


class OfferedAnswer(NamedTuple):
    text: Message
    spelling: Spelling  # the column's, if this answer is chosen


@dataclass(frozen=True)
class Question:
    """What only the user can settle about a column whose cells have two readings."""

    column: str
    text: Message
    answers: tuple[OfferedAnswer, ...]
    option: str  # how `psobp` takes the answer


def find_problems(table: Table) -> list[Problem]:
    """Bad cells first, then duplicated rows, then gaps."""
    in_cells = []
    for column in table.columns:
        in_cells += _fault_problems(column)
        in_cells += _rare_level_problems(column)
    bad_cells = [problem for problem in in_cells if problem.kind != "missing"]
    gaps = [problem for problem in in_cells if problem.kind == "missing"]
    return bad_cells + _duplicate_problems(table) + gaps


def _fault_problems(column: Column) -> list[Problem]:
    problems = code_problems(column)
    faults = column.faults
    for problem in problems:
        faults[problem.rows] = Fault.NONE
    for fault in map(Fault, np.unique(column.reading.faults)):
        if fault == Fault.NONE:
            continue
        rows = np.flatnonzero(faults == fault)
        if len(rows):  # an edit can leave a faulty text that no row uses
            problems.append(Problem(fault.name.lower(), column.name, rows))
    return problems


def code_problems(column: Column) -> list[Problem]:
    """The rows that hold each of the column's found codes."""
    if not column.setup.found_codes:
        return []
    faulty = np.flatnonzero(column.faults == Fault.IMPLAUSIBLE)
    cells = column.cells.take(faulty).compact()
    problems = []
    for code in column.setup.found_codes:
        is_code = are_codes(cells.texts, column.setup.but(found_codes=(code,)))
        rows = faulty[is_code[cells.codes]]
        if len(rows):
            problems.append(Problem("code", column.name, rows, codes=(code,)))
    return problems


def _rare_level_problems(column: Column) -> list[Problem]:
    """The rows whose level no other row has."""
    if not column.levels or len(column.cells) < _MIN_ROWS_PER_LEVEL * len(column.levels):
        return []
    # Levels count from 1 here, which leaves 0 for the rows that have none.
    level_numbers = np.nan_to_num(column.values, nan=-1).astype(np.int64) + 1
    is_rare = np.bincount(level_numbers) == 1
    is_rare[0] = False
    rows = np.flatnonzero(is_rare[level_numbers])
    if not len(rows):
        return []
    reason = Message(
        "rare", "{column}: no other row has this level; is it a slip?", column=column.name
    )
    return [Problem("rare", column.name, rows, reason)]


def _duplicate_problems(table: Table) -> list[Problem]:
    first_alike = same_rows(list(table.columns), len(table))
    repeats = np.flatnonzero(first_alike != np.arange(len(table)))
    if not len(repeats):
        return []
    reason = Message("duplicate", "It repeats an earlier row")
    return [Problem("duplicated", None, repeats, reason)]


def describe_problem(table: Table, problem: Problem) -> Message:
    """What is wrong in the first of the rows, and their numbers in the file."""
    first = describe_row(table, problem, int(problem.rows[0]))
    rows = table.rows_in_file(problem.rows[:LISTED_ROWS], problem.column)
    return Message(
        "problem",
        "{first} ({n:,} {n:row|rows}: {rows})",
        first=first,
        n=len(problem.rows),
        rows=rows,
    )


def describe_row(table: Table, problem: Problem, row: int) -> Message:
    """Why this row is one of the problem's."""
    return problem.reason or describe_cell(table[problem.column or ""], row)


def describe_cell(column: Column, row: int) -> Message:
    """Why a cell has no value."""
    values = {"column": column.setup.title, "text": column.cells[row][:_MAX_CHARACTERS_QUOTED]}
    match column.fault_at(row):
        case Fault.UNREADABLE if column.kind == Kind.DATE:
            return Message(
                "not_a_date", "{column}: “{text}” is not a date with a four-digit year", **values
            )
        case Fault.UNREADABLE:
            return Message(
                "not_a_number", "{column}: “{text}” cannot be read as a number", **values
            )
        case Fault.AMBIGUOUS:
            return Message("ambiguous", "{column}: “{text}” can be read in two ways", **values)
        case Fault.IMPLAUSIBLE if holds_code(column, row):
            return Message("code", "{column}: {text} is taken as a code for “missing”", **values)
        case Fault.IMPLAUSIBLE if _could_be_in_either_unit(column, row):
            return Message("either_unit", "{column}: {text} could be in either unit", **values)
        case Fault.IMPLAUSIBLE:
            return Message("implausible", "{column}: {text} is not a plausible value", **values)
        case Fault.DAMAGED:
            return Message(
                "damaged",
                "{column}: “{text}” is damaged; a spreadsheet rounded its digits",
                **values,
            )
    return Message("missing", "{column} is missing", **values)


def holds_code(column: Column, row: int) -> bool:
    """Whether the cell is one of the column's found codes."""
    return bool(are_codes(Cells.of([column.cells[row]]).texts, column.setup)[0])


def _could_be_in_either_unit(column: Column, row: int) -> bool:
    mix = column.setup.spelling.mix
    if not (mix and mix.is_confirmed):
        return False
    written = unbounded_values(Cells.of([column.cells[row]]).texts, column.setup)
    return bool(in_either_unit(written, mix)[0])


def question_about(column: Column) -> Question | None:
    """What to ask about the column's first ambiguous cell, if it has one."""
    if column.kind not in (Kind.NUMBER, Kind.DATE) or Fault.AMBIGUOUS not in column.reading.faults:
        return None
    rows = np.flatnonzero(column.faults == Fault.AMBIGUOUS)
    if not len(rows):
        return None
    example = column.cells[rows[0]]
    if column.kind == Kind.DATE:
        return _date_order_question(column, example)
    if column.setup.spelling.bare_unit is None:
        return _unit_question(column, example)
    mix = column.setup.spelling.mix
    if mix and mix.is_confirmed is None:
        return _mix_question(column, mix, example, len(rows))
    return _comma_question(column, example)


def _mix_question(column: Column, mix: UnitMix, example: str, rows: int) -> Question:
    spelling = column.setup.spelling
    mixes = possible_mixes(mix)
    conversions = [
        OfferedAnswer(
            Message(
                "convert_unit",
                "Convert from {unit} to {into}",
                unit=each.other_unit,
                into=each.into,
            ),
            spelling.but(bare_unit=each.into, mix=each.but(is_confirmed=True)),
        )
        for each in mixes
    ]
    one_unit = OfferedAnswer(
        Message("one_unit", "All are in one unit"), spelling.but(mix=mix.but(is_confirmed=False))
    )
    choices = [*(each.both_units for each in mixes), ONE_UNIT]
    return Question(
        column=column.name,
        text=Message(
            "mixed_units",
            "{column} seems to mix two units. Are numbers such as {text} ({n:,} {n:row|rows}) in "
            "another unit than {into}?",
            column=column.name,
            text=example[:_MAX_CHARACTERS_QUOTED],
            n=rows,
            into=mix.into,
        ),
        answers=(*conversions, one_unit),
        option=f"--unit {column.name}={'|'.join(choices)}",
    )


def _date_order_question(column: Column, example: str) -> Question:
    spelling = column.setup.spelling
    return Question(
        column=column.name,
        text=Message(
            "which_date",
            "In {column}, does “{text}” start with the day?",
            column=column.name,
            text=example,
        ),
        answers=(
            OfferedAnswer(Message("day_first", "Day first"), spelling.but(day_first=True)),
            OfferedAnswer(Message("month_first", "Month first"), spelling.but(day_first=False)),
        ),
        option="--dates day-first|month-first",
    )


def _unit_question(column: Column, example: str) -> Question:
    spelling = column.setup.spelling
    units = _possible_units(column)
    return Question(
        column=column.name,
        text=Message(
            "which_unit",
            "{column} may mix {units}. Which unit is “{text}” in?",
            units=units,
            column=column.name,
            text=example,
        ),
        answers=tuple(
            OfferedAnswer(Message("unit", "{unit}", unit=unit), spelling.but(bare_unit=unit))
            for unit in units
        ),
        option=f"--unit {column.name}=UNIT",
    )


def _possible_units(column: Column) -> list[str]:
    """The units that the cells name, and the usual unit beside each rare one."""
    texts = column.cells.texts[:_TEXTS_SEARCHED_FOR_UNITS].tolist()
    numbers = (take_apart(fold(text)) for text in texts)
    named = {number.unit for number in numbers if number and number.unit}
    usual = {USUAL_INSTEAD[unit] for unit in named if unit in USUAL_INSTEAD}
    return sorted(named | usual)


def _comma_question(column: Column, example: str) -> Question:
    spelling = column.setup.spelling
    return Question(
        column=column.name,
        text=Message(
            "which_comma",
            "In {column}, what is the comma in “{text}”?",
            column=column.name,
            text=example,
        ),
        answers=(
            OfferedAnswer(Message("decimal_mark", "A decimal mark"), spelling.but(decimal=",")),
            OfferedAnswer(Message("thousands_mark", "A thousands mark"), spelling.but(decimal=".")),
        ),
        option="--decimal comma|point",
    )


def require_settled(columns: Iterable[Column]) -> None:
    """Refuse columns that hold a value with two readings."""
    for column in columns:
        if question := question_about(column):
            raise Refusal(
                "ambiguous",
                "{question} Answer in the Data step, or give psobp the option {option}.",
                question=question.text,
                option=question.option,
            )

"""What is wrong in a table, and what must be asked before it can be read."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault, Kind, Spelling
from psobp_engine.tables.table import Table, same_rows
from psobp_engine.tables.values.numbers import take_apart
from psobp_engine.tables.values.units import USUAL_INSTEAD


@dataclass(frozen=True)
class Problem:
    """The rows of one column that share a fault, or that have some other reason to be listed."""

    kind: str
    column: str | None
    rows: Ints
    reason: Message | None = None


@dataclass(frozen=True)
class Question:
    column: str
    text: Message
    answers: tuple[tuple[Message, Spelling], ...]
    option: str  # how `psobp` takes the answer


def find_problems(table: Table) -> list[Problem]:
    """Bad cells first, then duplicated rows, then gaps."""
    found = []
    for column in table.columns:
        for fault in map(Fault, np.unique(column.reading.faults)):
            if fault and len(rows := np.flatnonzero(column.faults == fault)):
                found.append(Problem(fault.name.lower(), column.name, rows))
        if len(rows := _lone_levels(column)):
            reason = Message(
                "rare", "{column}: no other row has this level; is it a slip?", column=column.name
            )
            found.append(Problem("rare", column.name, rows, reason))
    first = same_rows(list(table.columns), len(table))
    if len(repeats := np.flatnonzero(first != np.arange(len(table)))):
        found.append(
            Problem("duplicated", None, repeats, Message("duplicate", "It repeats an earlier row"))
        )
    return sorted(found, key=lambda problem: {"duplicated": 1, "missing": 2}.get(problem.kind, 0))


def _lone_levels(column: Column) -> Ints:
    if not 0 < 15 * len(column.levels) <= len(column.cells):
        return np.empty(0, np.int64)
    codes = np.nan_to_num(column.values, nan=-1).astype(np.int64) + 1
    return np.flatnonzero((np.bincount(codes)[codes] == 1) & (codes > 0))


def describe_problem(table: Table, problem: Problem) -> Message:
    first = describe_row(table, problem, int(problem.rows[0]))
    rows = table.source_rows[problem.rows[:20]].tolist()
    return Message(
        "problem",
        "{first} ({n:,} {n:row|rows}: {rows})",
        first=first,
        n=len(problem.rows),
        rows=rows,
    )


def describe_row(table: Table, problem: Problem, row: int) -> Message:
    return problem.reason or describe_cell(table[problem.column or ""], row)


def describe_cell(column: Column, row: int) -> Message:
    values = {"column": column.setup.title, "text": column.cells[row][:40]}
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
        case Fault.IMPLAUSIBLE:
            return Message("implausible", "{column}: {text} is not a plausible value", **values)
        case Fault.DAMAGED:
            return Message(
                "damaged",
                "{column}: “{text}” is damaged; a spreadsheet rounded its digits",
                **values,
            )
    return Message("missing", "{column} is missing", **values)


def question_about(column: Column) -> Question | None:
    if column.kind not in (Kind.NUMBER, Kind.DATE) or Fault.AMBIGUOUS not in column.reading.faults:
        return None
    rows = np.flatnonzero(column.faults == Fault.AMBIGUOUS)
    if not len(rows):
        return None
    spelling, values = column.setup.spelling, {"column": column.name, "text": column.cells[rows[0]]}
    if column.kind == Kind.DATE:
        text = Message("which_date", "In {column}, does “{text}” start with the day?", **values)
        answers = [
            (Message("day_first", "Day first"), spelling.but(day_first=True)),
            (Message("month_first", "Month first"), spelling.but(day_first=False)),
        ]
        return Question(column.name, text, tuple(answers), "--dates day-first|month-first")
    if spelling.bare_unit is None:
        parts = (take_apart(fold(cell)) for cell in column.cells.texts[:20_000].tolist())
        units = {part.unit for part in parts if part and part.unit}
        units |= {USUAL_INSTEAD.get(u, u) for u in units}
        text = Message(
            "which_unit",
            "{column} may mix {units}. Which unit is “{text}” in?",
            units=sorted(units),
            **values,
        )
        answers = [
            (Message("unit", "{unit}", unit=u), spelling.but(bare_unit=u)) for u in sorted(units)
        ]
        return Question(column.name, text, tuple(answers), f"--unit {column.name}=UNIT")
    text = Message("which_comma", "In {column}, what is the comma in “{text}”?", **values)
    answers = [
        (Message("decimal_mark", "A decimal mark"), spelling.but(decimal=",")),
        (Message("thousands_mark", "A thousands mark"), spelling.but(decimal=".")),
    ]
    return Question(column.name, text, tuple(answers), "--decimal comma|point")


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

"""psobp inspect, export and sample."""

from argparse import Namespace
from typing import Any

import numpy as np

from psobp_engine.cli.opening import project_from
from psobp_engine.cli.output import print_json, print_table, tell
from psobp_engine.runtime.arrays import Floats
from psobp_engine.tables.column import Column
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.problems import (
    Problem,
    code_problems,
    describe_problem,
    find_problems,
    question_about,
    require_settled,
)
from psobp_engine.tables.sample import sample_table
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table

_LEVELS_SHOWN = 8  # about what fits on a terminal's line
_MEAN_DECIMALS = 9  # hides the rounding errors of the sum


def inspect(args: Namespace) -> None:
    table = project_from(args).table
    # Gaps are counted column by column, so they are not listed again as problems.
    problems = [problem for problem in find_problems(table) if problem.kind != "missing"]
    questions = _questions(table)
    if args.json:
        print_json(
            {
                "rows": len(table),
                "columns": [_column_json(column) for column in table.columns],
                "problems": [_problem_json(table, problem) for problem in problems],
                "questions": questions,
            }
        )
    else:
        _print_columns(table)
    tell(table.notes)
    tell(describe_problem(table, problem) for problem in problems)
    tell(questions)


def export(args: Namespace) -> None:
    table = project_from(args).table
    require_settled(table.columns)
    save_sheet(Sheet.of_table(table), args.out)


def sample(args: Namespace) -> None:
    save_sheet(Sheet.of_table(sample_table()), args.out)
    tell(["Every person in this table is invented."])


def codes_json(table: Table) -> list[dict[str, Any]]:
    """The missing codes that were found in the table, each with its rows."""
    problems = [problem for column in table.columns for problem in code_problems(column)]
    return [_problem_json(table, problem) for problem in problems]


def _questions(table: Table) -> list[str]:
    questions = [question_about(column) for column in table.columns]
    return [f"{question.text} Answer with {question.option}." for question in questions if question]


def _problem_json(table: Table, problem: Problem) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "column": problem.column,
        "kind": problem.kind,
        "rows": table.rows_in_file(problem.rows, problem.column),
    }
    if problem.codes:
        fields["codes"] = problem.codes
    return fields


def _column_json(column: Column) -> dict[str, Any]:
    values = _readable_values(column)
    fields: dict[str, Any] = {
        "name": column.name,
        "kind": column.kind,
        "meaning": column.setup.meaning,
        "missing": len(column.cells) - len(values),
    }
    if column.kind == Kind.NUMBER:
        fields["mean"] = _mean(values) if len(values) else None
        fields["unit"] = column.setup.unit
    elif column.kind == Kind.CATEGORY:
        fields["levels"] = _levels_in_use(column, values)
    return fields


def _print_columns(table: Table) -> None:
    print(f"{len(table):,} rows")
    rows: list[list[object]] = [["column", "kind", "missing", "values"]]
    for column in table.columns:
        values = _readable_values(column)
        missing = len(column.cells) - len(values)
        rows.append([column.name, column.kind, missing, _summary(column, values)])
    print_table(rows)


def _summary(column: Column, values: Floats) -> str:
    if column.kind == Kind.CATEGORY:
        return ", ".join(_levels_in_use(column, values)[:_LEVELS_SHOWN])
    if column.kind == Kind.NUMBER and len(values):
        return f"mean {_mean(values):.6g} {column.setup.unit}"
    return ""


def _readable_values(column: Column) -> Floats:
    values: Floats = column.values[column.faults == Fault.NONE]
    return values


def _mean(values: Floats) -> float:
    return round(float(values.mean()), _MEAN_DECIMALS)


def _levels_in_use(column: Column, values: Floats) -> list[str]:
    return [column.levels[int(position)] for position in np.unique(values)]

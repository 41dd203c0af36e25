"""psobp inspect, export and sample."""

from argparse import Namespace
from typing import Any

import numpy as np

from psobp_engine.cli.inputs import project_from
from psobp_engine.cli.output import print_json, print_table, tell
from psobp_engine.tables.column import Column
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.problems import (
    describe_problem,
    find_problems,
    question_about,
    require_settled,
)
from psobp_engine.tables.sample import sample_table
from psobp_engine.tables.setup import Fault, Kind


def inspect(args: Namespace) -> None:
    table = project_from(args).table
    columns = [_describe(column) for column in table.columns]
    problems = [problem for problem in find_problems(table) if problem.kind != "missing"]
    questions = [
        f"{q.text} Answer with {q.option}." for c in table.columns if (q := question_about(c))
    ]
    if args.json:
        listed = [
            {"column": p.column, "kind": p.kind, "rows": table.source_rows[p.rows].tolist()}
            for p in problems
        ]
        print_json(
            {"rows": len(table), "columns": columns, "problems": listed, "questions": questions}
        )
    else:
        print(f"{len(table):,} rows")
        summaries = [
            ", ".join(c["levels"][:8])
            if "levels" in c
            else f"mean {c['mean']:.6g} {c['unit']}"
            if c.get("mean") is not None
            else ""
            for c in columns
        ]
        rows = [
            (c["name"], c["kind"], c["missing"], text)
            for c, text in zip(columns, summaries, strict=True)
        ]
        print_table([("column", "kind", "missing", "values"), *rows])
    tell([*table.notes, *(describe_problem(table, problem) for problem in problems), *questions])


def _describe(column: Column) -> dict[str, Any]:
    values = column.values[column.faults == Fault.NONE]
    about = {"name": column.name, "kind": column.kind, "missing": len(column.cells) - len(values)}
    if column.kind == Kind.NUMBER:
        mean = round(float(values.mean()), 9) if len(values) else None
        return about | {"mean": mean, "unit": column.setup.unit}
    if column.kind == Kind.CATEGORY:
        return about | {"levels": [column.levels[int(level)] for level in np.unique(values)]}
    return about


def export(args: Namespace) -> None:
    table = project_from(args).table
    require_settled(table.columns)
    save_sheet(Sheet.of_table(table), args.out)


def sample(args: Namespace) -> None:
    save_sheet(Sheet.of_table(sample_table()), args.out)
    tell(["Every person in this table is invented."])

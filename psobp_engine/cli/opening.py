"""From options to a project: its table or tables, read and set up."""

import os
from argparse import Namespace
from dataclasses import replace
from itertools import product
from pathlib import Path

from psobp_engine.cli.columns import NO_FOUND_CODES, apply_column_options
from psobp_engine.cli.output import tell
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import is_project_file, is_protected, load_project
from psobp_engine.storage.setup_file import load_setup
from psobp_engine.tables.problems import code_problems
from psobp_engine.tables.reading import ReadOptions, open_file, open_queries
from psobp_engine.tables.table import Table

_OUTPUT_OPTIONS = ("out", "reducts", "cuts", "rules", "save_settings", "held_out")
# Not --settings, which a search may replace with the better ones that it finds.
_INPUT_OPTIONS = ("model", "trained_on", "setup")
_DECIMAL_MARKS = {"point": ".", "comma": ","}


def project_from(args: Namespace, for_visits: bool = False) -> Project:
    """Open TABLE, then apply the saved column set-up, then the column options.

    Several tables become one of visits. So does one of items or waves, if it is `for_visits`.
    """
    _check_outputs(args)
    for_visits = for_visits or _lacks_an_outcome(args)
    if args.setup:
        setup = load_setup(args.setup)
        project = _open(args, setup.options, for_visits and not setup.roles.onset_age)
        table = setup.applied_to(project.table)
        project = replace(project, table=table, roles=setup.roles.within(table))
    else:
        project = _open(args, ReadOptions(), for_visits)
    table = apply_column_options(project.table, args)
    tell(_found_codes(table))
    return replace(project, table=table)


def open_project(path: Path) -> Project:
    """The password comes from the environment, since other users can see a command line."""
    password = os.environ.get("PSOBP_PASSWORD")
    if not password and is_protected(path):
        raise Refusal(
            "password_not_set",
            "{file} has a password. Put it in the environment variable PSOBP_PASSWORD.",
            file=path.name,
        )
    return load_project(path, password)


def _found_codes(table: Table) -> list[str]:
    """A line for each column that has any, with the way to undo it."""
    lines = []
    for column in table.columns:
        counts = [f"{each.codes[0]} ({len(each.rows):,})" for each in code_problems(column)]
        if counts:
            lines.append(
                f"{column.name}: codes taken as missing, with their rows: {', '.join(counts)}. "
                f"To keep them as values, give --missing {column.name}={NO_FOUND_CODES}."
            )
    return lines


def _lacks_an_outcome(args: Namespace) -> bool:
    """Whether a command that takes roles was given none that ends a follow-up."""
    if "onset_age" not in args:
        return False
    return not (args.onset_age or args.time or getattr(args, "decision", None))


def _open(args: Namespace, saved_options: ReadOptions, for_visits: bool) -> Project:
    """Tables after a project are added to its own."""
    options = _read_options(args, saved_options)
    first, *others = args.tables
    if not args.query and "://" not in first and is_project_file(Path(first)):
        project = open_project(Path(first))
        tables = [project.table, *_read_tables(others, args, options, for_visits=True)]
    else:
        tables = _read_tables(args.tables, args, options, for_visits or bool(others))
        project = Project(tables[0], Roles())
    if len(tables) > 1 or for_visits:
        from psobp_engine.tables.combining.combine import combine  # late: most tables need none

        return replace(project, table=combine(tables))
    return project


def _read_tables(
    sources: list[str], args: Namespace, options: ReadOptions, for_visits: bool
) -> list[Table]:
    """A table for each query, or else for each file and sheet."""
    if args.query:
        password = os.environ.get("PSOBP_DB_PASSWORD")
        return [
            table
            for address, sql in product(sources, args.query)
            for table in open_queries(address, sql, password, options, Control())
        ]
    if any("://" in source for source in sources):
        raise Refusal("address_without_query", "A database address needs --query.")
    tables = []
    for source, sheet in product(sources, args.sheet or [options.sheet]):
        opened = open_file(Path(source), options.but(sheet=sheet), Control())
        table = opened.table
        if len(args.sheet) > 1:  # its name may be all that dates it
            table = replace(table, name=sheet or table.name)
        elif for_visits and sheet is None:
            from psobp_engine.cohort.visits.workbooks import visits_across_sheets  # likewise

            table = visits_across_sheets(Path(source), opened, Control()) or table
        tables.append(table)
    return tables


def _read_options(args: Namespace, options: ReadOptions) -> ReadOptions:
    if args.header_row is not None:
        options = options.but(header_row=args.header_row)
    if args.encoding is not None:
        options = options.but(encoding=args.encoding)
    if args.decimal is not None:
        options = options.but(decimal=_DECIMAL_MARKS[args.decimal])
    if args.dates is not None:
        options = options.but(day_first=args.dates == "day-first")
    return options


def _check_outputs(args: Namespace) -> None:
    """Fail before the work, not after it."""
    inputs = [Path(table) for table in args.tables]
    for option in _INPUT_OPTIONS:
        if path := getattr(args, option, None):
            inputs.append(path)
    for option in _OUTPUT_OPTIONS:
        output = getattr(args, option, None)
        if output is not None:
            _check_writable(output, inputs)


def _check_writable(output: Path, inputs: list[Path]) -> None:
    if output.is_dir() or not output.resolve().parent.is_dir():
        raise Refusal(
            "no_folder",
            "Cannot save {file}: it is not a file in an existing folder.",
            file=str(output),
        )
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise Refusal(
            "would_overwrite",
            "{file} is an input. Choose another name for the output.",
            file=str(output),
        )

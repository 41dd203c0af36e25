"""From options to a project, its settings and its cohort."""

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from psobp_engine.cli.columns import apply_column_options
from psobp_engine.cli.roles import roles_from
from psobp_engine.cli.syntax import assignments, comma_separated
from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import changed
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.storage.project import Project, is_project_file, load_project
from psobp_engine.storage.settings_file import load_settings
from psobp_engine.storage.setup_file import load_setup
from psobp_engine.tables.reading import ReadOptions, open_file, open_query
from psobp_engine.tables.recipe import apply_setups

_OUTPUT_OPTIONS = ("out", "reducts", "cuts", "rules", "save_settings")
_DECIMAL_MARKS = {"point": ".", "comma": ","}


def project_from(args: Namespace) -> Project:
    """Open TABLE, then apply the saved column set-up, then the column options."""
    _check_outputs(args)
    if args.setup:
        setup = load_setup(args.setup)
        project = _open(args, setup.options)
        table = apply_setups(project.table, setup.columns)
        project = replace(project, table=table, roles=setup.roles.within(table))
    else:
        project = _open(args, ReadOptions())
    return replace(project, table=apply_column_options(project.table, args))


def settings_from(args: Namespace, project: Project) -> Settings:
    """A settings file, else a preset, else the project's own; then --set and --seed."""
    changes = dict(assignments("--set", args.set))
    if args.seed:
        changes["seed"] = args.seed
    if args.settings:
        start = load_settings(args.settings)
    elif args.preset:
        start = PRESETS[args.preset]
    else:
        start = project.settings
    return changed(start, changes)


def cohort_from(args: Namespace, project: Project) -> Cohort:
    """The cohort under the project's roles, with those that options name in their place."""
    table = project.table
    roles = roles_from(args, project.roles, table)
    if not (roles.onset_age or roles.time):
        raise Refusal(
            "no_onset_option",
            "Name the onset column with --onset-age, or the length of follow-up with --time. "
            "The columns are: {names}.",
            names=table.names,
        )
    used = tuple(table[name].name for name in comma_separated(args.attributes))
    if used:
        unused = tuple(name for name in table.names if name not in used)
        roles = roles.but(used=used, unused=unused)
    return build_cohort(table, roles)


def _open(args: Namespace, saved_options: ReadOptions) -> Project:
    options = _read_options(args, saved_options)
    if args.query:
        password = os.environ.get("PSOBP_DB_PASSWORD")
        opened = open_query(args.table, args.query, password, options, Control())
        return Project(opened.table, Roles())
    if "://" in args.table:
        raise Refusal("address_without_query", "A database address needs --query.")
    path = Path(args.table)
    if is_project_file(path):
        return load_project(path)
    opened = open_file(path, options, Control())
    return Project(opened.table, Roles())


def _read_options(args: Namespace, options: ReadOptions) -> ReadOptions:
    if args.sheet is not None:
        options = options.but(sheet=args.sheet)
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
    inputs = [Path(args.table)]
    if "model" in args:
        inputs.append(args.model)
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

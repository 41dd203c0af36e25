"""From options to a table, roles and settings."""

import os
import re
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from psobp_engine.cohort.cohort import Cohort, build_cohort
from psobp_engine.cohort.roles import OUTCOME_ROLES, Roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import changed, load_settings
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.storage.project import Project, is_project_file, load_project
from psobp_engine.storage.setup_file import load_setup
from psobp_engine.tables.derived import SOURCES
from psobp_engine.tables.editing.edits import add_column, set_up
from psobp_engine.tables.reading import ReadOptions, open_file, open_query
from psobp_engine.tables.recipe import apply_setups
from psobp_engine.tables.setup import Derivation, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.units import unit_named


def pairs(option: str, texts: Sequence[str]) -> list[tuple[str, str]]:
    for text in texts:
        if "=" not in text:
            raise Refusal(
                "no_equals", "{option} takes NAME=VALUE, not “{text}”.", option=option, text=text
            )
    return [(text.split("=", 1)[0].strip(), text.split("=", 1)[1].strip()) for text in texts]


def names_in(text: str | None) -> list[str]:
    return [name.strip() for name in re.split("[,，]", text or "") if name.strip()]


def project_from(args: Namespace) -> Project:
    for option in ("out", "reducts", "cuts", "rules", "save_settings"):
        for source in (args.table, getattr(args, "model", "")):
            check_writable(getattr(args, option, None), source)
    setup = load_setup(args.setup) if args.setup else None
    told = {
        "sheet": args.sheet,
        "header_row": args.header_row,
        "encoding": args.encoding,
        "decimal": {"point": ".", "comma": ","}.get(args.decimal),
        "day_first": args.dates and args.dates == "day-first",
    }
    options = (setup.options if setup else ReadOptions()).but(
        **{k: v for k, v in told.items() if v is not None}
    )
    if args.query:
        password = os.environ.get("PSOBP_DB_PASSWORD")
        project = Project(
            open_query(args.table, args.query, password, options, Control()).table, Roles()
        )
    elif "://" in args.table:
        raise Refusal("address_without_query", "A database address needs --query.")
    elif is_project_file(Path(args.table)):
        project = load_project(Path(args.table))
    else:
        project = Project(open_file(Path(args.table), options, Control()).table, Roles())
    if setup:
        table = apply_setups(project.table, setup.columns)
        project = replace(project, table=table, roles=setup.roles.within(table))
    return replace(project, table=_edited(project.table, args))


def check_writable(out: Path | None, source: str | Path = "") -> None:
    """Fail before the work, not after it."""
    if out is None:
        return
    if out.is_dir() or not out.resolve().parent.is_dir():
        raise Refusal(
            "no_folder",
            "Cannot save {file}: it is not a file in an existing folder.",
            file=str(out),
        )
    if source and out.exists() and Path(source).exists() and out.samefile(source):
        raise Refusal(
            "would_overwrite",
            "{file} is an input. Choose another name for the output.",
            file=str(out),
        )


def _edited(table: Table, args: Namespace) -> Table:
    for option in ("kind", "unit", "missing"):
        for name, value in pairs(f"--{option}", getattr(args, option)):
            setup = table[name].setup
            if option == "missing":
                setup = setup.but(missing_codes=tuple(names_in(value)))
            elif option == "unit" and (unit := unit_named(value)):
                setup = setup.but(
                    unit=setup.unit or unit, spelling=setup.spelling.but(bare_unit=unit)
                )
            elif option == "kind" and value in list(Kind):
                setup = setup.but(kind=Kind(value))
            else:
                raise Refusal(
                    "bad_option", "“{value}” is not a known {option}.", value=value, option=option
                )
            table = set_up(table, table.names.index(setup.name), setup)
    for name, formula in pairs("--derive", args.derive):
        parts = re.fullmatch(rf"({'|'.join(SOURCES)})\((.*)\)", formula)
        if not parts:
            raise Refusal(
                "bad_formula",
                "“{formula}” is not age(BIRTH,DATE), bmi(WEIGHT,HEIGHT), systolic(COL) or "
                "diastolic(COL).",
                formula=formula,
            )
        derivation = Derivation.model_validate({"formula": parts[1], "sources": names_in(parts[2])})
        table = add_column(table, len(table.columns), name, derivation)
    return table


def settings_from(args: Namespace, project: Project) -> Settings:
    settings = PRESETS[args.preset] if args.preset else project.settings
    changes = dict(pairs("--set", args.set)) | ({"seed": args.seed} if args.seed else {})
    return changed(load_settings(args.settings) if args.settings else settings, changes)


def cohort_from(args: Namespace, project: Project) -> Cohort:
    table, roles = project.table, project.roles
    roles = roles.but(
        **{role: getattr(args, role) for role in OUTCOME_ROLES if getattr(args, role)}
    )
    if not roles.onset_age:
        raise Refusal(
            "no_onset_option",
            "Name the onset column with --onset-age. The columns are: {names}.",
            names=table.names,
        )
    if asked := [table[name].name for name in names_in(args.attributes)]:
        roles = roles.but(
            used=tuple(asked), unused=tuple(name for name in table.names if name not in asked)
        )
    return build_cohort(table, roles)

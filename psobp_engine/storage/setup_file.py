"""A project's import settings, column set-ups and roles, to reuse on the next export."""

import json
from pathlib import Path

from pydantic import ValidationError

from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.files import write_bytes
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.formats import SETUP_FORMAT
from psobp_engine.storage.json_text import read_json
from psobp_engine.storage.project import Project
from psobp_engine.tables.editing.repeating import with_replacements
from psobp_engine.tables.reading import ReadOptions
from psobp_engine.tables.recipe import apply_setups
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.table import Replacement, Table

_MAX_BYTES = 20_000_000


class ImportSetup(Frozen):
    options: ReadOptions
    columns: tuple[ColumnSetup, ...]
    roles: Roles
    replacements: tuple[Replacement, ...] = ()

    def applied_to(self, table: Table) -> Table:
        return with_replacements(apply_setups(table, self.columns), self.replacements)


def save_setup(project: Project, path: Path) -> None:
    columns = []
    for column in project.table.columns:
        if column.name == project.roles.person:  # its levels would name people
            columns.append(column.setup.but(kind=Kind.IDENTIFIER, levels=(), merged=()))
        else:
            columns.append(column.setup)
    naming_people = {setup.name for setup in columns if setup.kind == Kind.IDENTIFIER}
    replacements = [each for each in project.table.replacements if each.column not in naming_people]
    setup = ImportSetup(
        options=project.options,
        columns=tuple(columns),
        roles=project.roles,
        replacements=tuple(replacements),
    )
    head = {"format": "psobp-setup", "version": SETUP_FORMAT.version}
    content = SETUP_FORMAT.checked(head | setup.model_dump(mode="json"))
    write_bytes(path, json.dumps(content, indent=1, ensure_ascii=False).encode())


def load_setup(path: Path) -> ImportSetup:
    try:
        stored = read_json(path, _MAX_BYTES)
        SETUP_FORMAT.refuse_newer(stored, path.name, "newer_setup")
        content = SETUP_FORMAT.read(stored)
        del content["format"], content["version"]
        return ImportSetup.model_validate(content)
    except ValidationError as error:
        raise Refusal(
            "not_a_setup",
            "{file} is not a saved column set-up: its entry “{entry}” is missing or wrong.",
            file=path.name,
            entry="/".join(map(str, error.errors()[0]["loc"])),
        ) from error
    except (ValueError, RecursionError) as error:
        raise Refusal(
            "not_a_setup", "{file} is not a saved column set-up.", file=path.name
        ) from error

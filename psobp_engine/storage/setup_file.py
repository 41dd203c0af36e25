"""A project's import settings, column set-ups and roles, to reuse on the next export."""

from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.files import read_bytes, write_bytes
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project import Project
from psobp_engine.tables.reading import ReadOptions
from psobp_engine.tables.setup import ColumnSetup, Kind


class ImportSetup(Frozen):
    format: Literal["psobp-setup"]
    version: Literal[1]
    options: ReadOptions
    columns: tuple[ColumnSetup, ...]
    roles: Roles


def save_setup(project: Project, path: Path) -> None:
    columns = tuple(
        column.setup.but(kind=Kind.IDENTIFIER, levels=())
        if column.name == project.roles.person
        else column.setup
        for column in project.table.columns
    )
    setup = ImportSetup(
        format="psobp-setup",
        version=1,
        options=project.options,
        columns=columns,
        roles=project.roles,
    )
    write_bytes(path, setup.model_dump_json(indent=1).encode())


def load_setup(path: Path) -> ImportSetup:
    try:
        return ImportSetup.model_validate_json(read_bytes(path, 20_000_000))
    except ValidationError as error:
        raise Refusal(
            "not_a_setup", "{file} is not a saved column set-up.", file=path.name
        ) from error

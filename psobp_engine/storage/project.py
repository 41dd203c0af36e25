"""A project, as a zip archive of the table, its roles, the settings, the runs and other results.

Unlike a model file, it holds patients.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from psobp_engine.cohort.roles import Roles
from psobp_engine.results.records import ProjectResults, RunResults
from psobp_engine.runtime.files import open_archive
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.storage.archive import ArchiveFolder
from psobp_engine.storage.formats import PROJECT_FORMAT
from psobp_engine.storage.migrations import Json
from psobp_engine.storage.stored_run import read_run, write_run
from psobp_engine.storage.stored_table import read_stored_table, write_table
from psobp_engine.storage.stored_values import read_value, write_value
from psobp_engine.tables.reading import ReadOptions
from psobp_engine.tables.table import Table
from psobp_engine.training.run import Run

MANIFEST = "psobp-project.json"
_FASTEST = 1


@dataclass(frozen=True, eq=False)
class Project:
    table: Table
    roles: Roles
    settings: Settings = field(default_factory=Settings)
    runs: tuple[Run, ...] = ()
    options: ReadOptions = field(default_factory=ReadOptions)
    chosen_run: Run | None = None  # None leaves the choice to `run_in_use`
    results: ProjectResults = field(default_factory=ProjectResults)
    run_results: Mapping[Run, RunResults] = field(default_factory=dict)  # of runs that have any

    @property
    def run_in_use(self) -> Run | None:
        """The chosen run, or else the one that training them in turn would have left in use."""
        if self.chosen_run:
            return self.chosen_run
        in_use = None
        for run in self.runs:
            if run.may_replace(in_use):
                in_use = run
        return in_use

    def results_of(self, run: Run) -> RunResults:
        return self.run_results.get(run, RunResults())


def write_project(project: Project, stream: BinaryIO) -> None:
    manifest = json.dumps(PROJECT_FORMAT.checked(_manifest(project)), ensure_ascii=False)
    with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=_FASTEST) as archive:
        archive.writestr(MANIFEST, manifest)
        write_table(archive, project.table)
        for at, run in enumerate(project.runs):
            write_run(ArchiveFolder(archive, f"runs/{at}"), run)
            if run in project.run_results:
                write_value(ArchiveFolder(archive, f"runs/{at}/results"), project.run_results[run])
        if project.results != ProjectResults():
            write_value(ArchiveFolder(archive, "results"), project.results)


def parse_project(data: bytes, name: str) -> Project:
    try:
        return _read_project(open_archive(name, data), name)
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib, json, numpy and pydantic each have their own
        raise Refusal(
            "damaged_project", "{file} is not a PSO-BP project, or is damaged.", file=name
        ) from error


def _manifest(project: Project) -> Json:
    table = project.table
    runs = [
        {
            "reduct": run.reduct,
            "seconds": run.seconds,
            "fingerprint": run.fingerprint,
            "story": _stored_messages(run.story),
        }
        for run in project.runs
    ]
    return {
        "version": PROJECT_FORMAT.version,
        "name": table.name,
        "invented": table.invented,
        "notes": _stored_messages(table.notes),
        "columns": [column.setup.model_dump(mode="json") for column in table.columns],
        "replacements": [each.model_dump(mode="json") for each in table.replacements],
        "roles": project.roles.model_dump(mode="json"),
        "settings": project.settings.model_dump(mode="json"),
        "options": project.options.model_dump(mode="json"),
        "runs": runs,
        "chosen_run": project.runs.index(project.chosen_run) if project.chosen_run else None,
        "has_results": project.results != ProjectResults(),
        "runs_with_results": sorted(map(project.runs.index, project.run_results)),
    }


def _read_project(archive: ZipFile, name: str) -> Project:
    stored = json.loads(archive.read(MANIFEST))
    PROJECT_FORMAT.refuse_newer(stored, name, "newer_project")
    manifest = PROJECT_FORMAT.read(stored)
    runs = [
        read_run(ArchiveFolder(archive, f"runs/{at}"), about, _messages(about["story"]), name)
        for at, about in enumerate(manifest["runs"])
    ]
    chosen = manifest.get("chosen_run")
    results = ProjectResults()
    if manifest.get("has_results"):
        results = read_value(ArchiveFolder(archive, "results"), ProjectResults)
    run_results = {
        runs[at]: read_value(ArchiveFolder(archive, f"runs/{at}/results"), RunResults)
        for at in manifest.get("runs_with_results", ())
    }
    return Project(
        table=read_stored_table(archive, manifest, _messages(manifest["notes"])),
        roles=Roles.model_validate(manifest["roles"]),
        settings=Settings.model_validate(manifest["settings"]),
        runs=tuple(runs),
        options=ReadOptions.model_validate(manifest["options"]),
        chosen_run=None if chosen is None else runs[chosen],
        results=results,
        run_results=run_results,
    )


def _stored_messages(messages: Sequence[Message]) -> list[Json]:
    """json walks the messages that are values of others, here and in `_messages`."""
    stored: list[Json] = json.loads(json.dumps(messages, default=Message.to_json))
    return stored


def _messages(stored: list[Json]) -> tuple[Message, ...]:
    return tuple(json.loads(json.dumps(stored), object_hook=Message.from_json))

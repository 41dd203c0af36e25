"""The project file: a zip archive of the table, its roles, the settings and the runs.

Unlike a model file, it holds patients.
"""

import dataclasses
import io
import json
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.files import MAX_UNPACKED_BYTES, open_archive, read_bytes, replacing
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.storage.model_file import model_bytes, parse_model
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.reading import ReadOptions
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.table import Table, check_limits
from psobp_engine.training.run import Run
from psobp_engine.training.trace import Trace
from psobp_engine.validation.held_out import HeldOut

SUFFIX = ".psobproj"
VERSION = 1
_MANIFEST = "psobp-project.json"
_TEXTS_A_LINE = 20_000


@dataclass(frozen=True, eq=False)
class Project:
    table: Table
    roles: Roles
    settings: Settings = field(default_factory=Settings)
    runs: tuple[Run, ...] = ()
    options: ReadOptions = field(default_factory=ReadOptions)


def is_project_file(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return path.suffix.lower() == SUFFIX or _MANIFEST.encode() in stream.read(60)
    except OSError:
        return False


def save_project(project: Project, path: Path) -> None:
    table = project.table
    manifest = {
        "version": VERSION,
        "name": table.name,
        "invented": table.invented,
        "notes": table.notes,
        "columns": [column.setup.model_dump(mode="json") for column in table.columns],
        "roles": project.roles.model_dump(mode="json"),
        "settings": project.settings.model_dump(mode="json"),
        "options": project.options.model_dump(mode="json"),
        "runs": [
            {
                "reduct": run.reduct,
                "seconds": run.seconds,
                "fingerprint": run.fingerprint,
                "story": run.story,
            }
            for run in project.runs
        ],
    }
    with (
        replacing(path) as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        archive.writestr(
            _MANIFEST, json.dumps(manifest, ensure_ascii=False, default=Message.to_json)
        )
        _put(archive, "rows", {"source": table.source_rows, "left_out": table.left_out})
        for at, column in enumerate(table.columns):
            cells = column.cells.compact()
            _put(archive, f"columns/{at}", {"codes": cells.codes})
            lines = (
                cells.texts[k : k + _TEXTS_A_LINE].tolist()
                for k in range(0, len(cells.texts), _TEXTS_A_LINE)
            )
            archive.writestr(f"columns/{at}/texts.jsonl", "\n".join(map(json.dumps, lines)))
        for at, run in enumerate(project.runs):
            archive.writestr(f"runs/{at}/model.psobp", model_bytes(run.model))
            _put(archive, f"runs/{at}/trace", vars(run.trace))
            if held := run.held_out:
                outcome = {name: getattr(held.outcome, name) for name in ("start", "end", "seen")}
                rest = {
                    name: getattr(held, name) for name in ("rows", "person", "horizons", "shuffled")
                }
                _put(archive, f"runs/{at}/held_out", {**outcome, **rest, **held.forecasts})


def load_project(path: Path) -> Project:
    return parse_project(read_bytes(path, MAX_UNPACKED_BYTES), path.name)


def parse_project(data: bytes, name: str) -> Project:
    try:
        archive = open_archive(name, data)
        manifest = json.loads(archive.read(_MANIFEST), object_hook=Message.from_json)
        if manifest["version"] > VERSION:
            raise Refusal(
                "newer_project",
                "{file} comes from a newer PSO-BP Desktop. Upgrade to open it.",
                file=name,
            )
        return Project(
            _table(archive, manifest),
            Roles.model_validate(manifest["roles"]),
            Settings.model_validate(manifest["settings"]),
            tuple(
                _run(archive, f"runs/{at}", each, name) for at, each in enumerate(manifest["runs"])
            ),
            ReadOptions.model_validate(manifest["options"]),
        )
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib, json, numpy and pydantic each have their own
        raise Refusal(
            "damaged_project", "{file} is not a PSO-BP project, or is damaged.", file=name
        ) from error


def _put(archive: zipfile.ZipFile, folder: str, arrays: dict[str, Any]) -> None:
    for name, array in arrays.items():
        with archive.open(f"{folder}/{name}.npy", "w", force_zip64=True) as entry:
            np.save(entry, array, allow_pickle=False)


def _get(archive: zipfile.ZipFile, folder: str, *names: str) -> list[Any]:
    arrays = (
        np.load(io.BytesIO(archive.read(f"{folder}/{name}.npy")), allow_pickle=False)
        for name in names
    )
    return [array if array.ndim else array.item() for array in arrays]


def _table(archive: zipfile.ZipFile, manifest: dict[str, Any]) -> Table:
    source, left_out = _get(archive, "rows", "source", "left_out")
    check_limits(len(source), len(manifest["columns"]))
    columns = []
    for at, setup in enumerate(manifest["columns"]):
        (codes,) = _get(archive, f"columns/{at}", "codes")
        lines = archive.read(f"columns/{at}/texts.jsonl").splitlines()
        texts = np.concatenate(
            [np.array(json.loads(line), np.dtypes.StringDType()) for line in lines]
        )
        if not codes.shape == source.shape == left_out.shape or codes.max() >= len(texts):
            raise ValueError("the columns do not fit together")
        columns.append(Column(ColumnSetup.model_validate(setup), Cells.coded(texts, codes)))
    if not columns:
        raise ValueError("no columns")
    return Table(
        str(manifest["name"]),
        tuple(columns),
        source,
        left_out,
        bool(manifest["invented"]),
        tuple(manifest["notes"]),
    )


def _run(archive: zipfile.ZipFile, folder: str, about: dict[str, Any], name: str) -> Run:
    model, held_out = parse_model(archive.read(f"{folder}/model.psobp"), name), None
    trace = Trace(
        *_get(archive, f"{folder}/trace", *(each.name for each in dataclasses.fields(Trace)))
    )
    if model.validation:
        at, names = f"{folder}/held_out", ("model", "linear", "none")
        rows, person, horizons, shuffled = _get(
            archive, at, "rows", "person", "horizons", "shuffled"
        )
        outcome = Outcome(model.study, *_get(archive, at, "start", "end", "seen"))
        forecasts = dict(zip(names, _get(archive, at, *names), strict=True))
        held_out = HeldOut(rows, person, outcome, horizons, forecasts, shuffled)
    rest = float(about["seconds"]), str(about["fingerprint"]), tuple(about["story"])
    return Run(model, trace, held_out, tuple(about["reduct"]), *rest)

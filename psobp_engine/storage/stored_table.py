"""A table's cells and rows within a project."""

import json
from zipfile import ZipFile

import numpy as np

from psobp_engine.runtime.messages import Message
from psobp_engine.storage.archive import ArchiveFolder
from psobp_engine.storage.migrations import Json
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.table import Replacement, Table, check_limits

_TEXTS_A_LINE = 20_000  # json holds the GIL for a whole line


def write_table(archive: ZipFile, table: Table) -> None:
    rows = {"source": table.source_rows, "left_out": table.left_out}
    ArchiveFolder(archive, "rows").write_arrays(rows)
    for at, column in enumerate(table.columns):
        _write_cells(ArchiveFolder(archive, f"columns/{at}"), column.cells.compact())


def read_stored_table(archive: ZipFile, manifest: Json, notes: tuple[Message, ...]) -> Table:
    rows = ArchiveFolder(archive, "rows")
    source_rows = rows.array("source")
    left_out = rows.array("left_out")
    check_limits(len(source_rows), len(manifest["columns"]))
    columns = []
    for at, setup in enumerate(manifest["columns"]):
        cells = _read_cells(ArchiveFolder(archive, f"columns/{at}"))
        if not cells.codes.shape == source_rows.shape == left_out.shape:
            raise ValueError("the columns do not fit together")
        columns.append(Column(ColumnSetup.model_validate(setup), cells))
    if not columns:
        raise ValueError("no columns")
    return Table(
        name=manifest["name"],
        columns=tuple(columns),
        source_rows=source_rows,
        left_out=left_out,
        invented=manifest["invented"],
        notes=notes,
        replacements=tuple(map(Replacement.model_validate, manifest.get("replacements", ()))),
    )


def _write_cells(folder: ArchiveFolder, cells: Cells) -> None:
    folder.write_arrays({"codes": cells.codes})
    starts = range(0, len(cells.texts), _TEXTS_A_LINE)
    lines = (json.dumps(cells.texts[start : start + _TEXTS_A_LINE].tolist()) for start in starts)
    folder.write("texts.jsonl", "\n".join(lines))
    if cells.origins:
        folder.write_arrays({"origin_rows": cells.origins.rows})
        _write_cells(folder.folder("origin_files"), cells.origins.files)


def _read_cells(folder: ArchiveFolder) -> Cells:
    codes = folder.array("codes")
    lines = folder.read("texts.jsonl").splitlines()
    texts = np.concatenate([np.array(json.loads(line), np.dtypes.StringDType()) for line in lines])
    if codes.max() >= len(texts):
        raise ValueError("a cell has no text")
    cells = Cells.coded(texts, codes)
    if not folder.has_array("origin_rows"):
        return cells
    files = _read_cells(folder.folder("origin_files"))
    rows = folder.array("origin_rows")
    if not codes.shape == rows.shape == files.codes.shape:
        raise ValueError("the origins do not fit their cells")
    return cells.brought_from(files, rows)

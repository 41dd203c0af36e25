"""Workbooks: xlsx, xls and ods."""

import io
import zipfile
from typing import TYPE_CHECKING, Any

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.files import open_archive
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources.grid import Grid, MergedDown, columns_of, require_sheet
from psobp_engine.tables.sources.sheet_formats import (
    Place,
    SheetFormats,
    as_percentage,
    ods_formats,
    xlsx_percentages,
)
from psobp_engine.tables.table import MAX_CELLS, check_limits

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP_SIGNATURE = b"PK\x03\x04"  # xlsx and ods
_COMPOUND_FILE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # xls
_BYTES_AT_ONCE = 1_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_SIGNATURE, _COMPOUND_FILE_SIGNATURE))


def read_workbook(name: str, data: bytes, sheet: str | None, control: Control) -> Grid:
    """The named sheet, or else the visible one with the most filled cells."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    # Opening refuses a file that would unpack past the limit.
    archive = open_archive(name, data) if data.startswith(_ZIP_SIGNATURE) else None
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = tuple(book.sheet_names)
    hidden = tuple(
        each.name for each in book.sheets_metadata if each.visible != SheetVisibleEnum.Visible
    )
    if sheet:
        require_sheet(sheet, sheets)
    candidates = [sheet] if sheet else [each for each in sheets if each not in hidden]
    with_merges = _may_list_merges(archive)
    loaded = (_load_sheet(book, each, with_merges=with_merges) for each in candidates)
    chosen = max(loaded, key=_filled_cells) if len(candidates) > 1 else next(loaded)
    check_limits(chosen.height, chosen.width)
    control.checkpoint()

    corner = Place(*chosen.start or (0, 0))  # calamine leaves out the empty margins
    formats = _formats(archive, chosen, control, with_merges=with_merges)
    rows = _rows(chosen)
    _write_percentages(rows, formats.percentages, corner)
    return Grid(
        columns_of(rows),
        "workbook",
        first_row=corner.row + 1,
        sheet=chosen.name,
        sheets=sheets,
        hidden_sheets=hidden,
        merged_down=[_counted_from(corner, merged) for merged in formats.merged_down],
    )


def _is_ods(archive: zipfile.ZipFile | None) -> bool:
    return archive is not None and "content.xml" in archive.namelist()


def _may_list_merges(archive: zipfile.ZipFile | None) -> bool:
    """calamine parses an xlsx sheet a second time to list them. A search is far quicker."""
    if archive is None or "xl/workbook.bin" in archive.namelist():
        return True
    for entry in archive.namelist():
        if entry.startswith("xl/worksheets/"):
            with archive.open(entry) as stream:
                while chunk := stream.read(_BYTES_AT_ONCE):
                    if b"mergeCell" in chunk:  # it stands three times or more: one is not cut
                        return True
    return False


def _formats(
    archive: zipfile.ZipFile | None, sheet: CalamineSheet, control: Control, *, with_merges: bool
) -> SheetFormats:
    if archive is not None and _is_ods(archive):
        return ods_formats(archive, sheet.name, control)
    merges = sheet.merged_cell_ranges if with_merges else []
    merged_down = [
        MergedDown(left, range(top, bottom + 1))
        for (top, left), (bottom, _) in merges
        if bottom > top
    ]
    percentages = [] if archive is None else xlsx_percentages(archive, sheet.name, control)
    return SheetFormats(percentages, merged_down)


def _counted_from(corner: Place, merged: MergedDown) -> MergedDown:
    rows = range(merged.rows.start - corner.row, merged.rows.stop - corner.row)
    return MergedDown(merged.column - corner.column, rows)


def _write_percentages(rows: list[list[Any]], places: list[Place], corner: Place) -> None:
    """A sheet stores 5.6% as 0.056."""
    for place in places:
        row = place.row - corner.row
        column = place.column - corner.column
        is_within = 0 <= row < len(rows) and 0 <= column < len(rows[row])
        if is_within and type(rows[row][column]) in (int, float):
            rows[row][column] = as_percentage(rows[row][column])


def _rows(sheet: CalamineSheet) -> list[list[Any]]:
    """A formula's error stays as its text. As a blank it would pass for "no onset"."""
    from python_calamine import CellError

    rows: list[list[Any]] = sheet.to_python(preserve_errors=True)
    for row in rows:
        if CellError in map(type, row):
            row[:] = [cell.value if isinstance(cell, CellError) else cell for cell in row]
    return rows


def _filled_cells(sheet: CalamineSheet) -> int:
    """A few notes may span more rows and columns than the table does."""
    if sheet.start is None:
        return 0
    return sum(len(row) - row.count("") for row in sheet.iter_rows())


def _load_sheet(book: CalamineWorkbook, name: str, *, with_merges: bool) -> CalamineSheet:
    from python_calamine import CalamineError

    try:
        return book.get_sheet_by_name(name, load_merged_cells=with_merges)
    except CalamineError as error:
        if "Cell limit" not in str(error):
            raise
        raise Refusal(
            "sheet_too_large",
            "A sheet spans over {limit:,} cells. Look for a stray cell far from the table.",
            limit=MAX_CELLS,
        ) from error

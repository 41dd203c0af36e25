"""Workbooks: xlsx, xls and ods."""

import io
from typing import TYPE_CHECKING, Any

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.files import open_archive
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources.grid import Grid, columns_of, require_sheet
from psobp_engine.tables.table import MAX_CELLS, check_limits

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP_SIGNATURE = b"PK\x03\x04"  # xlsx and ods
_COMPOUND_FILE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # xls


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_SIGNATURE, _COMPOUND_FILE_SIGNATURE))


def read_workbook(name: str, data: bytes, sheet: str | None, control: Control) -> Grid:
    """The named sheet, or else the largest visible one."""
    from python_calamine import CalamineWorkbook

    if data.startswith(_ZIP_SIGNATURE):
        open_archive(name, data).close()  # refuses a file that would unpack past the limit
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = tuple(book.sheet_names)
    if sheet:
        require_sheet(sheet, sheets)
        chosen = _load_sheet(book, sheet)
    else:
        chosen = _largest_visible_sheet(book)
    check_limits(chosen.height, chosen.width)
    control.checkpoint()
    columns = columns_of(_rows(chosen))
    first_row = _first_filled_row(chosen)
    return Grid(columns, "workbook", first_row=first_row, sheet=chosen.name, sheets=sheets)


def _rows(sheet: "CalamineSheet") -> list[list[Any]]:
    """A formula's error stays as its text. As a blank it would pass for "no onset"."""
    from python_calamine import CellError

    rows: list[list[Any]] = sheet.to_python(preserve_errors=True)
    for row in rows:
        if CellError in map(type, row):
            row[:] = [cell.value if isinstance(cell, CellError) else cell for cell in row]
    return rows


def _largest_visible_sheet(book: "CalamineWorkbook") -> "CalamineSheet":
    from python_calamine import SheetVisibleEnum

    visible = (
        _load_sheet(book, metadata.name)
        for metadata in book.sheets_metadata
        if metadata.visible == SheetVisibleEnum.Visible
    )
    return max(visible, key=lambda sheet: sheet.height * sheet.width)


def _load_sheet(book: "CalamineWorkbook", name: str) -> "CalamineSheet":
    from python_calamine import CalamineError

    try:
        return book.get_sheet_by_name(name, load_merged_cells=False)
    except CalamineError as error:
        if "Cell limit" not in str(error):
            raise
        raise Refusal(
            "sheet_too_large",
            "A sheet spans over {limit:,} cells. Look for a stray cell far from the table.",
            limit=MAX_CELLS,
        ) from error


def _first_filled_row(sheet: "CalamineSheet") -> int:
    """calamine leaves out the empty rows above this one."""
    if sheet.start is None:
        return 1
    rows_above, _ = sheet.start
    return rows_above + 1

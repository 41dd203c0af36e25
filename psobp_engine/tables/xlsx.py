"""Write an xlsx workbook straight into a stream.

XlsxWriter keeps rows either in temporary files, which a killed export leaves behind, or in
memory, at some hundred bytes a cell. So it makes the workbook around the header alone, and the
rows are compressed into that as they come.
"""

import io
import math
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from html import escape
from typing import IO, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from psobp_engine.runtime.files import MAX_UNPACKED_BYTES
from psobp_engine.runtime.messages import Refusal

XLSX_ROWS = 1_048_575  # Excel's limit, less the header
_LONGEST_TEXT = 32_767  # Excel's limit for a cell

# In characters. A column fits its bold name, and is never too narrow for a date.
_NAME_MARGIN = 4
_MIN_WIDTH = 12
_MAX_WIDTH = 40

_SHEET_ENTRY = "xl/worksheets/sheet1.xml"
_END_OF_ROWS = b"</sheetData>"
_DIMENSION = re.compile(rb'<dimension ref="[^"]*"')
_FIRST_ROW = 2  # below the header
_PERCENT_STYLE = 1  # styles are numbered as they are written, and those of columns come first
# What XML cannot hold is written as _xHHHH_, and so is the start of text that looks like that.
_NEEDS_CODE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def cell_xml(value: float | str | None) -> str:
    """What follows a cell's address in the sheet. Empty for an empty cell; never a formula."""
    if value is None:
        return ""
    if isinstance(value, float) and math.isfinite(value):
        return f"><v>{repr(value).removesuffix('.0')}</v></c>"
    text = str(value)[:_LONGEST_TEXT]
    coded = _NEEDS_CODE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    spaces = "" if text == text.strip() else ' xml:space="preserve"'
    return f' t="inlineStr"><is><t{spaces}>{escape(coded, quote=False)}</t></is></c>'


def percent_xml(share: float) -> str:
    """As `cell_xml`, for a number that is shown as a percentage."""
    return f' s="{_PERCENT_STYLE}"{cell_xml(share)}'


def write_xlsx(
    names: Sequence[str],
    rows: Iterable[Sequence[str]],
    row_count: int,
    stream: BinaryIO,
    percentages: Collection[int] = (),
) -> None:
    """Each cell of `rows` is what `cell_xml` gave, or `percent_xml` in `percentages`' columns."""
    from xlsxwriter.utility import xl_col_to_name

    if row_count > XLSX_ROWS:
        raise Refusal(
            "too_long_for_xlsx", "An xlsx sheet holds {limit:,} rows. Use .csv.", limit=XLSX_ROWS
        )
    letters = [xl_col_to_name(column) for column in range(len(names))]
    dimension = f'<dimension ref="A1:{letters[-1]}{row_count + 1}"'.encode()
    with _header_workbook(names, percentages) as empty, ZipFile(stream, "w", ZIP_DEFLATED) as book:
        for entry in empty.namelist():
            if entry != _SHEET_ENTRY:
                book.writestr(entry, empty.read(entry))
        head, tail = empty.read(_SHEET_ENTRY).split(_END_OF_ROWS)
        with book.open(_SHEET_ENTRY, "w") as sheet:
            sheet.write(_DIMENSION.sub(dimension, head))
            _write_within_limit(_rows_xml(rows, letters), sheet)
            sheet.write(_END_OF_ROWS + tail)


def _header_workbook(names: Sequence[str], percentages: Collection[int]) -> ZipFile:
    import xlsxwriter

    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"in_memory": True}) as book:
        page = book.add_worksheet()
        page.freeze_panes(1, 0)
        bold = book.add_format({"bold": True})
        percent = book.add_format({"num_format": "0.0%"})
        for column, name in enumerate(names):
            width = max(len(name) + _NAME_MARGIN, _MIN_WIDTH)
            style = percent if column in percentages else None
            page.set_column(column, column, min(width, _MAX_WIDTH), style)
            page.write_string(0, column, name, bold)  # `write` would make formulas
    return ZipFile(packed)


def _rows_xml(rows: Iterable[Sequence[str]], letters: Sequence[str]) -> Iterator[bytes]:
    for number, row in enumerate(rows, start=_FIRST_ROW):
        cells = [
            f'<c r="{letter}{number}"{cell}'
            for letter, cell in zip(letters, row, strict=True)
            if cell
        ]
        yield f'<row r="{number}">{"".join(cells)}</row>'.encode()


def _write_within_limit(rows: Iterable[bytes], sheet: IO[bytes]) -> None:
    """A larger sheet could not be opened again here, and would overflow a plain zip archive."""
    size = 0
    for row in rows:
        size += len(row)
        if size > MAX_UNPACKED_BYTES:
            raise Refusal("too_large_for_xlsx", "The table is too large for xlsx. Use .csv.")
        sheet.write(row)

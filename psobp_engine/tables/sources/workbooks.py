"""Workbooks (xlsx, xls, ods) and HTML tables."""

import io
import re
import zipfile
from typing import Any

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.files import open_archive
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources.grid import Grid, columns_of
from psobp_engine.tables.table import MAX_CELLS, check_limits

_STYLES = "xl/styles.xml"
# Built-in formats that mean a date in East Asian Excel. calamine knows only the Western ones.
_ASIAN_DATE = re.compile(rb'(<xf [^>]*?numFmtId=")(?:2[7-9]|3[016]|5[0-478])"')


def read_workbook(name: str, data: bytes, sheet: str | None, control: Control) -> Grid:
    """The named sheet, or else the fullest visible one."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if data.startswith(b"PK"):
        data = _with_western_dates(name, data)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = tuple(book.sheet_names)
    visible = [
        each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible
    ]
    candidates = [_known(sheet, names)] if sheet else visible
    try:
        chosen = max(
            (book.get_sheet_by_name(each, load_merged_cells=False) for each in candidates),
            key=lambda s: s.height * s.width,
        )
    except CalamineError as error:
        if "Cell limit" not in str(error):
            raise
        raise Refusal(
            "sheet_too_large",
            "A sheet spans over {limit:,} cells. Look for a stray cell far from the table.",
            limit=MAX_CELLS,
        ) from error
    check_limits(chosen.height, chosen.width)
    control.checkpoint()
    columns = columns_of(chosen.to_python())
    first_row = chosen.start[0] + 1 if chosen.start else 1
    return Grid(columns, "workbook", first_row=first_row, sheet=chosen.name, sheets=names)


def read_html(text: str, sheet: str | None) -> Grid:
    """The numbered table of a page, or else its fullest one."""
    import lxml.html

    page = lxml.html.fromstring(text.encode(), parser=lxml.html.HTMLParser(encoding="utf-8"))
    tables = {str(n): _rows(table) for n, table in enumerate(page.xpath("//table"), start=1)}
    fullest = max(tables, key=lambda number: sum(map(len, tables[number])))
    chosen = _known(sheet, tuple(tables)) if sheet else fullest
    return Grid(columns_of(tables[chosen]), "HTML", sheet=chosen, sheets=tuple(tables))


def _rows(table: Any) -> list[list[str]]:
    """Cell texts, with a merged cell's in its first place. `pandas.read_html` would type them."""
    rows: list[list[str]] = []
    covered_until: dict[int, int] = {}
    for number, line in enumerate(table.xpath("tr|*/tr")):
        row: list[str] = []
        for cell in line.iterchildren("td", "th"):
            while covered_until.get(len(row), 0) > number:
                row.append("")
            across, down = (int(cell.get(span) or 1) for span in ("colspan", "rowspan"))
            check_limits(number, len(row) + across)
            covered_until.update(dict.fromkeys(range(len(row), len(row) + across), number + down))
            row += [cell.text_content().strip()] + [""] * (across - 1)
        rows.append(row)
    return rows


def _known(sheet: str, sheets: tuple[str, ...]) -> str:
    if sheet not in sheets:
        raise Refusal(
            "no_such_sheet",
            "There is no sheet “{sheet}”, only: {sheets}.",
            sheet=sheet,
            sheets=sheets,
        )
    return sheet


def _with_western_dates(name: str, data: bytes) -> bytes:
    archive = open_archive(name, data)
    if _STYLES not in archive.namelist() or not _ASIAN_DATE.search(archive.read(_STYLES)):
        return data
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as copy:
        for entry in archive.namelist():
            content = archive.read(entry)
            copy.writestr(
                entry, _ASIAN_DATE.sub(rb'\g<1>14"', content) if entry == _STYLES else content
            )
    return stream.getvalue()

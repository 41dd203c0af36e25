"""Excel 2003 XML, which many hospital systems export under the name .xls."""

import re
from typing import Any

from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.sources.grid import Grid, MergedDown, columns_of, require_sheet
from psobp_engine.tables.sources.sheet_formats import as_percentage, is_percent_format
from psobp_engine.tables.table import check_limits

_NAMESPACE = "urn:schemas-microsoft-com:office:spreadsheet"
_SS = f"{{{_NAMESPACE}}}"
_WORKBOOK_ROOT = re.compile(r"\s*(?:<\?[^>]*>\s*|<!--.*?-->\s*)*+<(?:\w+:)?Workbook\b", re.DOTALL)
_VISIBLE = "SheetVisible"


def is_xml_workbook(start: str) -> bool:
    """Excel's web pages may name the same namespace, so the root's name is needed too."""
    return _NAMESPACE in start and _WORKBOOK_ROOT.match(start) is not None


def read_xml_workbook(text: str, sheet: str | None, control: Control) -> Grid:
    """The named sheet, or else the visible one with the most filled cells."""
    from lxml import etree

    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False)
    book = etree.fromstring(text.lstrip().encode(), parser)
    sheets = {each.get(f"{_SS}Name"): each for each in book.iterfind(f"{_SS}Worksheet")}
    hidden = tuple(name for name, each in sheets.items() if _is_hidden(each))
    visible = [name for name in sheets if name not in hidden]
    chosen = sheet or max(visible, key=lambda name: len(sheets[name].findall(f".//{_SS}Data")))
    require_sheet(chosen, tuple(sheets))

    percent_styles = _percent_styles(book)
    rows: list[list[str]] = []
    merged_down: list[MergedDown] = []
    for element in sheets[chosen].iterfind(f"{_SS}Table/{_SS}Row"):
        control.checkpoint()
        row = _place(element, default=len(rows))
        check_limits(row, 1)
        rows.extend([] for _ in range(len(rows), row))
        rows.append(_row_texts(element, row, percent_styles, merged_down))
    return Grid(
        columns_of(rows),
        "workbook",
        sheet=chosen,
        sheets=tuple(sheets),
        hidden_sheets=hidden,
        merged_down=merged_down,
    )


def _is_hidden(sheet: Any) -> bool:
    return bool(sheet.findtext("{*}WorksheetOptions/{*}Visible", _VISIBLE) != _VISIBLE)


def _percent_styles(book: Any) -> set[str]:
    styles = set()
    for number_format in book.iterfind(f"{_SS}Styles/{_SS}Style/{_SS}NumberFormat"):
        code = number_format.get(f"{_SS}Format", "")
        if code == "Percent" or is_percent_format(code):
            styles.add(number_format.getparent().get(f"{_SS}ID"))
    return styles


def _place(element: Any, default: int) -> int:
    """A row or cell gives its number only where those before it are left out."""
    return int(element.get(f"{_SS}Index", default + 1)) - 1


def _row_texts(
    element: Any, row: int, percent_styles: set[str], merged_down: list[MergedDown]
) -> list[str]:
    """Cells that are merged down are added to `merged_down`."""
    texts: list[str] = []
    next_column = 0
    for cell in element.iterfind(f"{_SS}Cell"):
        column = _place(cell, default=next_column)
        check_limits(row, column)
        texts.extend("" for _ in range(len(texts), column))
        texts.append(_cell_text(cell, percent_styles))
        if rows_below := int(cell.get(f"{_SS}MergeDown", 0)):
            merged_down.append(MergedDown(column, range(row, row + 1 + rows_below)))
        next_column = column + 1 + int(cell.get(f"{_SS}MergeAcross", 0))
    return texts


def _cell_text(cell: Any, percent_styles: set[str]) -> str:
    data = cell.find(f"{_SS}Data")
    if data is None:
        return ""
    text = "".join(data.itertext())
    data_type = data.get(f"{_SS}Type")
    if data_type == "DateTime":
        return text.removesuffix(".000").replace("T", " ").removesuffix(" 00:00:00")
    if data_type != "Number":
        return text
    try:
        number = float(text)
    except ValueError:  # other programs than Excel write these files, and check less
        return text
    if cell.get(f"{_SS}StyleID") in percent_styles:
        return as_percentage(number)
    return text if text.isdecimal() else as_text(number)

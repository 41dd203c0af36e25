"""What calamine does not tell of a sheet: its percentages, and an ods file's merged cells.

Rows and columns count from the sheet's corner, A1.
"""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple

from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.sources.grid import MergedDown

_BUILT_IN_PERCENT_FORMATS = ("9", "10")  # 0% and 0.00%
# A quoted or escaped percent sign is only shown: it does not multiply by 100.
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_ODS_FORMATS_USED = re.compile(rb'value-type="percentage"|number-rows-spanned')


class Place(NamedTuple):
    row: int
    column: int


@dataclass(frozen=True)
class SheetFormats:
    percentages: list[Place] = field(default_factory=list)
    merged_down: list[MergedDown] = field(default_factory=list)


def is_percent_format(code: str) -> bool:
    return "%" in _LITERALS.sub("", code)


def as_percentage(fraction: float) -> str:
    """As the sheet shows it, but not rounded: 0.056 is 5.6%."""
    return f"{as_text(fraction * 100.0)}%"


def xlsx_percentages(archive: zipfile.ZipFile, sheet: str, control: Control) -> list[Place]:
    """The sheet is read only if the workbook has a percent style."""
    from xlsxwriter.utility import xl_cell_to_rowcol

    styles = _percent_styles(archive)
    if not styles:
        return []
    places = []
    row = -1
    with archive.open(_sheet_entry(archive, sheet)) as stream:
        for element in _elements(stream, "{*}row", control):
            row = int(element.get("r", row + 2)) - 1
            for column, cell in enumerate(element):
                if cell.get("s") in styles:
                    name = cell.get("r")  # left out only where no cell is skipped
                    places.append(Place(*xl_cell_to_rowcol(name)) if name else Place(row, column))
    return places


def _percent_styles(archive: zipfile.ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    root = _parsed(archive, "xl/styles.xml")
    formats = set(_BUILT_IN_PERCENT_FORMATS)
    for custom in root.iterfind("{*}numFmts/{*}numFmt"):
        if is_percent_format(custom.get("formatCode", "")):
            formats.add(custom.get("numFmtId"))
    styles = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    return {str(number) for number, style in styles if style.get("numFmtId") in formats}


def _sheet_entry(archive: zipfile.ZipFile, name: str) -> str:
    sheets = _parsed(archive, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet")
    sheet = next(each for each in sheets if each.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    links = _parsed(archive, "xl/_rels/workbook.xml.rels")
    target = next(each.get("Target") for each in links if each.get("Id") == link)
    return str(posixpath.normpath(posixpath.join("/xl", target))).lstrip("/")


def ods_formats(archive: zipfile.ZipFile, sheet: str, control: Control) -> SheetFormats:
    formats = SheetFormats()
    if not _ODS_FORMATS_USED.search(archive.read("content.xml")):
        return formats
    row = 0
    with archive.open("content.xml") as stream:
        for element in _elements(stream, f"{_ODS_TABLE}table-row", control):
            table = next(element.iterancestors(f"{_ODS_TABLE}table"))
            if table.get(f"{_ODS_TABLE}name") == sheet:
                repeats = _ods_count(element, "number-rows-repeated")
                _add_ods_row(formats, element, range(row, row + repeats))
                row += repeats
    return formats


def _add_ods_row(formats: SheetFormats, element: Any, rows: range) -> None:
    start = 0
    for cell in element:
        columns = range(start, start + _ods_count(cell, "number-columns-repeated"))
        if cell.get(_ODS_VALUE_TYPE) == "percentage":
            formats.percentages.extend(Place(row, column) for row in rows for column in columns)
        height = _ods_count(cell, "number-rows-spanned")
        if height > 1:
            formats.merged_down.append(MergedDown(start, range(rows.start, rows.start + height)))
        start = columns.stop


def _ods_count(element: Any, attribute: str) -> int:
    return int(element.get(f"{_ODS_TABLE}{attribute}", 1))


def _parsed(archive: zipfile.ZipFile, entry: str) -> Any:
    from lxml import etree

    return etree.fromstring(archive.read(entry), etree.XMLParser(resolve_entities=False))


def _elements(stream: IO[bytes], tag: str, control: Control) -> Iterator[Any]:
    """Each is emptied after its turn, so that the sheet is never held whole."""
    from lxml import etree

    for _, element in etree.iterparse(stream, tag=tag, resolve_entities=False):
        control.checkpoint()
        yield element
        element.clear()

"""The tables of an HTML page. Each counts as a sheet, named by its number."""

import re
from typing import Any, NamedTuple

from psobp_engine.tables.sources.grid import Grid, MergedDown, columns_of, require_sheet
from psobp_engine.tables.table import check_limits

_MARKUP_UP_TO_A_TABLE = re.compile(r"\s*<.*?<table|\s*<table", re.IGNORECASE | re.DOTALL)
_LINE_TAGS = ("br", "p", "div", "li", "td", "th", "hr")
_BREAK = "\u2028"  # Unicode's line separator, since the page's own line breaks mean nothing
# With only a space between them, the lines 120 and 100 would read as 120,100.
_BREAK_BETWEEN_DIGITS = re.compile(rf"(?<=[0-9])[^\S{_BREAK}]*{_BREAK}\s*(?=[0-9])")


class _PageTable(NamedTuple):
    rows: list[list[str]]
    merged_down: list[MergedDown]


def is_html(start: str) -> bool:
    return _MARKUP_UP_TO_A_TABLE.match(start) is not None


def read_html(text: str, sheet: str | None) -> Grid:
    """The numbered table of a page, or else the one with the most cells."""
    import lxml.html

    page = lxml.html.fromstring(text.encode(), parser=lxml.html.HTMLParser(encoding="utf-8"))
    elements = page.xpath("//table")
    tables = {str(number): _read_table(table) for number, table in enumerate(elements, start=1)}
    largest = max(tables, key=lambda number: sum(len(row) for row in tables[number].rows))
    chosen = sheet or largest
    sheets = tuple(tables)
    require_sheet(chosen, sheets)
    rows, merged_down = tables[chosen]
    return Grid(columns_of(rows), "HTML", sheet=chosen, sheets=sheets, merged_down=merged_down)


def _read_table(table: Any) -> _PageTable:
    """Cell texts, with a merged cell's in its first place. `pandas.read_html` would type them."""
    rows: list[list[str]] = []
    merged_down = []
    next_free_row: dict[int, int] = {}  # by column: the first row that no cell above reaches into
    for row, element in enumerate(table.xpath("tr|*/tr")):
        texts: list[str] = []
        for cell in element.iterchildren("td", "th"):
            while next_free_row.get(len(texts), 0) > row:
                texts.append("")
            start = len(texts)
            end = start + int(cell.get("colspan") or 1)
            height = int(cell.get("rowspan") or 1)
            check_limits(row, end)
            for column in range(start, end):
                next_free_row[column] = row + height
            if height > 1:
                merged_down.append(MergedDown(start, range(row, row + height)))
            texts.append(_cell_text(cell))
            while len(texts) < end:
                texts.append("")
        rows.append(texts)
    return _PageTable(rows, merged_down)


def _cell_text(cell: Any) -> str:
    """The cell's lines, kept apart so that two numbers never run into one."""
    if len(cell) == 0:
        return str(cell.text or "").strip()
    for element in cell.iterdescendants(*_LINE_TAGS):
        element.text = _BREAK + (element.text or "")
        element.tail = _BREAK + (element.tail or "")
    text = _BREAK_BETWEEN_DIGITS.sub("; ", cell.text_content())
    return " ".join(text.split())

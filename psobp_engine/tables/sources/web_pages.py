"""The tables of an HTML page. Each counts as a sheet, named by its number."""

import re
from typing import Any

from psobp_engine.tables.sources.grid import Grid, columns_of, require_sheet
from psobp_engine.tables.table import check_limits

_MARKUP_UP_TO_A_TABLE = re.compile(r"\s*<.*?<table|\s*<table", re.IGNORECASE | re.DOTALL)


def is_html(start: str) -> bool:
    return _MARKUP_UP_TO_A_TABLE.match(start) is not None


def read_html(text: str, sheet: str | None) -> Grid:
    """The numbered table of a page, or else the one with the most cells."""
    import lxml.html

    page = lxml.html.fromstring(text.encode(), parser=lxml.html.HTMLParser(encoding="utf-8"))
    elements = page.xpath("//table")
    tables = {str(number): _rows(table) for number, table in enumerate(elements, start=1)}
    largest = max(tables, key=lambda number: sum(len(row) for row in tables[number]))
    chosen = sheet or largest
    sheets = tuple(tables)
    require_sheet(chosen, sheets)
    return Grid(columns_of(tables[chosen]), "HTML", sheet=chosen, sheets=sheets)


def _rows(table: Any) -> list[list[str]]:
    """Cell texts, with a merged cell's in its first place. `pandas.read_html` would type them."""
    rows: list[list[str]] = []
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
            texts.append(cell.text_content().strip())
            while len(texts) < end:
                texts.append("")
        rows.append(texts)
    return rows

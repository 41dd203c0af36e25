"""A report as PDF. Nothing here is a widget, so it runs on any thread."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QImage

from psobp_desktop.widgets import printing
from psobp_desktop.widgets.printing import escape, tag
from psobp_engine.reports.layout import Block, FigureBlock, HeadingBlock, TableBlock, TextBlock

_PIXELS_A_POINT = 1.35  # of the layout, on A4
_SPARE_ROOM = 30  # layout pixels, for the page break and the margins beside it
_OUTER_RULE = "1.5px solid black"
_INNER_RULE = "1px solid black"
_PAGE_BREAK = "<p style='page-break-before: always; font-size: 1px; margin: 0'>&nbsp;</p>"


def save_report_pdf(blocks: Sequence[Block], path: Path) -> None:
    pictures: dict[str, QImage] = {}
    pages = [""]
    heading = ""  # it waits for the block that it must share a page with
    for block in blocks:
        markup = _markup(block, pictures)
        if isinstance(block, HeadingBlock):
            heading += markup
            continue
        piece = heading + markup
        heading = ""
        if pages[-1] and printing.room_left(pages[-1] + piece) < _SPARE_ROOM:
            pages.append("")
        pages[-1] += piece
    printing.save_pdf(printing.document(_PAGE_BREAK.join(pages), pictures), path)


def _markup(block: Block, pictures: dict[str, QImage]) -> str:
    """A figure's picture is added to `pictures`."""
    match block:
        case HeadingBlock():
            return tag("h1" if block.is_title else "h2", block.text)
        case TextBlock():
            return tag("p", block.text, "strong" if block.is_strong else "")
        case TableBlock():
            return _table(block)
        case FigureBlock():
            name = f"figure{len(pictures)}"
            drawing = block.drawing
            pictures[name] = QImage.fromData(drawing.png)
            width = round(drawing.width * _PIXELS_A_POINT)
            height = round(drawing.height * _PIXELS_A_POINT)
            return printing.picture(name, width, height) + _caption(block.caption)


def _caption(text: str) -> str:
    return f"<p style='font-size: 12px; font-weight: bold; margin: 8px 0'>{escape(text)}</p>"


def _table(block: TableBlock) -> str:
    """A three-line table: rules above and below, and one under the headings."""
    rules = f"border-top: {_OUTER_RULE}; border-bottom: {_INNER_RULE}"
    headings = "".join(
        f"<th class='small' width='{share:.0%}' style='{rules}'>{escape(text)}</th>"
        for text, share in zip(block.headings, block.column_shares, strict=True)
    )
    rows = []
    for number, row in enumerate(block.rows, start=1):
        rule = f"border-bottom: {_OUTER_RULE}" if number == len(block.rows) else ""
        style = f"white-space: pre-wrap; {rule}"
        cells = "".join(f"<td class='small' style='{style}'>{escape(text)}</td>" for text in row)
        rows.append(f"<tr>{cells}</tr>")
    table = (
        "<table width='100%' cellspacing='0' style='border-collapse: collapse; margin-bottom: 4px'>"
        f"<thead><tr>{headings}</tr></thead>{''.join(rows)}</table>"
    )
    note = tag("p", block.note, "small") if block.note else ""
    return _caption(block.caption) + table + note

"""A4 pages from escaped HTML and pictures."""

import html
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, QThread, QUrl
from PySide6.QtGui import (
    QFont,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtWidgets import QApplication

from psobp_desktop.runtime.language import say
from psobp_engine.runtime.files import write_bytes
from psobp_engine.runtime.messages import Message

WIDTH = 680  # of the text, in layout pixels
_FONT_SIZE = 13  # layout pixels
_MARGIN = 16  # millimetres; any office printer reaches that far
_HEIGHT = WIDTH * (297 - 2 * _MARGIN) / (210 - 2 * _MARGIN)  # of the text on A4
_SLACK = 12  # layout pixels left empty, since a printer may round the page's size
_RULE_HEIGHT = 3  # layout pixels: a ruled line with the least text that a cell can hold
_SHRINK_STEP = 1.05  # small, so that text is shrunk little more than it must be
_WINDOWS_TURN_MS = 10  # between pictures. A frame needs the GIL many times, not just once

_STYLE = """
body { color: black; }
h1 { font-size: 21px; margin: 0; }
h2 { font-size: 15px; margin: 14px 0 4px 0; }
p { margin: 3px 0; }
td { padding: 2px 10px 2px 0; }
th { text-align: left; padding: 2px 10px 2px 0; }
.small { font-size: 11px; }
.large { font-size: 16px; }
.right { text-align: right; }
.huge { font-size: 36px; font-weight: bold; }
.strong { font-weight: bold; }
.box { border: 2px solid black; padding: 6px 10px; }
"""

Text = Message | str


class _IllustratedDocument(QTextDocument):
    """Qt holds the GIL as it paints a page. Asking Python for each picture lets the window run."""

    def __init__(self, pictures: Mapping[str, QImage]) -> None:
        super().__init__()
        self._pictures = pictures

    def loadResource(self, kind: int, name: QUrl | str) -> QImage | None:
        picture = self._pictures.get(QUrl(name).toString())
        if picture is not None and not QThread.isMainThread():
            QThread.msleep(_WINDOWS_TURN_MS)
        return picture


def escape(text: Text) -> str:
    """Translated, and safe to put in HTML."""
    return html.escape(say(text))


def tag(name: str, text: Text, style: str = "") -> str:
    """An HTML element. `style` is a class in the pages' style sheet."""
    return f"<{name} class='{style}'>{escape(text)}</{name}>"


def paragraphs(texts: Iterable[Text], style: str = "") -> str:
    return "".join(tag("p", text, style) for text in texts)


def table(rows: Iterable[Sequence[Text]], heads: Sequence[Text] = ()) -> str:
    lines = []
    if heads:
        lines.append(_table_row("th", heads))
    for row in rows:
        lines.append(_table_row("td", row))
    return f"<table width='100%' cellspacing='0'>{''.join(lines)}</table>"


def _table_row(cell_tag: str, cells: Sequence[Text]) -> str:
    content = "".join(tag(cell_tag, cell) for cell in cells)
    return f"<tr>{content}</tr>"


def picture(name: str, width: int, height: int) -> str:
    return f"<p><img src='{name}' width='{width}' height='{height}'></p>"


def boxed(markup: str) -> str:
    return (
        "<table width='100%' cellspacing='0' style='margin: 8px 0'>"
        f"<tr><td class='box'>{markup}</td></tr></table>"
    )


def ruled_lines(count: int, height: int) -> str:
    """Lines to write on, `height` apart."""
    gap = height - _RULE_HEIGHT
    style = f"font-size: 1px; padding: {gap}px 0 0 0; border-bottom: 1px solid gray"
    line = f"<tr><td style='{style}'>&nbsp;</td></tr>"
    return f"<table width='100%' cellspacing='0'>{line * count}</table>"


def side_by_side(*markups: str, last_width: int | None = None) -> str:
    """Columns of equal width, unless the last is given its own."""
    if last_width is None:
        cells = [f"<td width='{100 // len(markups)}%'>{markup}</td>" for markup in markups]
    else:
        cells = [f"<td>{markup}</td>" for markup in markups[:-1]]
        cells.append(f"<td width='{last_width}'>{markups[-1]}</td>")
    return f"<table width='100%' cellspacing='0'><tr>{''.join(cells)}</tr></table>"


def room_left(body: str) -> int:
    """The height that this HTML leaves free on one page, in layout pixels."""
    text = document(body, {})
    text.setTextWidth(WIDTH)
    return max(0, int(_HEIGHT - _SLACK - text.size().height()))


def full_page(body: str, foot: str, pictures: Mapping[str, QImage]) -> QTextDocument:
    """A document whose `foot` stands at the bottom of the page."""
    gap = room_left(body + _after_gap(foot, 0))
    return document(body + _after_gap(foot, gap), pictures)


def _after_gap(markup: str, gap: int) -> str:
    return (
        "<table width='100%' cellspacing='0'>"
        f"<tr><td style='padding: {gap}px 0 0 0'>{markup}</td></tr></table>"
    )


def document(body: str, pictures: Mapping[str, QImage]) -> QTextDocument:
    """Lay out HTML whose `<img>` tags name their pictures by these keys."""
    # Without hinting, and with design metrics, letters keep their spacing at a printer's scale.
    font = QFont(QApplication.font())
    font.setPixelSize(_FONT_SIZE)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    text = _IllustratedDocument(pictures)
    text.setDefaultFont(font)
    text.setUseDesignMetrics(True)
    text.setDefaultStyleSheet(_STYLE)
    text.setDocumentMargin(0)
    text.setHtml(f"<body>{body}</body>")
    return text


def a4() -> QPageLayout:
    size = QPageSize(QPageSize.PageSizeId.A4)
    margins = QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)


def paint(text: QTextDocument, device: QPagedPaintDevice, one_page: bool = False) -> bool:
    """Whether the device took the pages. With `one_page`, long text is shrunk to fit."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    page = _paginate(text, device, one_page)
    scale = device.width() / page.width()
    for number in range(text.pageCount()):
        if number > 0:
            device.newPage()
        top = number * page.height()
        painter.resetTransform()
        painter.scale(scale, scale)
        painter.translate(0, -top)
        text.drawContents(painter, QRectF(0, top, page.width(), page.height()))
    return painter.end()


def _paginate(text: QTextDocument, device: QPagedPaintDevice, one_page: bool) -> QSizeF:
    """Break the text into pages of the device's shape. Returns their size in layout pixels."""
    height_per_width = device.height() / device.width()
    page = QSizeF(WIDTH, WIDTH * height_per_width)
    text.setPageSize(page)
    while one_page and text.pageCount() > 1:
        width = page.width() * _SHRINK_STEP  # more layout on the same paper makes smaller text
        page = QSizeF(width, width * height_per_width)
        text.setPageSize(page)
    return page


def save_pdf(text: QTextDocument, path: Path, one_page: bool = False) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(a4())
    writer.setCreator("PSO-BP Desktop")
    paint(text, writer, one_page)
    write_bytes(path, bytes(buffer.data().data()))

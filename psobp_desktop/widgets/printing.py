"""A4 pages from escaped HTML and pictures."""

import html
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, QUrl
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
_STYLE = """
body { color: black; } h1 { font-size: 21px; margin: 0; }
h2 { font-size: 15px; margin: 14px 0 4px 0; }
p { margin: 3px 0; } td { padding: 2px 10px 2px 0; }
th { text-align: left; padding: 2px 10px 2px 0; }
.small { font-size: 11px; } .huge { font-size: 32px; font-weight: bold; }
.strong { font-weight: bold; }
"""

Text = Message | str


def escape(text: Text) -> str:
    return html.escape(say(text))


def tag(name: str, text: Text, style: str = "") -> str:
    return f"<{name} class='{style}'>{escape(text)}</{name}>"


def paragraphs(texts: Iterable[Text], style: str = "") -> str:
    return "".join(tag("p", text, style) for text in texts)


def table(rows: Iterable[Sequence[Text]], heads: Sequence[Text] = ()) -> str:
    lines = ["".join(tag("th", head) for head in heads)] if heads else []
    lines += ["".join(tag("td", cell) for cell in row) for row in rows]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table width='100%' cellspacing='0'>{body}</table>"


def document(body: str, pictures: Mapping[str, QImage]) -> QTextDocument:
    result, font = QTextDocument(), QFont(QApplication.font())
    font.setPixelSize(13)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setDefaultFont(font)
    result.setUseDesignMetrics(True)
    result.setDefaultStyleSheet(_STYLE)
    result.setDocumentMargin(0)
    for name, picture in pictures.items():
        result.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
    result.setHtml(f"<body>{body}</body>")
    return result


def a4() -> QPageLayout:
    size, upright = QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait
    return QPageLayout(size, upright, QMarginsF(16, 16, 16, 16), QPageLayout.Unit.Millimeter)


def paint(text: QTextDocument, device: QPagedPaintDevice, one_page: bool = False) -> bool:
    """Whether the device took the pages. With `one_page`, long text is shrunk to fit."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    width, shape = float(WIDTH), device.height() / device.width()
    text.setPageSize(QSizeF(width, width * shape))
    while one_page and text.pageCount() > 1:
        width *= 1.05
        text.setPageSize(QSizeF(width, width * shape))
    for page in range(text.pageCount()):
        if page:
            device.newPage()
        painter.resetTransform()
        painter.scale(device.width() / width, device.width() / width)
        painter.translate(0, -page * width * shape)
        text.drawContents(painter, QRectF(0, page * width * shape, width, width * shape))
    return painter.end()


def save_pdf(text: QTextDocument, path: Path, one_page: bool = False) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(a4())
    writer.setCreator("PSO-BP Desktop")
    paint(text, writer, one_page)
    write_bytes(path, bytes(buffer.data().data()))

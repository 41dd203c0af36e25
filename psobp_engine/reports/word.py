"""A report as an editable Word file, on A4."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

import docx
from docx.document import Document as WordFile
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from psobp_engine.reports.layout import Block, FigureBlock, HeadingBlock, TableBlock, TextBlock
from psobp_engine.runtime.catalogue import Language
from psobp_engine.runtime.files import replacing

WORD_SUFFIX = ".docx"

# In millimetres.
_PAGE_WIDTH = 210
_PAGE_HEIGHT = 297
_MARGIN = 20
_TEXT_WIDTH = _PAGE_WIDTH - 2 * _MARGIN

# In eighths of a point.
_OUTER_RULE = "12"
_INNER_RULE = "6"

_MOST_ROWS_KEPT_TOGETHER = 25  # a longer table may run over the page, and repeats its headings
_LATIN_FONT = "Times New Roman"
_CHINESE_FONT = "SimSun"
_CELL_STYLE = "Table Text"
_NOTE_STYLE = "Table Note"
_LOCALES = {Language.ENGLISH: "en-GB", Language.CHINESE: "zh-CN"}


def save_word(blocks: Sequence[Block], language: Language, path: Path) -> None:
    file = docx.Document()
    _set_up_page(file)
    _set_up_styles(file)
    _set_properties(file, language)
    for block in blocks:
        match block:
            case HeadingBlock():
                file.add_heading(block.text, level=0 if block.is_title else 1)
            case TextBlock():
                file.add_paragraph().add_run(block.text).bold = block.is_strong
            case TableBlock():
                _add_table(file, block)
            case FigureBlock():
                _add_figure(file, block)
    with replacing(path) as stream:
        file.save(stream)


def _element(tag: str, **attributes: str) -> Any:
    """For what python-docx has no call: borders, repeated headings and page numbers."""
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def _set_up_page(file: WordFile) -> None:
    page = file.sections[0]
    page.page_width = Mm(_PAGE_WIDTH)
    page.page_height = Mm(_PAGE_HEIGHT)
    for side in ("left", "right", "top", "bottom"):
        setattr(page, f"{side}_margin", Mm(_MARGIN))
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(_element("fldSimple", instr="PAGE"))


def _set_up_styles(file: WordFile) -> None:
    styles = file.styles
    for name in (_CELL_STYLE, _NOTE_STYLE):
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    _restyle(styles["Normal"], size=10.5, before=0, after=6)
    _restyle(styles["Title"], size=20, before=0, after=10)
    _restyle(styles["Heading 1"], size=13, before=14, after=6)
    _restyle(styles["Caption"], size=9.5, before=6, after=6)
    _restyle(styles[_CELL_STYLE], size=9, before=1.5, after=1.5)
    _restyle(styles[_NOTE_STYLE], size=8.5, before=3, after=8)


def _restyle(style: Any, size: float, before: float, after: float) -> None:
    """Sizes are in points."""
    fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
    fonts.attrib.clear()  # the template's theme fonts would win over named ones
    fonts.set(qn("w:eastAsia"), _CHINESE_FONT)
    style.font.name = _LATIN_FONT
    style.font.size = Pt(size)
    style.font.color.rgb = RGBColor(0, 0, 0)
    style.paragraph_format.space_before = Pt(before)
    style.paragraph_format.space_after = Pt(after)
    style.paragraph_format.line_spacing = 1


def _set_properties(file: WordFile, language: Language) -> None:
    """In place of those of python-docx's template."""
    properties = file.core_properties
    properties.author = "PSO-BP Desktop"
    properties.comments = ""
    properties.created = datetime.now(UTC)
    properties.modified = datetime.now(UTC)
    properties.language = _LOCALES[language]
    for default in file.styles.element.iter(qn("w:lang")):
        default.set(qn("w:eastAsia"), _LOCALES[Language.CHINESE])


def _add_table(file: WordFile, block: TableBlock) -> None:
    """A three-line table: rules above and below, and one under the headings."""
    file.add_paragraph(block.caption, "Caption").paragraph_format.keep_with_next = True
    lines = [block.headings, *block.rows]
    widths = [Mm(share * _TEXT_WIDTH) for share in block.column_shares]
    table = file.add_table(len(lines), len(widths))
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = width
    style_id = file.styles[_CELL_STYLE].style_id
    is_short = len(lines) <= _MOST_ROWS_KEPT_TOGETHER
    for number, (row, texts) in enumerate(zip(table.rows, lines, strict=True)):
        is_heading = number == 0
        row._tr.get_or_add_trPr().append(_element("cantSplit"))
        for cell, text, width in zip(row.cells, texts, widths, strict=True):
            cell.width = width
            paragraph = cell.paragraphs[0]
            paragraph._p.style = style_id  # the public setter searches all styles for each cell
            paragraph.add_run(text).bold = is_heading
            paragraph.paragraph_format.keep_with_next = is_short or is_heading
    table.rows[0]._tr.get_or_add_trPr().append(_element("tblHeader"))
    _rule(table.rows[0], top=_OUTER_RULE, bottom=_INNER_RULE)
    if block.rows:
        _rule(table.rows[-1], bottom=_OUTER_RULE)
    file.add_paragraph(block.note, _NOTE_STYLE)


def _rule(row: Any, **weights: str) -> None:
    for cell in row.cells:
        borders = _element("tcBorders")
        for side, weight in weights.items():
            borders.append(_element(side, val="single", sz=weight, color="000000"))
        cell._tc.get_or_add_tcPr().append(borders)


def _add_figure(file: WordFile, block: FigureBlock) -> None:
    paragraph = file.add_paragraph()
    paragraph.paragraph_format.keep_with_next = True
    paragraph.paragraph_format.space_after = Pt(0)
    paragraph.add_run().add_picture(BytesIO(block.drawing.png), width=Pt(block.drawing.width))
    file.add_paragraph(block.caption, "Caption")

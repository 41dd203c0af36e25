"""Sections become numbered blocks of plain text and pictures, which Word and PDF both set."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from psobp_engine.reports.drawing.canvas import Drawing
from psobp_engine.reports.drawing.charts import draw_chart
from psobp_engine.reports.drawing.flow import draw_flow
from psobp_engine.reports.parts import (
    Chart,
    FlowDiagram,
    Paragraph,
    Part,
    Section,
    Tabulation,
    Wording,
)
from psobp_engine.reports.privacy import without_cells
from psobp_engine.runtime.catalogue import Language, translator
from psobp_engine.runtime.messages import Message

# A header may hold these, and XML may not.
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")

# A column's width follows its longest cell, in letters, between these.
_NARROWEST_COLUMN = 6
_WIDEST_COLUMN = 36
_CELL_PADDING = 3


@dataclass(frozen=True)
class HeadingBlock:
    text: str
    is_title: bool


@dataclass(frozen=True)
class TextBlock:
    text: str
    is_strong: bool


@dataclass(frozen=True)
class TableBlock:
    caption: str
    headings: list[str]
    rows: list[list[str]]
    note: str

    @property
    def column_shares(self) -> list[float]:
        """Each column's share of the table's width."""
        widths = []
        for cells in zip(self.headings, *self.rows, strict=True):
            longest = max(_NARROWEST_COLUMN, *map(_letters, cells))
            widths.append(min(longest, _WIDEST_COLUMN) + _CELL_PADDING)
        return [width / sum(widths) for width in widths]


@dataclass(frozen=True)
class FigureBlock:
    caption: str
    drawing: Drawing


type Block = HeadingBlock | TextBlock | TableBlock | FigureBlock


def lay_out(sections: Sequence[Section], language: Language) -> list[Block]:
    """The first section holds the report's title and its summary, and the others are numbered."""
    typesetter = _Typesetter(language)
    blocks: list[Block] = []
    for number, section in enumerate(sections):
        title = typesetter.say(section.title)
        if number == 0:
            blocks.append(HeadingBlock(title, is_title=True))
        else:
            blocks.append(HeadingBlock(f"{number}  {title}", is_title=False))
        blocks.extend(typesetter.block_of(part, is_summary=number == 0) for part in section.parts)
    return blocks


def _letters(text: str) -> int:
    """A Chinese character is as wide as two letters."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


class _Typesetter:
    """Translates parts, and counts the tables and figures."""

    def __init__(self, language: Language) -> None:
        self._translate = translator(language)
        self._between_sentences = " " if language is Language.ENGLISH else ""
        self._tables = 0
        self._figures = 0

    def say(self, wording: Wording) -> str:
        if isinstance(wording, Message):
            wording = without_cells(wording).render(self._translate)
        return _UNPRINTABLE.sub(" ", wording)

    def block_of(self, part: Part, is_summary: bool) -> Block:
        match part:
            case Paragraph():
                text = self._between_sentences.join(map(self.say, part.sentences))
                return TextBlock(text, is_strong=is_summary)
            case Tabulation():
                return self._table(part)
            case Chart():
                return self._figure(part.title, draw_chart(part, self.say))
            case FlowDiagram():
                return self._figure(part.title, draw_flow(part, self.say))

    def _table(self, table: Tabulation) -> TableBlock:
        self._tables += 1
        caption = Message("table_caption", "Table {n}. {title}", n=self._tables, title=table.title)
        headings = [self.say(heading) for heading in table.headings]
        rows = []
        for row in table.rows:
            blanks = [""] * (len(headings) - len(row))
            rows.append([*map(self.say, row), *blanks])
        return TableBlock(self.say(caption), headings, rows, self.say(table.note))

    def _figure(self, title: Wording, drawing: Drawing) -> FigureBlock:
        self._figures += 1
        caption = Message("figure_caption", "Figure {n}. {title}", n=self._figures, title=title)
        return FigureBlock(self.say(caption), drawing)

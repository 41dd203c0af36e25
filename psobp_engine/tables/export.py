"""Write tables as CSV, xlsx or ROSETTA text. No cell ever becomes a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import Any, BinaryIO, TextIO

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.files import replacing
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import FORMULA_START, Cells, as_text
from psobp_engine.tables.column import Column
from psobp_engine.tables.left_out import left_out_marks
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.sources.grid import LEFT_OUT_COLUMN, LEFT_OUT_MARK
from psobp_engine.tables.sources.rosetta import LEFT_OUT_COMMENT, UNDEFINED
from psobp_engine.tables.table import Table
from psobp_engine.tables.xlsx import cell_xml, percent_xml, write_xlsx

_ROWS_AT_ONCE = 5_000  # between two chances to report progress and to stop
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e[+-][0-9]+)?")

_READ_ONLY_SUFFIXES = (".xls", ".ods", ".sav", ".dta")
_ROSETTA_SUFFIXES = (".txt", ".ros")
_ROSETTA_BARE_WORD = re.compile(r'[^\s,"%]+')
# ROSETTA stores a Float(n) as its value × 10ⁿ in a 32-bit integer, and 10ⁿ in another.
_ROSETTA_LARGEST = 2**31 - 2
_ROSETTA_MOST_PLACES = 9


@dataclass(frozen=True)
class Sheet:
    """Named columns of text, to be listed in a window or written to a file."""

    names: Sequence[str]
    columns: Sequence[Cells]
    numeric: Sequence[bool]  # for each column
    percentages: tuple[int, ...] = ()  # the columns whose texts are like "12.5%", or empty

    @staticmethod
    def of_rows(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> Sheet:
        """A column is numeric unless one of its values is a string."""
        columns = [[row[at] for row in rows] for at in range(len(names))]
        numeric = [not any(isinstance(value, str) for value in column) for column in columns]
        return Sheet(names, [Cells.of(column) for column in columns], numeric)

    @staticmethod
    def of_table(table: Table) -> Sheet:
        """The table as it is understood: plain numbers, ISO dates, one spelling a level."""
        numeric = [column.kind == Kind.NUMBER for column in table.columns]
        columns = [as_understood(column) for column in table.columns]
        if not table.left_out.any():
            return Sheet(table.names, columns, numeric)
        marks = left_out_marks(table.left_out)
        return Sheet([*table.names, LEFT_OUT_COLUMN], [*columns, marks], [*numeric, False])

    def __len__(self) -> int:
        return len(self.columns[0])

    def rows(
        self, convert: Callable[[str, bool], Any], control: Control | None = None
    ) -> Iterator[tuple[Any, ...]]:
        """Rows of `convert(text, numeric)`, which is called for each text, not for each cell."""
        return self._rows_of(self._converted(convert), control or Control())

    def xlsx_rows(self, control: Control) -> Iterator[tuple[Any, ...]]:
        """Each cell as a workbook holds it. A percentage is a number there, so it can be sorted."""
        converted = self._converted(lambda text, numeric: cell_xml(_typed(text, numeric)))
        for at in self.percentages:
            converted[at] = [_percent_cell(text) for text in self.columns[at].texts.tolist()]
        return self._rows_of(converted, control)

    def _converted(self, convert: Callable[[str, bool], Any]) -> list[list[Any]]:
        return [
            [convert(text, numeric) for text in cells.texts.tolist()]
            for cells, numeric in zip(self.columns, self.numeric, strict=True)
        ]

    def _rows_of(self, by_text: list[list[Any]], control: Control) -> Iterator[tuple[Any, ...]]:
        converted = [np.array(values, object) for values in by_text]
        for start in range(0, len(self), _ROWS_AT_ONCE):
            control.checkpoint()
            control.report(Message("writing", "Writing"), start / len(self))
            chunk = [
                values[cells.codes[start : start + _ROWS_AT_ONCE]]
                for values, cells in zip(converted, self.columns, strict=True)
            ]
            yield from zip(*chunk, strict=True)

    def typed_rows(self, control: Control | None = None) -> Iterator[tuple[Any, ...]]:
        """Numbers as floats, and empty cells as None."""
        return self.rows(_typed, control)

    def picked(self, columns: Iterable[int], names: Sequence[str]) -> Sheet:
        """Some of the columns, under other names."""
        positions = list(columns)
        cells = tuple(self.columns[at] for at in positions)
        numeric = tuple(self.numeric[at] for at in positions)
        return Sheet(names, cells, numeric)

    def take(self, rows: Ints) -> Sheet:
        """Some of the rows, in this order."""
        return replace(self, columns=[cells.take(rows) for cells in self.columns])

    def sorted_by(self, column: int, descending: bool) -> Ints:
        """The rows in order. In a numeric column, each text counts as the number it starts with."""
        cells = self.columns[column]
        if self.numeric[column]:
            keys = _leading_numbers(cells.texts.tolist())
        else:
            _, ranks = np.unique(cells.texts, return_inverse=True)
            keys = ranks.astype(np.float64)
        if descending:
            keys = -keys  # reversing the order would upset ties, and put gaps first
        return np.argsort(keys[cells.codes], kind="stable")


def _typed(text: str, numeric: bool) -> float | str | None:
    if numeric and _NUMBER.fullmatch(text):
        return float(text)
    return text or None


def _percent_cell(text: str) -> str:
    if not text:
        return cell_xml(None)
    return percent_xml(float(Decimal(text.removesuffix("%")) / 100))


def _leading_numbers(texts: list[str]) -> Floats:
    matches = (_NUMBER.match(text.replace(",", "")) for text in texts)
    return np.array([float(match[0]) if match else np.nan for match in matches])


def as_understood(column: Column) -> Cells:
    """A cell that has a fault keeps its text, so nothing is lost."""
    if column.kind in (Kind.IDENTIFIER, Kind.TEXT):
        return column.cells
    show = _formatter_for(column)
    originals = column.cells.texts.tolist()
    values = column.reading.values.tolist()
    faults = column.reading.faults.tolist()
    texts = []
    for original, value, fault in zip(originals, values, faults, strict=True):
        if fault == Fault.NONE:
            texts.append(show(value))
        elif fault == Fault.MISSING:
            texts.append("")
        else:
            texts.append(original)
    return Cells.coded(texts, column.cells.codes)


def _formatter_for(column: Column) -> Callable[[float], str]:
    if column.kind == Kind.CATEGORY:
        return lambda position: column.levels[int(position)]
    if column.kind == Kind.DATE:
        return lambda day_number: str(np.datetime64(int(day_number), "D"))
    return as_text


def save_sheet(sheet: Sheet, path: Path, control: Control | None = None) -> None:
    """The file's suffix picks the format: .xlsx, .txt or .ros for ROSETTA, and otherwise CSV."""
    control = control or Control()
    suffix = path.suffix.lower()
    if suffix in _READ_ONLY_SUFFIXES:
        raise Refusal(
            "cannot_export", "{suffix} cannot be written. Use .csv, .xlsx or .txt.", suffix=suffix
        )
    with replacing(path) as stream:
        if suffix == ".xlsx":
            _write_xlsx(sheet, stream, control)
            return
        if suffix in _ROSETTA_SUFFIXES:
            text = io.TextIOWrapper(stream, "utf-8", newline="")
            _write_rosetta(sheet, text, control)
        else:
            # Chinese Excel reads a CSV file as UTF-8 only if it starts with the byte-order mark.
            text = io.TextIOWrapper(stream, "utf-8-sig", newline="")
            write_csv(sheet, text, control)
        text.detach()  # flushes, and leaves the stream open for `replacing`


def save_sheets(sheets: Mapping[str, Sheet], path: Path) -> None:
    """The first goes to `path`, and each other one beside it, under its name."""
    for position, (name, sheet) in enumerate(sheets.items()):
        target = path if position == 0 else path.with_stem(f"{path.stem}-{name}")
        save_sheet(sheet, target)


def guarded(text: str, _numeric: bool = False) -> str:
    """With an apostrophe where a spreadsheet would see a formula. Reading takes it off again."""
    if FORMULA_START.match(text) and not _NUMBER.fullmatch(text):
        return f"'{text}"
    return text


def write_csv(sheet: Sheet, stream: TextIO, control: Control) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(map(guarded, sheet.names))
    writer.writerows(sheet.rows(guarded, control))


def _write_xlsx(sheet: Sheet, stream: BinaryIO, control: Control) -> None:
    write_xlsx(sheet.names, sheet.xlsx_rows(control), len(sheet), stream, sheet.percentages)


def _write_rosetta(sheet: Sheet, stream: TextIO, control: Control) -> None:
    """Rows that are left out become comments. A column of marks would pass for the decision."""
    left_out = [False] * len(sheet)
    if sheet.names[-1] == LEFT_OUT_COLUMN:
        left_out = [mark == LEFT_OUT_MARK for mark in sheet.columns[-1].tolist()]
        sheet = sheet.picked(range(len(sheet.names) - 1), sheet.names[:-1])
    columns = zip(sheet.columns, sheet.numeric, strict=True)
    types = [_rosetta_type(cells, numeric) for cells, numeric in columns]
    stream.write(f"% {left_out.count(False)} objects, {len(types)} attributes.\n\n")
    stream.write("\t".join(map(_rosetta_field, sheet.names)) + "\n")
    stream.write("\t".join(types) + "\n")
    for row, is_left_out in zip(sheet.rows(_rosetta_field, control), left_out, strict=True):
        fields = (LEFT_OUT_COMMENT, *row) if is_left_out else row
        stream.write("\t".join(fields) + "\n")


def _rosetta_type(cells: Cells, numeric: bool) -> str:
    texts = [text for text in cells.compact().texts.tolist() if text]
    if not numeric or not all(map(_NUMBER.fullmatch, texts)):
        return "String"
    largest = max((abs(float(text)) for text in texts), default=0.0)
    if largest > _ROSETTA_LARGEST:
        return "String"
    places = min(max(map(_decimal_places, texts), default=0), _ROSETTA_MOST_PLACES)
    while largest * 10**places > _ROSETTA_LARGEST:
        places -= 1
    return f"Float({places})" if places else "Integer"


def _decimal_places(number: str) -> int:
    return max(-int(Decimal(number).as_tuple().exponent), 0)


def _rosetta_field(text: str, _numeric: bool = False) -> str:
    if not text:
        return UNDEFINED
    if _ROSETTA_BARE_WORD.fullmatch(text) and text != UNDEFINED:
        return text
    one_line = " ".join(text.split())
    escaped = one_line.replace('"', '""')
    return f'"{escaped}"'

"""Write tables as CSV, xlsx or ROSETTA text. No cell ever becomes a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, TextIO

import numpy as np

from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.files import replacing
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import FORMULA_START, Cells, as_text
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table

XLSX_ROWS = 1_048_575
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e[+-][0-9]+)?")
_CHUNK = 5_000


@dataclass(frozen=True)
class Sheet:
    names: Sequence[str]
    columns: Sequence[Cells]
    numeric: Sequence[bool]

    @staticmethod
    def of_rows(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> "Sheet":
        columns = [[row[at] for row in rows] for at in range(len(names))]
        numeric = [not any(isinstance(value, str) for value in column) for column in columns]
        return Sheet(names, [Cells.of(column) for column in columns], numeric)

    @staticmethod
    def of_table(table: Table) -> "Sheet":
        """The table as it is understood: plain numbers, ISO dates, one spelling a level."""
        numeric = [column.kind == Kind.NUMBER for column in table.columns]
        return Sheet(table.names, [_as_understood(column) for column in table.columns], numeric)

    def __len__(self) -> int:
        return len(self.columns[0])

    def rows(
        self, convert: Callable[[str, bool], Any], control: Control | None = None
    ) -> Iterator[tuple[Any, ...]]:
        control = control or Control()
        converted = [
            np.array([convert(text, numeric) for text in cells.texts.tolist()], object)
            for cells, numeric in zip(self.columns, self.numeric, strict=True)
        ]
        for start in range(0, len(self), _CHUNK):
            control.checkpoint()
            control.report(Message("writing", "Writing"), start / len(self))
            pairs = zip(converted, self.columns, strict=True)
            yield from zip(
                *(texts[c.codes[start : start + _CHUNK]] for texts, c in pairs), strict=True
            )

    def picked(self, columns: Iterable[int], names: Sequence[str]) -> "Sheet":
        """Some of the columns, under other names."""
        cells, numeric = zip(*((self.columns[at], self.numeric[at]) for at in columns), strict=True)
        return Sheet(names, cells, numeric)

    def sorted_by(self, column: int, descending: bool) -> Ints:
        """The rows in order. In a numeric column, each text counts as the number it starts with."""
        cells = self.columns[column]
        if self.numeric[column]:
            starts = (_NUMBER.match(text.replace(",", "")) for text in cells.texts.tolist())
            keys = np.array([float(start[0]) if start else np.nan for start in starts])
        else:
            keys = np.unique(cells.texts, return_inverse=True)[1].astype(np.float64)
        return np.argsort((-keys if descending else keys)[cells.codes], kind="stable")

    def typed_rows(self, control: Control | None = None) -> Iterator[tuple[Any, ...]]:
        """Numbers as floats, and empty cells as None."""
        return self.rows(
            lambda t, numeric: float(t) if numeric and _NUMBER.fullmatch(t) else t or None, control
        )


def _as_understood(column: Column) -> Cells:
    """A cell that has a fault keeps its text, so nothing is lost."""
    if column.kind in (Kind.IDENTIFIER, Kind.TEXT):
        return column.cells
    show: Callable[[float], str] = {
        Kind.CATEGORY: lambda value: column.levels[int(value)],
        Kind.DATE: lambda value: str(np.datetime64(int(value), "D")),
    }.get(column.kind, as_text)
    values, faults, _ = column.reading
    texts = [
        show(value) if fault == Fault.NONE else "" if fault == Fault.MISSING else text
        for text, value, fault in zip(
            column.cells.texts.tolist(), values.tolist(), faults.tolist(), strict=True
        )
    ]
    return Cells.coded(texts, column.cells.codes)


def save_sheet(sheet: Sheet, path: Path, control: Control | None = None) -> None:
    """The file's suffix picks the format: .xlsx, .txt or .ros for ROSETTA, and otherwise CSV."""
    control, suffix = control or Control(), path.suffix.lower()
    if suffix in (".xls", ".ods", ".sav", ".dta"):
        raise Refusal(
            "cannot_export", "{suffix} cannot be written. Use .csv, .xlsx or .txt.", suffix=suffix
        )
    with replacing(path) as stream:
        if suffix == ".xlsx":
            _write_xlsx(sheet, stream, control)
            return
        rosetta = suffix in (".txt", ".ros")
        # Chinese Excel reads a CSV file as UTF-8 only if it starts with the byte-order mark.
        text = io.TextIOWrapper(stream, "utf-8" if rosetta else "utf-8-sig", newline="")
        (_write_rosetta if rosetta else write_csv)(sheet, text, control)
        text.detach()


def save_sheets(sheets: Mapping[str, Sheet], path: Path) -> None:
    """The first goes to `path`, and each other one beside it, under its name."""
    for at, (name, sheet) in enumerate(sheets.items()):
        save_sheet(sheet, path.with_stem(f"{path.stem}-{name}") if at else path)


def guarded(text: str, _numeric: bool = False) -> str:
    """With an apostrophe where a spreadsheet would see a formula. Reading takes it off again."""
    return f"'{text}" if FORMULA_START.match(text) and not _NUMBER.fullmatch(text) else text


def write_csv(sheet: Sheet, stream: TextIO, control: Control) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(map(guarded, sheet.names))
    writer.writerows(sheet.rows(guarded, control))


def _write_xlsx(sheet: Sheet, stream: BinaryIO, control: Control) -> None:
    import xlsxwriter

    if len(sheet) > XLSX_ROWS:
        raise Refusal(
            "too_long_for_xlsx", "An xlsx sheet holds {limit:,} rows. Use .csv.", limit=XLSX_ROWS
        )
    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"constant_memory": True}) as book:
        page = book.add_worksheet()
        page.freeze_panes(1, 0)
        bold = book.add_format({"bold": True})
        for at, name in enumerate(sheet.names):
            page.set_column(at, at, min(max(len(name) + 4, 12), 40))
            page.write_string(0, at, name, bold)
        for number, row in enumerate(sheet.typed_rows(control), start=1):
            for at, value in enumerate(row):
                if value is not None:
                    (page.write_string if isinstance(value, str) else page.write_number)(
                        number, at, value
                    )
    stream.write(packed.getbuffer())


def _write_rosetta(sheet: Sheet, stream: TextIO, control: Control) -> None:
    def field(text: str, _numeric: bool = False) -> str:
        if re.fullmatch(r'[^\s,"%]+', text) and text != "Undefined":
            return text
        return '"{}"'.format(" ".join(text.split()).replace('"', '""')) if text else "Undefined"

    types = []
    for cells, numeric in zip(sheet.columns, sheet.numeric, strict=True):
        texts = [text for text in cells.compact().texts.tolist() if text]
        places = max((len(text.partition(".")[2]) for text in texts), default=0)
        number = f"Float({places})" if places else "Integer"
        types.append(number if numeric and all(map(_NUMBER.fullmatch, texts)) else "String")
    stream.write(f"% {len(sheet)} objects, {len(types)} attributes.\n\n")
    stream.write("\t".join(map(field, sheet.names)) + "\n" + "\t".join(types) + "\n")
    stream.writelines("\t".join(row) + "\n" for row in sheet.rows(field, control))

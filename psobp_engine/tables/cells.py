"""A column's cells as they were written: a list of texts, and an index into it for each row."""

import datetime
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Flags, Floats, Ints

Texts: TypeAlias = np.ndarray[Any, np.dtypes.StringDType]
Codes: TypeAlias = NDArray[np.integer]

# Text that a spreadsheet would run. A lone "+" or "-", as in a laboratory result, is harmless.
FORMULA_START = re.compile(r"'*\s*(?:[=@]|[+-]+[^+-])")


@dataclass(frozen=True, eq=False)
class Cells:
    """`texts` may hold repeats, and entries that no row uses."""

    texts: Texts
    codes: Codes

    @staticmethod
    def coded(texts: Sequence[str] | NDArray[Any] | Texts, codes: Sequence[int] | Codes) -> "Cells":
        narrow = np.min_scalar_type(max(len(texts) - 1, 0))  # undo keeps many copies of the codes
        return Cells(
            cast(Texts, np.asarray(texts, np.dtypes.StringDType())), np.asarray(codes, narrow)
        )

    @staticmethod
    def of(values: Iterable[Any]) -> "Cells":
        index: dict[Any, int] = {}
        codes = [index.setdefault(value, len(index)) for value in values]
        return Cells.coded([as_text(value) for value in index], codes)

    @staticmethod
    def of_numbers(numbers: Floats) -> "Cells":
        distinct, codes = np.unique(numbers, return_inverse=True)
        return Cells.coded([as_text(number) for number in distinct.tolist()], codes)

    @staticmethod
    def joined(parts: Sequence["Cells"]) -> "Cells":
        starts = np.cumsum([0] + [len(part.texts) for part in parts])
        starts = starts.astype(np.min_scalar_type(starts[-1]))
        codes = [part.codes + start for part, start in zip(parts, starts, strict=False)]
        texts = cast(Texts, np.concatenate([part.texts for part in parts]))
        return Cells(texts, np.concatenate(codes))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, row: int) -> str:
        return str(self.texts[self.codes[row]])

    def take(self, rows: Ints | Flags | slice) -> "Cells":
        return Cells(self.texts, self.codes[rows])

    def tolist(self) -> list[str]:
        texts: list[str] = self.texts[self.codes].tolist()
        return texts

    def blank(self) -> Flags:
        empty: Flags = (self.texts == "") | np.strings.isspace(self.texts)
        return empty.take(self.codes) if empty.any() else np.zeros(len(self), bool)

    def compact(self) -> "Cells":
        """The same cells, without the texts that no row uses."""
        used = np.zeros(len(self.texts), bool)
        used[self.codes] = True
        narrow = np.min_scalar_type(int(used.sum()))
        return Cells(self.texts[used], (np.cumsum(used) - 1).astype(narrow).take(self.codes))

    def written(self, rows: Ints, new: "Cells") -> "Cells":
        """A copy with `new` in the given rows."""
        codes = self.codes.astype(np.int64)
        codes[rows] = new.codes.astype(np.int64) + len(self.texts)
        return Cells.coded(np.concatenate([self.texts, new.texts]), codes)


def unguarded(cells: Cells) -> Cells:
    """Without the apostrophes that keep a spreadsheet from running a cell."""
    for at in np.flatnonzero(np.strings.startswith(cells.texts, "'")):
        if FORMULA_START.match(cells.texts[at]):
            cells.texts[at] = cells.texts[at][1:]
    return cells


def as_text(value: Any) -> str:
    """A typed cell of a workbook or database, as a person would write it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return "" if math.isnan(value) else f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)


_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"))


def tidy(text: str) -> str:
    """Text with ordinary-width characters and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_INVISIBLE).split())


def fold(text: str) -> str:
    """The form in which two spellings of one name or level are equal."""
    return tidy(text).casefold()

"""A column's cells as they were written: a list of texts, and an index into it for each row."""

import datetime
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Flags, Floats, Ints

type Texts = np.ndarray[Any, np.dtypes.StringDType]
type Codes = NDArray[np.integer]

# Text that a spreadsheet would run. A lone "+" or "-", as in a laboratory result, is harmless.
FORMULA_START = re.compile(r"'*\s*(?:[=@]|[+-]+[^+-])")
# Zero-width spaces, direction marks and byte order marks, as `str.translate` deletes them.
_INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\ufeff")


@dataclass(frozen=True, eq=False)
class Origins:
    """The file and row of each cell that was brought from another row than the one it is in."""

    files: Cells
    rows: Codes  # 0 for a cell that is of its own row

    @staticmethod
    def none(cells: int) -> Origins:
        return Origins(Cells.repeated("", cells), np.zeros(cells, np.uint32))

    def take(self, rows: Ints | Flags | slice) -> Origins:
        return Origins(self.files.take(rows), self.rows[rows])

    def copies_of(self, rows: Ints) -> Ints:
        """For each other cell, the place among `rows` of one from the same source cell, or -1."""
        keys = self.files.codes.astype(np.int64) << 32 | self.rows
        distinct, places = np.unique(keys[rows], return_index=True)
        at = np.minimum(np.searchsorted(distinct, keys), len(distinct) - 1)
        is_copy = (distinct[at] == keys) & (self.rows > 0)
        is_copy[rows] = False
        return np.where(is_copy, places[at], -1)


@dataclass(frozen=True, eq=False)
class Cells:
    """Row `i` holds `texts[codes[i]]`. `texts` may have repeats, and entries that no row uses."""

    texts: Texts
    codes: Codes
    origins: Origins | None = None

    @staticmethod
    def coded(texts: Sequence[str] | NDArray[Any] | Texts, codes: Sequence[int] | Codes) -> Cells:
        """Cells with codes of the narrowest type, because undo keeps many copies of them."""
        largest_code = max(len(texts) - 1, 0)
        return Cells(
            texts=cast(Texts, np.asarray(texts, np.dtypes.StringDType())),
            codes=np.asarray(codes, np.min_scalar_type(largest_code)),
        )

    @staticmethod
    def repeated(text: str, rows: int) -> Cells:
        return Cells.coded([text], np.zeros(rows, int))

    @staticmethod
    def of(values: Iterable[Any]) -> Cells:
        """A cell for each value, which may be text or anything that `as_text` takes."""
        code_of: dict[Any, int] = defaultdict(count().__next__)  # a new value gets the next code
        codes = np.fromiter(map(code_of.__getitem__, values), np.intp)
        return Cells.coded([as_text(value) for value in code_of], codes)

    @staticmethod
    def of_numbers(numbers: Floats) -> Cells:
        distinct, codes = np.unique(numbers, return_inverse=True)
        return Cells.coded([as_text(number) for number in distinct.tolist()], codes)

    @staticmethod
    def joined(parts: Sequence[Cells]) -> Cells:
        """The rows of each part in turn."""
        texts = cast(Texts, np.concatenate([part.texts for part in parts]))
        code_type = np.min_scalar_type(len(texts))
        codes = []
        texts_before = 0
        for part in parts:
            codes.append(part.codes + code_type.type(texts_before))
            texts_before += len(part.texts)
        if not any(part.origins for part in parts):
            return Cells(texts, np.concatenate(codes))
        origins = [part.origins or Origins.none(len(part)) for part in parts]
        files = Cells.joined([each.files for each in origins])
        rows = np.concatenate([each.rows for each in origins])
        return Cells(texts, np.concatenate(codes), Origins(files, rows))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, row: int) -> str:
        return str(self.texts[self.codes[row]])

    def take(self, rows: Ints | Flags | slice) -> Cells:
        return Cells(self.texts, self.codes[rows], self.origins and self.origins.take(rows))

    def with_texts(self, texts: Sequence[str] | Texts) -> Cells:
        """The same cells, with each text spelt anew."""
        return replace(self, texts=cast(Texts, np.asarray(texts, np.dtypes.StringDType())))

    def brought_from(self, files: Cells, rows: Ints) -> Cells:
        """The same cells, which remember these files and rows unless they remember others."""
        return replace(self, origins=self.origins or Origins(files, rows.astype(np.uint32)))

    def tolist(self) -> list[str]:
        texts: list[str] = self.texts[self.codes].tolist()
        return texts

    def blank(self) -> Flags:
        """The rows that hold nothing, or only spaces."""
        blank_texts: Flags = (self.texts == "") | np.strings.isspace(self.texts)
        if not blank_texts.any():  # saves a pass over the rows
            return np.zeros(len(self), bool)
        return blank_texts.take(self.codes)

    def compact(self) -> Cells:
        """The same cells, without the texts that no row uses."""
        used = np.zeros(len(self.texts), bool)
        used[self.codes] = True
        texts = self.texts[used]
        new_codes = (np.cumsum(used) - 1).astype(np.min_scalar_type(len(texts)))
        return Cells(texts, new_codes.take(self.codes), self.origins)

    def written(self, rows: Ints, new: Cells) -> Cells:
        """A copy with `new` in the given rows."""
        codes = self.codes.astype(np.int64)
        codes[rows] = new.codes.astype(np.int64) + len(self.texts)
        cells = Cells.coded(np.concatenate([self.texts, new.texts]), codes)
        return replace(cells, origins=self.origins)


def unguarded(cells: Cells) -> Cells:
    """Remove, in place, the apostrophes that keep a spreadsheet from running a cell."""
    for index in np.flatnonzero(np.strings.startswith(cells.texts, "'")):
        text = cells.texts[index]
        if FORMULA_START.match(text):
            cells.texts[index] = text.removeprefix("'")
    return cells


def as_text(value: Any) -> str:
    """A typed cell of a workbook or database, as a person would write it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):  # fifteen digits hide the noise of binary fractions
        return "" if math.isnan(value) else f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)


def tidy(text: str) -> str:
    """Text with ordinary-width characters and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    return " ".join(text.split())


def fold(text: str) -> str:
    """The form in which two spellings of one name or level are equal."""
    return tidy(text).casefold()

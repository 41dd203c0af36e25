"""A column: its cells, its set-up, and the values that follow from the two."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.tables.cells import Cells, Texts, fold, tidy
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.values.dates import read_date
from psobp_engine.tables.values.numbers import read_number
from psobp_engine.tables.values.units import factor
from psobp_engine.tables.vocabulary import MISSING

_WHOLE = re.compile(r"(-?[0-9]+)[.,]0+")
_ROUNDED_ID = re.compile(r"[0-9](?:[.,][0-9]+)?e\+?[0-9]{2}")
_MIXERS = np.random.default_rng(0).integers(2**64, size=200, dtype=np.uint64)  # of a hash
_CHUNK = 20_000  # numpy holds the GIL while it works on text


class Reading(NamedTuple):
    """The value and fault of each of a column's texts."""

    values: Floats
    faults: NDArray[np.uint8]
    levels: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Column:
    """A value is a number, a level's position, a day number, or a key that equal texts share."""

    setup: ColumnSetup
    cells: Cells

    @property
    def name(self) -> str:
        return self.setup.name

    @property
    def kind(self) -> Kind:
        return self.setup.kind

    @property
    def values(self) -> Floats:
        """Each row's value; NaN where it has a fault."""
        return self.reading.values[self.cells.codes]

    @property
    def faults(self) -> NDArray[np.uint8]:
        return self.reading.faults[self.cells.codes]

    @property
    def levels(self) -> tuple[str, ...]:
        """The set-up's levels, then any others that the cells hold."""
        return self.reading.levels

    @property
    def is_read(self) -> bool:
        """Whether values are at hand. Reading a large column would stall a window."""
        return "reading" in self.__dict__

    def fault_at(self, row: int) -> Fault:
        return Fault(self.reading.faults[self.cells.codes[row]])

    @cached_property
    def reading(self) -> Reading:
        texts = self.cells.texts
        if self.kind == Kind.CATEGORY:
            return _read_levels(texts, self.setup)
        read = _read_numbers if self.kind == Kind.NUMBER else _read_others
        parts = [
            read(texts[at : at + _CHUNK], self.setup) for at in range(0, len(texts) + 1, _CHUNK)
        ]
        values, faults, _ = zip(*parts, strict=True)
        return Reading(np.concatenate(values), np.concatenate(faults))

    def take(self, rows: Ints | Flags) -> "Column":
        taken = Column(self.setup, self.cells.take(rows))
        if self.is_read:  # the texts are the same, so their reading is too
            taken.__dict__["reading"] = self.reading
        return taken

    def written(self, rows: Ints, new: Cells) -> "Column":
        edited = Column(self.setup, self.cells.written(rows, new))
        if self.is_read and self.kind != Kind.CATEGORY:  # read only what is new
            old, added = self.reading, Column(self.setup, new).reading
            edited.__dict__["reading"] = Reading(
                np.append(old.values, added.values), np.append(old.faults, added.faults)
            )
        return edited


def level_key(text: str) -> str:
    key = fold(text).rstrip(".。")
    return whole[1] if (whole := _WHOLE.fullmatch(key)) else key


def _read_each(texts: Texts, setup: ColumnSetup, read: Callable[[str], float | Fault]) -> Reading:
    missing = MISSING | {fold(code) for code in setup.missing_codes}
    values, faults = np.full(len(texts), np.nan), np.zeros(len(texts), np.uint8)
    for at, text in enumerate(texts.tolist()):
        key = fold(text)
        result = Fault.MISSING if key in missing else read(key)
        (faults if isinstance(result, Fault) else values)[at] = result
    return Reading(values, faults)


def _read_numbers(texts: Texts, setup: ColumnSetup) -> Reading:
    values, faults = np.full(len(texts), np.nan), np.zeros(len(texts), np.uint8)
    bare_unit = setup.spelling.bare_unit
    plain = np.zeros(len(texts), bool)
    if (
        setup.spelling.decimal != ","
        and bare_unit is not None
        and factor(bare_unit, setup.unit) == 1
    ):
        digits = np.strings.replace(np.strings.replace(texts, ".", "", 1), "-", "", 1)
        plain = np.strings.isdecimal(digits) & (np.strings.find(texts, "-") <= 0)
        # numpy's tests overlook a trailing NUL, which a character after it exposes.
        plain &= np.strings.isdecimal(digits + "0") & (np.strings.str_len(texts) < 30)
        values[plain] = texts[plain].astype(np.float64)
    values[~plain], faults[~plain], _ = _read_each(
        texts[~plain], setup, lambda key: read_number(key, setup)
    )
    codes = [read_number(fold(code), setup) for code in setup.missing_codes]
    low = -1e15 if setup.low is None else setup.low
    high = 1e15 if setup.high is None else setup.high
    faults[(values < low) | (values > high)] = Fault.IMPLAUSIBLE
    faults[np.isin(values, [code for code in codes if not isinstance(code, Fault)])] = Fault.MISSING
    values[faults != Fault.NONE] = np.nan
    return Reading(values, faults)


def _read_others(texts: Texts, setup: ColumnSetup) -> Reading:
    if setup.kind == Kind.DATE:
        return _read_each(texts, setup, lambda key: read_date(key, setup.spelling.day_first))
    # Most identifiers are ASCII letters and digits, which need no look in Python.
    letters = _letters(texts)
    digits, small = (letters - 48) < 10, ((letters | 32) - 97) < 26
    simple = (digits | small | (letters == 0)).all(axis=1) & digits.any(axis=1)
    odd = np.flatnonzero(~simple | bool(setup.missing_codes))
    faults, folded = np.zeros(len(texts), np.uint8), texts.copy()
    faults[odd] = _read_each(
        texts[odd], setup, lambda key: Fault.DAMAGED if _ROUNDED_ID.fullmatch(key) else 0.0
    ).faults
    folded[odd] = [fold(text) for text in texts[odd].tolist()]
    letters = _letters(folded) if len(odd) else letters
    letters = letters | (((letters - 65) < 26) * np.uint32(32))
    keys = (letters.astype(np.uint64) @ _MIXERS[: letters.shape[1]]) >> np.uint64(11)
    return Reading(np.where(faults, np.nan, keys), faults)


def _letters(texts: Texts) -> NDArray[np.uint32]:
    """[text, place]: code points, padded with zeros."""
    width = min(int(np.strings.str_len(texts).max(initial=1)), len(_MIXERS))
    return texts.astype(f"U{width}").view(np.uint32).reshape(len(texts), width)


def _read_levels(texts: Texts, setup: ColumnSetup) -> Reading:
    levels = list(setup.levels)
    positions = {level_key(level): at for at, level in enumerate(levels)}
    merged = {level_key(spelling): level for spelling, level in setup.merged}
    # A word such as "-" is a level where the set-up lists it.
    missing = (MISSING - positions.keys()) | {level_key(code) for code in setup.missing_codes}
    values = np.full(len(texts), np.nan)
    for at, text in enumerate(texts.tolist()):
        level = merged.get(level_key(text), text)
        if (key := level_key(level)) not in missing:
            values[at] = positions.setdefault(key, len(levels))
            if values[at] == len(levels):
                levels.append(tidy(level))
    return Reading(values, np.isnan(values).astype(np.uint8), tuple(levels))

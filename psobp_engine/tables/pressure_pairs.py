"""Both pressures in one cell: "120/80", or "16.0/10.7 kPa"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.evidence import Evidence
from psobp_engine.tables.values.clinical_words import is_about_pressure
from psobp_engine.tables.values.laboratory import without_marks

_KILOPASCALS = r"kpa|千帕"
_HALF = re.compile(
    rf"(?P<number>[0-9]{{1,3}}(?:[.,][0-9]{{1,2}})?) ?(?:mm ?hg|毫米汞柱|{_KILOPASCALS})?"
)
_SLASH = re.compile(r" ?[/\\] ?")
_NAMES_KILOPASCALS = re.compile(rf"[ _/,]*[(\[（]?(?:{_KILOPASCALS})[)\]）]?", re.IGNORECASE)
_CHINESE_NAMES = {"systolic": "收缩压", "diastolic": "舒张压"}

# In mmHg. A pair that starts no higher, such as 25/12, is more likely a date or a score.
_SYSTOLIC_FLOOR = 60
_HIGHEST_IN_KILOPASCALS = 40  # which is 300 mmHg
# A column of pressures has pairs in most cells. The rest may be slips or remarks.
_MIN_PAIR_SHARE = 0.7


class _Pair(NamedTuple):
    systolic: str
    diastolic: str

    @property
    def is_small(self) -> bool:
        return _number(self.systolic) <= _HIGHEST_IN_KILOPASCALS


def holds_pairs(column: Column) -> bool:
    sample = Evidence(column.cells)
    pairs = _pairs_among(sample.counts)
    if sample.share(pairs) < _MIN_PAIR_SHARE:
        return False
    has_kilopascals = _has_kilopascals(column.name, pairs)
    pressures = [text for text, pair in pairs.items() if _is_pressure(pair, has_kilopascals)]
    return sample.share(pressures) >= _MIN_PAIR_SHARE


def half_names(name: str) -> dict[str, str]:
    """The new column's name for each half, in the language of the old one."""
    stem = _NAMES_KILOPASCALS.sub("", name)
    unit = "" if stem == name else " (kPa)"  # last, where a header's unit is looked for
    if stem.isascii():
        return {half: f"{stem} {half}{unit}".strip() for half in _CHINESE_NAMES}
    return {half: f"{stem} {word}{unit}" for half, word in _CHINESE_NAMES.items()}


def pressure_half(column: Column, half: str) -> Cells:
    """The systolic or diastolic half of each pair. Any other text stays as it is."""
    texts = column.cells.texts.tolist()
    pairs = _pairs_among(texts)
    has_kilopascals = _has_kilopascals(column.name, pairs)
    halves = {}
    for text, pair in pairs.items():
        halves[text] = pair.systolic if half == "systolic" else pair.diastolic
        if has_kilopascals:
            halves[text] += " kPa" if pair.is_small else " mmHg"
    return column.cells.with_texts([halves.get(text, text) for text in texts])


def _pairs_among(texts: Iterable[str]) -> dict[str, _Pair]:
    return {text: pair for text in texts if (pair := _pair_in(text))}


def _pair_in(text: str) -> _Pair | None:
    sides = _SLASH.split(fold(text))
    if len(sides) != len(_Pair._fields):
        return None
    systolic, diastolic = map(_number_in, sides)
    return _Pair(systolic, diastolic) if systolic and diastolic else None


def _number_in(side: str) -> str | None:
    match = _HALF.fullmatch(side)
    if match is None:
        unmarked = without_marks(side)
        match = None if unmarked.is_limit else _HALF.fullmatch(unmarked.text)
    return match["number"] if match else None


def _has_kilopascals(header: str, pairs: dict[str, _Pair]) -> bool:
    """Unless the unit is named, it takes decimals to show it: "12/8" is in cmHg in France."""
    if _NAMES_KILOPASCALS.search(header):
        return True
    small = {text: pair for text, pair in pairs.items() if pair.is_small}
    if any(_NAMES_KILOPASCALS.search(fold(text)) for text in small):
        return True
    return is_about_pressure(header) and any(map(_has_tenths, small.values()))


def _has_tenths(pair: _Pair) -> bool:
    """A pressure in cmHg is given to the nearest half."""
    return any(_number(number) % 0.5 for number in pair)


def _is_pressure(pair: _Pair, has_kilopascals: bool) -> bool:
    systolic = _number(pair.systolic)
    if systolic <= _number(pair.diastolic):
        return False
    return systolic > _SYSTOLIC_FLOOR or (has_kilopascals and pair.is_small)


def _number(digits: str) -> float:
    return float(digits.replace(",", "."))

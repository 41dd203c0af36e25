"""Numbers as people write them: with units, decimal commas or thousands marks."""

import math
import re
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Texts, fold
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.values.texts import Reading, read_each
from psobp_engine.tables.values.units import factor, unit_named

DecimalMark: TypeAlias = Literal["", ".", ",", "?"]  # "": there is none; "?": it could be either

_NUMBER = re.compile(
    r"(?P<sign>[+-]?) ?"
    r"(?P<digits>[0-9.,][0-9., ']*?)"
    r"(?P<exponent>e[+-]?[0-9]{1,3})? ?"
    r"(?P<suffix>[^0-9., '].*)?"
)
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")  # 1,234
_UNGROUPED = re.compile(r"[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+")  # 1234,5
_GROUPED = re.compile(  # 1.234.567,8
    r"[1-9][0-9]{0,2}(?P<thousands>[., '])[0-9]{3}"
    r"(?:(?P=thousands)[0-9]{3})*"
    r"(?:(?!(?P=thousands))[.,][0-9]+)?"
)
_TO_ASCII = str.maketrans({"−": "-", "’": "'", "。": "."})

_LONGEST_NUMBER = 60  # characters. Longer text is a note, on which the patterns would be slow
_LONGEST_PLAIN = 29  # characters. Longer ones go one by one, where overflow is checked
_LARGEST_PLAUSIBLE = 1e15  # a float holds fifteen digits, and no measurement has more


class Written(NamedTuple):
    """A number taken apart."""

    digits: str
    mark: DecimalMark
    unit: str
    scale: float  # its sign and its power of ten


def take_apart(text: str) -> Written | None:
    """The parts of folded text, or None if it is no number."""
    if len(text) > _LONGEST_NUMBER:
        return None
    match = _NUMBER.fullmatch(text.translate(_TO_ASCII).lstrip("'"))
    if not match:
        return None
    sign, digits, exponent, suffix = match.groups(default="")
    unit = unit_named(suffix) if suffix else ""
    if unit is None:
        return None
    scale = float(f"{sign}1{exponent}")
    if _EITHER_WAY.fullmatch(digits) and not exponent:
        return Written(digits, "?", unit, scale)
    if not _UNGROUPED.fullmatch(digits):
        grouped = _GROUPED.fullmatch(digits)
        if not grouped:
            return None
        digits = digits.replace(grouped["thousands"], "")
    return Written(digits, _decimal_mark(digits), unit, scale)


def _decimal_mark(ungrouped: str) -> DecimalMark:
    if "." in ungrouped:
        return "."
    if "," in ungrouped:
        return ","
    return ""


def read_number(text: str, setup: ColumnSetup) -> float | Fault:
    """The value of folded text, in the column's unit."""
    written = take_apart(text)
    if written is None:
        return Fault.UNREADABLE
    unit = written.unit or setup.spelling.bare_unit
    if unit is None:
        return Fault.AMBIGUOUS
    digits = written.digits
    if written.mark == "?":
        # A point is a decimal mark unless the file proves otherwise. A comma needs proof.
        if setup.spelling.decimal is None and "," in digits:
            return Fault.AMBIGUOUS
        thousands_mark = "." if setup.spelling.decimal == "," else ","
        digits = digits.replace(thousands_mark, "")
    conversion = factor(unit, setup.unit)
    if conversion is None:
        return Fault.UNREADABLE
    value = float(digits.replace(",", ".")) * written.scale * conversion
    return value if math.isfinite(value) else Fault.UNREADABLE


def typed_number(text: str) -> float:
    """A number that the user has typed into a setting. A comma is a decimal mark."""
    value = read_number(fold(text).replace(",", "."), ColumnSetup(name="", kind=Kind.NUMBER))
    if isinstance(value, Fault):
        raise Refusal("not_a_number", "“{text}” is not a number.", text=text)
    return value


def read_numbers(texts: Texts, setup: ColumnSetup) -> Reading:
    """Each text's value in the column's unit. Missing codes and implausible values are faults."""
    values = np.full(len(texts), np.nan)
    faults = np.zeros(len(texts), np.uint8)

    plain = _are_plain(texts, setup)
    values[plain] = texts[plain].astype(np.float64)
    others = read_each(texts[~plain], setup, lambda text: read_number(text, setup))
    values[~plain] = others.values
    faults[~plain] = others.faults

    low = -_LARGEST_PLAUSIBLE if setup.low is None else setup.low
    high = _LARGEST_PLAUSIBLE if setup.high is None else setup.high
    faults[(values < low) | (values > high)] = Fault.IMPLAUSIBLE
    faults[np.isin(values, _missing_numbers(setup))] = Fault.MISSING
    values[faults != Fault.NONE] = np.nan
    return Reading(values, faults)


def _are_plain(texts: Texts, setup: ColumnSetup) -> Flags:
    """Which texts numpy can convert all at once: those like -12.5, in the column's own unit."""
    bare_unit = setup.spelling.bare_unit
    if setup.spelling.decimal == "," or bare_unit is None or factor(bare_unit, setup.unit) != 1:
        return np.zeros(len(texts), bool)
    without_point = np.strings.replace(texts, ".", "", 1)
    digits = np.strings.replace(without_point, "-", "", 1)
    plain: Flags = np.strings.isdecimal(digits)
    # numpy's test overlooks a trailing NUL, which a character after it exposes.
    plain &= np.strings.isdecimal(digits + "0")
    plain &= np.strings.find(texts, "-") <= 0  # a minus comes first or not at all
    plain &= np.strings.str_len(texts) <= _LONGEST_PLAIN
    return plain


def _missing_numbers(setup: ColumnSetup) -> list[float]:
    """The missing codes that are numbers, so that 99 also covers "99.0"."""
    codes = [read_number(fold(code), setup) for code in setup.missing_codes]
    return [code for code in codes if not isinstance(code, Fault)]

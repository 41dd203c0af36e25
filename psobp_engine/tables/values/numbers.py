"""Numbers as people write them: with units, decimal commas or thousands marks."""

import math
import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Texts, fold
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.values.laboratory import ANY_LIMIT, ends_in_another_unit, without_marks
from psobp_engine.tables.values.quantities import conversion_into
from psobp_engine.tables.values.spans import read_evident_span, read_span
from psobp_engine.tables.values.texts import Reading, read_each
from psobp_engine.tables.values.units import factor, time_unit_named, unit_named

type DecimalMark = Literal["", ".", ",", "?"]  # "": there is none; "?": it could be either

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
_BARE = re.compile(r"[-0-9.,]+")
_TO_ASCII = str.maketrans({"−": "-", "’": "'", "。": "."})

_LONGEST_NUMBER = 60  # characters. Longer text is a note, on which the patterns would be slow
_LONGEST_PLAIN = 29  # characters. Longer ones go one by one, where overflow is checked
_LARGEST_PLAUSIBLE = 1e15  # a float holds fifteen digits, and no measurement has more
_TEXTS_REMEMBERED = 10_000  # measurements have few digits, so columns share most of their texts


class Written(NamedTuple):
    """A number taken apart."""

    digits: str
    mark: DecimalMark
    unit: str
    scale: float  # its sign and its power of ten
    is_limit: bool = False  # the true value lies beyond it, as in "<0.5"


@lru_cache(maxsize=_TEXTS_REMEMBERED)
def take_cell_apart(text: str, of_time: bool = False) -> Written | None:
    """As `take_apart`, but the text may have a laboratory's marks, or be a time in words.

    `of_time` says that it can only be an age or a length of time.
    """
    if _BARE.fullmatch(text) or len(text) > _LONGEST_NUMBER:
        return take_apart(text)
    unmarked = without_marks(text)
    span = read_span(unmarked.text) if of_time else None
    written = None if span else take_apart(unmarked.text)
    if written is None:
        span = span or read_evident_span(unmarked.text)
        written = take_apart(span.text) if span else None
    if written and unmarked.is_limit:
        return written._replace(is_limit=True)
    return written


def is_limit(text: str) -> bool:
    """Whether folded text is a number that counts at its limit."""
    written = take_cell_apart(text) if ANY_LIMIT.search(text) else None
    return written is not None and written.is_limit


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
    written = take_cell_apart(text, of_time=_is_unit_of_time(setup.unit))
    if written is None and setup.value_labels:
        labelled = {fold(label): value for value, label in setup.value_labels}
        return labelled.get(text, Fault.UNREADABLE)
    if written is None or ends_in_another_unit(text, setup):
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
    conversion = conversion_into(setup, unit)
    if conversion is None:
        return Fault.UNREADABLE
    value = float(digits.replace(",", ".")) * written.scale * conversion
    return value if math.isfinite(value) else Fault.UNREADABLE


@cache
def _is_unit_of_time(unit: str) -> bool:
    return bool(unit) and time_unit_named(unit) == unit_named(unit)


def typed_number(text: str) -> float:
    """A number that the user has typed into a setting. A comma is a decimal mark."""
    folded = fold(text).replace(",", ".")
    value = read_number(folded, ColumnSetup(name="", kind=Kind.NUMBER))
    if isinstance(value, Fault) or take_apart(folded) is None:  # "<5" is no setting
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

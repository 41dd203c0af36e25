"""Numbers as people write them: with units, decimal commas or thousands marks."""

import math
import re
from typing import Literal, NamedTuple, cast

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import fold
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.values.units import factor, unit_named

_NUMBER = re.compile(r"([+-]?) ?([0-9.,][0-9., ']*?)(e[+-]?[0-9]{1,3})? ?([^0-9., '].*)?")
_PLAIN = re.compile(r"[0-9]+([.,][0-9]*)?|[.,][0-9]+")
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([., '])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)([.,])[0-9]+)?")
_MARKS = str.maketrans({"−": "-", "’": "'", "。": "."})
_LONGEST = 60


class Written(NamedTuple):
    """A number taken apart. `mark` is its decimal mark: "" for none, "?" if it could be either."""

    digits: str
    mark: Literal["", ".", ",", "?"]
    unit: str
    scale: float


def take_apart(text: str) -> Written | None:
    """The parts of folded text, or None if it is no number."""
    if len(text) > _LONGEST or not (match := _NUMBER.fullmatch(text.translate(_MARKS).lstrip("'"))):
        return None
    sign, digits, exponent, suffix = match.groups("")
    unit = unit_named(suffix) if suffix else ""
    if _EITHER_WAY.fullmatch(digits) and not exponent:
        mark = "?"
    elif plain := _PLAIN.fullmatch(digits):
        mark = (plain[1] or plain[0])[0].strip("0123456789")
    elif grouped := _GROUPED.fullmatch(digits):
        digits, mark = digits.replace(grouped[1], ""), grouped[2] or ""
    else:
        return None
    if unit is None:
        return None
    return Written(digits, cast(Literal[""], mark), unit, float(f"{sign}1{exponent}"))


def read_number(text: str, setup: ColumnSetup) -> float | Fault:
    """The value of folded text, in the column's unit."""
    written = take_apart(text)
    if written is None:
        return Fault.UNREADABLE
    digits, decimal = written.digits, setup.spelling.decimal
    unit = written.unit or setup.spelling.bare_unit
    if unit is None or (written.mark == "?" and "," in digits and decimal is None):
        return Fault.AMBIGUOUS
    if written.mark == "?":
        digits = digits.replace("." if decimal == "," else ",", "")
    change = factor(unit, setup.unit)
    if change is None:
        return Fault.UNREADABLE
    value = float(digits.replace(",", ".")) * written.scale * change
    return value if math.isfinite(value) else Fault.UNREADABLE


def typed_number(text: str) -> float:
    """A number that the user has typed into a setting. A comma is a decimal mark."""
    value = read_number(fold(text).replace(",", "."), ColumnSetup(name="", kind=Kind.NUMBER))
    if isinstance(value, Fault):
        raise Refusal("not_a_number", "“{text}” is not a number.", text=text)
    return value

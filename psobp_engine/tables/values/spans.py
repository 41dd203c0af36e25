"""Ages and lengths of time in words: "3 mo", "45岁半", "45y6m"."""

import math
import re
from typing import NamedTuple

from psobp_engine.tables.values.units import factor, time_unit_named, unit_named

_AMOUNT = re.compile(r"(?P<number>-?[0-9][0-9.,]*) ?(?P<unit>[^\W0-9]+)[., ]*")
_JOINING_WORD = re.compile(r"(?<=[岁年月周])[零又]|\band ")
_YEARS_OLD = re.compile(r"(?:y/o|y\.o\.?|yo|(?:years?|yrs?) old)$")
_HALF_AFTER = re.compile(r"(?P<whole>[0-9]+)(?P<unit>周?岁|年|周|天)半")  # 45岁半
_HALF_OF_A_MONTH = re.compile(r"(?P<whole>[0-9]+)个半月")
_NUMERAL = re.compile(r"[一二两三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九]")
_DIGIT_OF = dict(zip("一二三四五六七八九", range(1, 10), strict=True)) | {"两": 2}
_CALENDAR_YEAR = re.compile(r"[0-9]{4} ?年")
_YEAR_AND_MONTH = re.compile(r"[0-9]{2}年[0-9]+月")  # 80年2月
_LONGEST_SPAN = 40  # characters. Longer text is a note


class Span(NamedTuple):
    """A length of time as the reader of numbers knows it, in the last unit that was named."""

    text: str
    unit: str


def read_span(text: str) -> Span | None:
    """Of folded text that can only be a time: "3 mo" is "3 months", and "1年6月" is "18 months"."""
    if len(text) > _LONGEST_SPAN or _CALENDAR_YEAR.match(text):
        return None
    text = _in_digits(text)
    if _AMOUNT.sub("", text):
        return None
    amounts = list(_AMOUNT.finditer(text))
    units = [time_unit_named(amount["unit"]) for amount in amounts]
    if not units or not all(units):
        return None
    last_unit = units[-1]
    if len(amounts) == 1:
        return Span(f"{amounts[0]['number']} {last_unit}", last_unit)
    if not all(amount["number"].isdecimal() for amount in amounts):
        return None
    total = 0.0
    for amount, unit in zip(amounts, units, strict=True):
        total += int(amount["number"]) * (factor(unit, last_unit) or math.nan)
    return Span(f"{total:.6f} {last_unit}", last_unit)


def read_evident_span(text: str) -> Span | None:
    """Of folded text that might be anything. "6m" may be a length, and "3月5日" a date."""
    span = read_span(text)
    if span is None or _YEAR_AND_MONTH.match(text):
        return None
    first = _AMOUNT.match(_in_digits(text))
    if first and unit_named(first["unit"]) == time_unit_named(first["unit"]):
        return span
    return None


def _in_digits(text: str) -> str:
    text = _NUMERAL.sub(_numeral_in_digits, text)
    text = _HALF_AFTER.sub(r"\g<whole>.5\g<unit>", text)
    text = _HALF_OF_A_MONTH.sub(r"\g<whole>.5个月", text)
    if text.startswith("半"):
        text = "0.5" + text.removeprefix("半")
    text = _YEARS_OLD.sub("years", text)
    return _JOINING_WORD.sub("", text)


def _numeral_in_digits(numeral: re.Match[str]) -> str:
    tens, ten, ones = numeral[0].rpartition("十")
    number = _DIGIT_OF.get(ones, 0)
    if ten:
        number += 10 * _DIGIT_OF.get(tens, 1)
    return str(number)

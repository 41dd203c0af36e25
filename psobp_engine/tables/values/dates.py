"""Dates as people write them. A date's value is its day number, counted from 1970."""

import datetime
import re

from psobp_engine.tables.setup import Fault

_TIME = r"(?:[ t,]+[0-9]{1,2}:[0-9]{2}.*)?"
_YEAR_FIRST = re.compile(
    r"([0-9]{4}) ?[-/.年 ] ?([0-9]{1,2}) ?[-/.月 ] ?([0-9]{1,2}) ?[日号.]?" + _TIME
)
_COMPACT = re.compile(r"((?:19|20)[0-9]{2})([01][0-9])([0-3][0-9])")
_YEAR_LAST = re.compile(r"([0-9]{1,2}) ?[-/.] ?([0-9]{1,2}) ?[-/.] ?([0-9]{4}|[0-9]{2})" + _TIME)
_NAMED = re.compile(
    r"(?:[a-z]{3,9}, )?(?:([0-9]{1,2})(?:st|nd|rd|th|\.)?[- ]?([a-z]{3})[a-z]*\.?"
    r"|([a-z]{3})[a-z]*\.?[- ]([0-9]{1,2})(?:st|nd|rd|th)?)[-, ]*([0-9]{4}|[0-9]{2})" + _TIME
)
_SERIAL = re.compile(r"[0-9]{1,5}(?:\.[0-9]+)?")
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_EPOCH = datetime.date(1970, 1, 1).toordinal()
_SPREADSHEET_EPOCH = 25569


def looks_like_date(text: str) -> bool:
    return any(form.fullmatch(text) for form in (_YEAR_FIRST, _COMPACT, _YEAR_LAST, _NAMED))


def proves_day_first(text: str) -> bool | None:
    """Whether this date can only be day-first (True) or only month-first (False)."""
    match = _YEAR_LAST.fullmatch(text)
    if not match or (int(match[1]) > 12) == (int(match[2]) > 12):
        return None
    return int(match[1]) > 12


def read_date(text: str, day_first: bool | None) -> float | Fault:
    if match := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        return _day_number(match[1], int(match[2]), int(match[3]))
    if match := _YEAR_LAST.fullmatch(text):
        a, b = int(match[1]), int(match[2])
        if day_first is None and a != b and len(match[3]) == 4:
            return Fault.AMBIGUOUS
        return _day_number(match[3], *((b, a) if day_first else (a, b)))
    if (match := _NAMED.fullmatch(text)) and (month := match[2] or match[3]) in _MONTHS:
        return _day_number(match[5], _MONTHS.index(month) + 1, int(match[1] or match[4]))
    if _SERIAL.fullmatch(text) and not 1900 <= float(text) <= 2100:  # those are more likely years
        return float(int(float(text)) - _SPREADSHEET_EPOCH)
    return Fault.UNREADABLE


def _day_number(year: str, month: int, day: int) -> float | Fault:
    if len(year) < 4:  # in a birth date, either century is possible
        return Fault.UNREADABLE
    try:
        return float(datetime.date(int(year), month, day).toordinal() - _EPOCH)
    except ValueError:
        return Fault.UNREADABLE

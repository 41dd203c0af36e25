"""Dates as people write them. A date's value is its day number, counted from 1970.

The functions take folded text. They never guess a month or a century. A month without a day
stands for its middle.
"""

import datetime
import re
from collections.abc import Callable
from functools import cache, lru_cache

from psobp_engine.tables.cells import Texts
from psobp_engine.tables.setup import ColumnSetup, Fault
from psobp_engine.tables.values.texts import Reading, read_each

_TIME = r"(?:[ t,]+[0-9]{1,2}:[0-9]{2}.*)?"
_WEEKDAY = r"(?:[a-z]{3,9}, )?"
_CLOSING_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"

_YEAR_FIRST = re.compile(  # 1960-04-13, 1960年4月13日
    r"(?P<year>[0-9]{4}) ?[-/.年 ] ?"
    r"(?P<month>[0-9]{1,2}) ?[-/.月 ] ?"
    r"(?P<day>[0-9]{1,2}) ?[日号.]?" + _TIME
)
_COMPACT = re.compile(  # 19600413
    r"(?P<year>(?:19|20)[0-9]{2})(?P<month>[01][0-9])(?P<day>[0-3][0-9])(?:\.0+)?"
)
_YEAR_LAST = re.compile(  # 13.04.1960, 4/13/1960
    r"(?P<first>[0-9]{1,2}) ?[-/.] ?(?P<second>[0-9]{1,2}) ?[-/.] ?" + _CLOSING_YEAR + _TIME
)
_YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
_MONTH = r"(?P<month>0?[1-9]|1[0-2])"
_MONTHS_IN_DIGITS = (
    re.compile(rf"{_YEAR} ?[-/.年] ?{_MONTH} ?(?:月份?)?"),  # 1960-04, 1960年4月
    re.compile(rf"{_YEAR}(?P<month>0[1-9]|1[0-2])(?:\.0+)?"),  # 196004
    re.compile(rf"{_MONTH} ?[-/] ?{_YEAR}"),  # 04/1960
)
_MONTH_IN_WORDS = re.compile(rf"(?P<month>[a-z]{{3,9}})[-/., ]*{_YEAR}")  # april 1960
_JANUARY_OR_OCTOBER = re.compile(r"[0-9]{4}\.1")  # a spreadsheet drops the zero of 1960.10
# A day and a year among words. dateutil is slow, and fills in whatever a date leaves out, so it
# is shown only text of this outline.
_AMONG_WORDS = re.compile(
    rf"{_WEEKDAY}(?P<date>"
    r"(?:[a-z]++\.?[- ])?"  # a word before the day
    r"(?P<day>[0-9]{1,2})"
    r"[a-z,. -]*+"  # words after it
    rf"{_CLOSING_YEAR}){_TIME}"
)
_ORDINAL_SUFFIX = r"(?<=[0-9])(?:st|nd|rd|th)"  # in "13thapr" it is no part of the word
_WORD = re.compile(rf"(?:{_ORDINAL_SUFFIX})?(?P<abbreviation>[a-z]{{3}})[a-z]*")
_PUNCTUATION = re.compile(r"[-,.]")
_SERIAL = re.compile(r"[0-9]{1,5}(?:\.[0-9]+)?")  # a spreadsheet's count of days

_SHORTEST_DATE = len("1/4/60")  # most measurements are shorter, which spares them the patterns
_MONTHS_A_YEAR = 12
_MID_MONTH = 15  # never more than 16 days from the true day
_FULL_YEAR_DIGITS = 4  # with two, a birth date could be in either century
_FIRST_LIKELY_YEAR = 1900  # a bare number between these is more likely a year than a serial
_LAST_LIKELY_YEAR = 2100
_DAYS_A_CENTURY = 36_525  # enough to remember every date in a column of births
_EPOCH_ORDINAL = datetime.date(1970, 1, 1).toordinal()
_EPOCH_SERIAL = 25569
_NOT_TODAY = datetime.datetime.min  # so that no reading depends on the clock


def looks_like_date(text: str) -> bool:
    """Whether the text is meant as a date. It may still be an impossible or incomplete one."""
    if len(text) < _SHORTEST_DATE:
        return False
    if _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text) or _YEAR_LAST.fullmatch(text):
        return True
    return _match_named_month(text) is not None


def looks_like_month(text: str) -> bool:
    """Whether the text can be a year and a month. Some, such as 196004, can be numbers too."""
    return _middle_of_month(text) is not None


def proves_day_first(text: str) -> bool | None:
    """Whether this date can only be day-first (True) or only month-first (False)."""
    match = _YEAR_LAST.fullmatch(text)
    if not match:
        return None
    first_must_be_day = int(match["first"]) > _MONTHS_A_YEAR
    second_must_be_day = int(match["second"]) > _MONTHS_A_YEAR
    if first_must_be_day == second_must_be_day:
        return None
    return first_must_be_day


def read_dates(texts: Texts, setup: ColumnSetup) -> Reading:
    return read_each(texts, setup, lambda text: read_date(text, setup.spelling.day_first))


def read_date(text: str, day_first: bool | None) -> float | Fault:
    """The day number. `day_first` says how to read 03/04/1960; None leaves that ambiguous."""
    if match := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        return _day_number(int(match["year"]), int(match["month"]), int(match["day"]))
    if match := _YEAR_LAST.fullmatch(text):
        return _read_year_last(match, day_first)
    if _JANUARY_OR_OCTOBER.fullmatch(text):
        return Fault.UNREADABLE
    if (middle := _middle_of_month(text)) is not None:
        return middle
    if _SERIAL.fullmatch(text):
        return _read_serial(float(text))
    match = _match_named_month(text)
    if match and len(match["year"]) == _FULL_YEAR_DIGITS:
        return _read_named_month(match["date"], int(match["year"]), int(match["day"]))
    return Fault.UNREADABLE


def _read_year_last(match: re.Match[str], day_first: bool | None) -> float | Fault:
    if len(match["year"]) < _FULL_YEAR_DIGITS:
        return Fault.UNREADABLE
    year = int(match["year"])
    first = int(match["first"])
    second = int(match["second"])
    if day_first is None and first != second:
        return Fault.AMBIGUOUS
    if day_first:
        return _day_number(year, month=second, day=first)
    return _day_number(year, month=first, day=second)


def _middle_of_month(text: str) -> float | Fault | None:
    for pattern in _MONTHS_IN_DIGITS:
        if match := pattern.fullmatch(text):
            return _day_number(int(match["year"]), int(match["month"]), _MID_MONTH)
    match = _MONTH_IN_WORDS.fullmatch(text)
    if match and (month := _month_finder()(match["month"])):
        return _day_number(int(match["year"]), month, _MID_MONTH)
    return None


def _read_serial(serial: float) -> float | Fault:
    if _FIRST_LIKELY_YEAR <= serial <= _LAST_LIKELY_YEAR:
        return Fault.UNREADABLE
    return float(int(serial) - _EPOCH_SERIAL)


def _match_named_month(text: str) -> re.Match[str] | None:
    match = _AMONG_WORDS.fullmatch(text)
    if match:
        for abbreviation in _WORD.findall(match["date"]):
            if _month_finder()(abbreviation):
                return match
    return None


@cache
def _month_finder() -> Callable[[str], int | None]:
    from dateutil.parser import parserinfo  # late, as few tables need it

    find_month: Callable[[str], int | None] = parserinfo().month
    return find_month


@lru_cache(maxsize=_DAYS_A_CENTURY)
def _read_named_month(text: str, year: int, day: int) -> float | Fault:
    """dateutil's reading, provided that it has the year and the day that were written."""
    from dateutil.parser import parse

    # Cut to three letters, "januar" and "marzo" are months too.
    words = _WORD.sub(r"\g<abbreviation>", text)
    # dateutil would take "13,1960" for one number.
    spaced = _PUNCTUATION.sub(" ", words)
    try:
        date = parse(spaced, default=_NOT_TODAY)
    except ValueError, OverflowError:
        return Fault.UNREADABLE
    if date.year != year or date.day != day:
        return Fault.UNREADABLE
    return _day_number(date.year, date.month, date.day)


def _day_number(year: int, month: int, day: int) -> float | Fault:
    try:
        return float(datetime.date(year, month, day).toordinal() - _EPOCH_ORDINAL)
    except ValueError:
        return Fault.UNREADABLE

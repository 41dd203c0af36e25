"""SPSS, Stata and SAS store a date as a count. Only its display format tells what is counted."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from psobp_engine.tables.cells import as_text

_SPSS_ORIGIN = datetime(1582, 10, 14)
_SAS_AND_STATA_ORIGIN = datetime(1960, 1, 1)
_MONTHS_A_YEAR = 12
_STATA_WEEKS_A_YEAR = 52  # the last is longer than seven days


@dataclass(frozen=True)
class DateFormat:
    """A family of display formats, and how their counts are read."""

    pattern: str
    moment: Callable[[float], date | time]
    is_date: bool = True  # and not a time of day

    def text(self, count: float | None) -> str:
        """A count beyond the calendar stays as it is, to be listed as unreadable."""
        if count is None:
            return ""
        try:
            return as_text(self.moment(count))
        except OverflowError, ValueError:
            return as_text(count)


def _spss_seconds(count: float) -> datetime:
    return _SPSS_ORIGIN + timedelta(seconds=count)


def _seconds(count: float) -> datetime:
    return _SAS_AND_STATA_ORIGIN + timedelta(seconds=count)


def _milliseconds(count: float) -> datetime:
    return _SAS_AND_STATA_ORIGIN + timedelta(milliseconds=count)


def _days(count: float) -> date:
    return (_SAS_AND_STATA_ORIGIN + timedelta(days=count)).date()


def _weeks(count: float) -> date:
    years, weeks = divmod(int(count), _STATA_WEEKS_A_YEAR)
    return date(_SAS_AND_STATA_ORIGIN.year + years, 1, 1) + timedelta(weeks=weeks)


def _months(count: float) -> date:
    years, months = divmod(int(count), _MONTHS_A_YEAR)
    return date(_SAS_AND_STATA_ORIGIN.year + years, 1 + months, 1)


SPSS_DATES = (
    DateFormat("[AEJS]?DATE|QYR|MOYR|WKYR", lambda count: _spss_seconds(count).date()),
    DateFormat("DATETIME|YMDHMS", _spss_seconds),
    DateFormat("[DM]?TIME", lambda count: _spss_seconds(count).time(), is_date=False),
)
STATA_DATES = (
    DateFormat("%-?t?d.*", _days),
    DateFormat("%-?t[cC][Hh][HhMSsAaPp:._]*", lambda n: _milliseconds(n).time(), is_date=False),
    DateFormat("%-?t[cC].*", _milliseconds),
    DateFormat("%-?tw.*", _weeks),
    DateFormat("%-?tm.*", _months),
    DateFormat("%-?tq.*", lambda quarters: _months(3 * quarters)),
    DateFormat("%-?th.*", lambda halves: _months(6 * halves)),
)
SAS_DATES = (
    DateFormat(
        "DATE|NLDATE[A-Z]*|(MMDDYY|DDMMYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]?|(WEEK|WORD)DAT[EX]"
        "|MONYY|YYMON|YEAR|JULIAN|MINGUO|NENGO|(IS|E|B)8601DA|EURDF(DD|DE|MY|WDX|WKX)",
        _days,
    ),
    DateFormat(
        "DATETIME|NLDATM[A-Z]*|(DATE|MDY)AMPM|DT(DATE|MONYY|WKDATX|YEAR|YYQC)|EURDFDT"
        "|(IS|E|B)8601(D[TNXZ]|LX)",
        _seconds,
    ),
    DateFormat(
        "TIME|TIMEAMPM|NLTIME|HHMM|TOD|(IS|E|B)8601TM",
        lambda count: _seconds(count).time(),
        is_date=False,
    ),
)


def find_date_format(display_format: str, formats: tuple[DateFormat, ...]) -> DateFormat | None:
    """The first family that has this format, whatever its width and decimals."""
    name = display_format.rstrip("0123456789.")
    if not name.startswith("%"):  # only Stata's formats depend on letter case
        name = name.upper()
    return next((each for each in formats if re.fullmatch(each.pattern, name)), None)

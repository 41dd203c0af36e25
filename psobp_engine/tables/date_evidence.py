"""Whether a column holds dates, some of which may look like plain numbers."""

import re

from psobp_engine.tables.cells import fold
from psobp_engine.tables.evidence import Evidence
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.values.dates import looks_like_date, looks_like_month
from psobp_engine.tables.values.vocabulary import propose_meaning

_DATE_SHARE = 0.7  # not 1, because real columns have slips
_SHARE_THAT_SHOWS_SERIALS = 0.02  # a rarer date among numbers may have strayed there

_SPREADSHEET_SERIAL = re.compile(r"[0-9]{5}(?:\.[0-9]+)?")  # the days from 1927 to 2173
_MISSING_CODE = re.compile(r"(?:0+|-?9+|-1)(?:\.0+)?")
_MONTH_OF_TWO_DIGITS = re.compile(r"[0-9]{4}\.?[0-9]{2}")  # unlike the decimal year 1980.5
# A header such as 随访时间 can stand over a length of time or over a date.
_MAY_BE_DATES = (Meaning.BIRTH, Meaning.DATE, Meaning.FOLLOW_UP, Meaning.LAST_HEALTHY)
# As databases shorten 日期, 年月 and "date".
_SHORT_FOR_DATE = re.compile(r"[a-z_]{2,}(?:rq|riqi|_dt|_dat)[0-9]?|rq|riqi|csny")


def holds_dates(header: str, sample: Evidence) -> bool:
    """Serials and months such as 198002 count only under a date's header, or beside clear dates."""
    dates = {key for key in sample.counts if _is_clearly_a_date(key, sample)}
    if sample.share(dates) >= _DATE_SHARE:
        return True
    shown_by_cells = sample.share(dates) >= _SHARE_THAT_SHOWS_SERIALS
    if not shown_by_cells and not _may_head_dates(header):
        return False
    dates.update(filter(_SPREADSHEET_SERIAL.fullmatch, sample.counts))
    months = list(filter(looks_like_month, sample.numbers))
    if any(map(_MONTH_OF_TWO_DIGITS.fullmatch, months)):
        dates.update(months)
    codes = set(filter(_MISSING_CODE.fullmatch, sample.counts))
    dates -= codes
    return bool(dates) and sample.count(dates) >= _DATE_SHARE * (sample.total - sample.count(codes))


def _is_clearly_a_date(key: str, sample: Evidence) -> bool:
    return looks_like_date(key) or (key not in sample.numbers and looks_like_month(key))


def _may_head_dates(header: str) -> bool:
    if propose_meaning(header) in _MAY_BE_DATES:
        return True
    return _SHORT_FOR_DATE.fullmatch(fold(header)) is not None

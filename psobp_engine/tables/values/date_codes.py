"""The dates that record systems write where they have none."""

import datetime
import re

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.tables.cells import Texts, fold
from psobp_engine.tables.setup import Fault
from psobp_engine.tables.values.dates import read_date

_FILLER = re.compile(r"-[1-9]|1|0[-/.0: ]*|8[-/.8]+|9[-/.9]*|9999[-/.][-/.0-9: ]+")
_FILLER_CHARACTERS = "-/.: 0189"
# Where the calendars of spreadsheets and databases start, and the years that stand for "never".
_PLACEHOLDER_YEARS = ("0001", "1753", "1800", "1899", "1900", "1970", "2099", "2999", "9999")
_TURN_OF_THE_YEAR = ((12, 30), (12, 31), (1, 1))
_EPOCH = datetime.date(1970, 1, 1)  # the one placeholder that is also a living person's birthday
_DAYS_APART = 730  # a real date has others nearer than this


def could_be_date_codes(texts: Texts) -> Flags:
    """A quick sieve, which lets every code through."""
    possible: Flags = np.strings.strip(texts, _FILLER_CHARACTERS) == ""
    for year in _PLACEHOLDER_YEARS:
        possible |= np.strings.find(texts, year) >= 0
    return possible


def is_date_code(text: str, days: Floats | None) -> bool:
    """`days` are the day numbers of a sample of the column. Without them, whether it may be."""
    folded = fold(text)
    if _FILLER.fullmatch(folded):
        return True
    day = read_date(folded, day_first=False)
    if isinstance(day, Fault):
        day = read_date(folded, day_first=True)
    if isinstance(day, Fault):
        return False
    date = _EPOCH + datetime.timedelta(days=day)
    if f"{date.year:04}" not in _PLACEHOLDER_YEARS:
        return False
    if (date.month, date.day) not in _TURN_OF_THE_YEAR:
        return False
    if days is None:
        return True
    distances = np.abs(days[~np.isnan(days)] - day)
    distances = distances[distances > len(_TURN_OF_THE_YEAR)]  # other placeholders are no company
    if date.year == _EPOCH.year and (date != _EPOCH or len(distances) < len(days) / 2):
        return False
    return not np.any(distances < _DAYS_APART)

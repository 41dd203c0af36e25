"""When each visit was, and how old the person was at it."""

import re
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.ages import OLDEST, read_ages
from psobp_engine.cohort.durations import as_duration, in_years, unknown_unit
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.visit_roles import VisitRoles
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import LISTED_ROWS, Table

_EPOCH = 1970  # day numbers count from its start
_CALENDAR_YEARS = (1880, 2100)
_MONTH_PLACE = 100  # in a year and month written as one number, such as 201803
_MONTHS = 12
_YEAR_AND_MONTH = re.compile(r"(?P<year>[0-9]{4}) ?[-/.年] ?(?P<month>0?[1-9]|1[0-2]) ?月?")
_DECIMAL_YEAR = re.compile(r"[0-9]{4}\.[0-9]")  # 2018.5 is no month, though 2018.05 is
_NEARLY_ALL = 0.9  # the rest may be slips or codes
_SAMPLE = 200  # cells, which show how a column is written
_SAME_BIRTH = 1.0  # years. Dates further apart are more likely two people than one slip


class Times(NamedTuple):
    column: Column
    years: Floats  # from any origin
    is_calendar: bool  # whether that is the epoch


def read_times(table: Table, roles: VisitRoles, age_column: str | None) -> Times:
    """By the date if there is one, and otherwise by the age."""
    if roles.visit_date is None:
        if age_column is None:
            raise Refusal(
                "no_visit_date",
                "Visits need a date, a year, the time since the first, or an age. Choose it in "
                "the Data step, or give psobp the option --visit-date.",
            )
        ages = read_ages(table[age_column])
        return Times(ages, ages.values, is_calendar=False)
    column = table[roles.visit_date]
    months = table[roles.visit_month].values if roles.visit_month else None
    years = calendar_years(column, months)
    if years is not None:
        return Times(column, years, is_calendar=True)
    duration = as_duration(column)
    if not duration.setup.unit:
        raise unknown_unit(column.name)
    return Times(column, in_years(duration.values, duration.setup.unit), is_calendar=False)


def calendar_years(column: Column, months: Floats | None = None) -> Floats | None:
    """Years from the epoch. A year, or a month, stands for its middle."""
    if column.kind != Kind.DATE and holds_months(column):
        return _written_months(column)
    if column.kind not in (Kind.NUMBER, Kind.DATE):
        column = infer_column(column.name, column.cells)
    require_settled([column])
    if column.kind == Kind.DATE:
        return in_years(np.floor(column.values), "days")
    if column.kind != Kind.NUMBER:
        return None
    years = column.values
    if _are_mostly_years(years // _MONTH_PLACE):
        months = years % _MONTH_PLACE
        years = years // _MONTH_PLACE
    if not _are_mostly_years(years):
        return None
    within = np.full(len(years), 0.0 if np.any(years % 1 > 0) else 0.5)
    if months is not None:
        within = np.where((months >= 1) & (months <= _MONTHS), (months - 0.5) / _MONTHS, within)
    return np.where(_is_a_year(years), years + within - _EPOCH, np.nan)


def holds_months(column: Column) -> bool:
    """Whether the cells are like 2018-03, which is neither a number nor a whole date."""
    filled = ~column.cells.blank()
    first_cells = column.cells.take(np.flatnonzero(filled)[:_SAMPLE]).tolist()
    months = [text for text in map(fold, first_cells) if _YEAR_AND_MONTH.fullmatch(text)]
    sure = [text for text in months if not _DECIMAL_YEAR.fullmatch(text)]
    return 2 * len(sure) > len(first_cells) and len(months) >= _NEARLY_ALL * len(first_cells)


def _written_months(column: Column) -> Floats:
    years = np.full(len(column.cells.texts), np.nan)
    for code, text in enumerate(column.cells.texts.tolist()):
        folded = fold(text)
        if _DECIMAL_YEAR.fullmatch(folded):  # a spreadsheet drops the last digit of 2018.10
            folded = re.sub(r"\.1$", ".10", folded)
        if match := _YEAR_AND_MONTH.fullmatch(folded):
            years[code] = int(match["year"]) + (int(match["month"]) - 0.5) / _MONTHS
    return np.where(_is_a_year(years), years - _EPOCH, np.nan)[column.cells.codes]


def _is_a_year(values: Floats) -> Flags:
    first, last = _CALENDAR_YEARS
    return (first <= values) & (values <= last)


def _are_mostly_years(values: Floats) -> bool:
    """Days since a first visit can look like years, but each first visit is on day 0."""
    known = values[~np.isnan(values)]
    return len(known) > 0 and bool(_is_a_year(known).mean() >= _NEARLY_ALL)


class PersonRows(NamedTuple):
    """The usable rows in order of person, then of time."""

    rows: Ints
    person: Ints  # of each of those rows, numbered from 0

    def earliest_known(self, values: Floats) -> Floats:
        """For each row of the table, its person's first value that is not a gap."""
        known = np.flatnonzero(~np.isnan(values[self.rows]))
        is_first = np.diff(self.person[known], prepend=-1) > 0
        by_person = np.full(self.person.max(initial=0) + 1, np.nan)
        by_person[self.person[known[is_first]]] = values[self.rows[known[is_first]]]
        spread = np.full(len(values), np.nan)
        spread[self.rows] = by_person[self.person]
        return spread

    def of_people_with(self, flags: Flags) -> Flags:
        """For each row of the table, whether any row of its person is flagged."""
        spread = np.zeros(len(flags), bool)
        spread[self.rows] = np.isin(self.person, self.person[flags[self.rows]])
        return spread


class VisitAges(NamedTuple):
    values: Floats  # for each row of the table
    notices: list[Message]


def read_visit_ages(
    table: Table,
    birth: str | None,
    age_column: str | None,
    times: Times,
    people: PersonRows,
    sieve: Sieve,
) -> VisitAges:
    """From the date of birth; failing that, the first age given plus the time since.

    Later ages in whole years would blur the time between visits.
    """
    births = calendar_years(table[birth]) if birth and times.is_calendar else None
    if births is None and age_column is None:
        raise Refusal(
            "no_visit_age",
            "Visits need the age at the first or at each, or the dates of birth and of the visit. "
            "An age that never changes may be today's, so it is not taken unasked. Choose in the "
            "Data step, or give psobp the option --exam-age or --birth.",
        )
    born = np.full(len(table), np.nan)
    notices = []
    if birth and births is not None:
        born = people.earliest_known(births)
        notices = _settle_births(table, table[birth], np.abs(births - born), people, sieve)
    if age_column:
        by_age = people.earliest_known(times.years - read_ages(table[age_column]).values)
        born = np.where(np.isnan(born), by_age, born)
    ages = times.years - born
    blamed = table[birth if birth and births is not None else age_column or ""]
    sieve.drop_impossible(np.isnan(ages), Message("no_exam_age", "no exam age"), blamed)
    sieve.drop_impossible(
        (ages < 0) | (ages > OLDEST),
        Message("visit_outside_life", "a visit before birth or past any age"),
        times.column,
    )
    return VisitAges(ages, notices)


def _settle_births(
    table: Table, birth: Column, differences: Floats, people: PersonRows, sieve: Sieve
) -> list[Message]:
    sieve.drop_impossible(
        people.of_people_with(differences > _SAME_BIRTH),
        Message("two_births", "conflicting dates of birth, over a year apart, for one person"),
        birth,
    )
    rows = np.flatnonzero(sieve.usable & (differences > 0))
    if not len(rows):
        return []
    notice = Message(
        "conflicting_births",
        "{column} conflicts with the person's first visit in {n:row|rows} {rows}. The first "
        "visit's is used.",
        column=birth.name,
        n=len(rows),
        rows=table.source_rows[rows[:LISTED_ROWS]].tolist(),
    )
    return [notice]

"""The columns that tell when or where people were examined."""

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.correlation import correlation
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.choices import label_of
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind

MOST_SITES = 30  # each costs a whole training
_EARLIEST_YEAR = 1940  # before the first cohort studies
_LATEST_YEAR = 2100
_MOST_SITE_TEXTS = 10 * MOST_SITES  # allows for spellings, and spares reading a measurement
_LEAST_DATED = 0.5  # of those with the onset, and of those without: everyone had an exam
# An end comes up to a year later for each year of follow-up. A far gentler slope may come from a
# change in how long people were recalled.
_LEAST_SLOPE = 0.25
_DAYS_A_YEAR = 365.25
_STANDARD_ERRORS = 3  # beyond chance
_TIME_MEANINGS = (Meaning.NONE, Meaning.DATE, Meaning.VISIT_TIME)
_SITE_MEANINGS = (Meaning.NONE, Meaning.IDENTIFIER)
# Any other role is the person or a part of the outcome, by which no test may be chosen.
_TIME_ROLES = (None, "exam_date", "visit_date")


def time_columns(cohort: Cohort) -> list[str]:
    """Those of dates or calendar years, other than of birth or of the outcome."""
    return [
        column.name
        for column in cohort.table.columns
        if column.setup.meaning in _TIME_MEANINGS
        and cohort.roles.role_of(column.name) in _TIME_ROLES
        and (column.kind == Kind.DATE or _holds_years(column))
    ]


def site_columns(cohort: Cohort) -> list[str]:
    """Those with a few names or codes, and no other meaning. Names, the likelier, come first."""
    patient_column = cohort.visits.patient_column if cohort.visits else None
    columns = sorted(cohort.table.columns, key=lambda column: column.kind == Kind.NUMBER)
    return [
        column.name
        for column in columns
        if column.setup.meaning in _SITE_MEANINGS
        and cohort.roles.role_of(column.name) is None
        and column.name != patient_column
        and _holds_few_codes(column)
        and not _holds_years(column)
    ]


def require_exam_times(cohort: Cohort, column: Column) -> None:
    """Dividing people by the date of their onset or last visit would choose them by outcome."""
    if cohort.roles.role_of(column.name) or not cohort.people.horizons:
        return
    times = calendar_values(column)[cohort.people.rows]
    if column.kind == Kind.DATE:
        times = times / _DAYS_A_YEAR
    outcome = cohort.people.outcome
    is_dated = ~np.isnan(times)
    healthy = ~outcome.seen
    least_dated = min(is_dated[healthy].mean(), is_dated[outcome.seen].mean())
    known = healthy & is_dated
    if least_dated < _LEAST_DATED or _rises_with(times[known], outcome.wait[known]):
        raise Refusal(
            "not_exam_times",
            "{name} does not look like the time of the exam: it is mostly empty, or it tells when "
            "follow-up ended. Choose the date or year at which follow-up began.",
            name=column.name,
        )


def _rises_with(times: Floats, waits: Floats) -> bool:
    """Both are in years. Those who were examined later are followed less long, if anything."""
    together = correlation(times, waits)
    if together <= _STANDARD_ERRORS / len(times) ** 0.5:
        return False
    return bool(together * times.std() / waits.std() > _LEAST_SLOPE)


def calendar_values(column: Column) -> Floats:
    """Each row's day number or year, from one of the `time_columns`."""
    if column.kind == Kind.DATE:
        return column.values
    return _numbers(column)[column.cells.codes]


def site_name(column: Column, row: int) -> str:
    value = column.reading.values[column.cells.codes[row]]
    if column.kind == Kind.CATEGORY:
        return column.levels[int(value)]
    if column.kind == Kind.NUMBER:
        return label_of(column.setup, float(value))
    return column.cells[row].strip()


def _numbers(column: Column) -> Floats:
    """For each distinct text. A category's levels may be numbers too."""
    values = column.reading.values
    if column.kind == Kind.NUMBER:
        return values
    numbers = np.full(len(values), np.nan)
    if column.kind == Kind.CATEGORY and all(level.isdecimal() for level in column.levels):
        is_known = ~np.isnan(values)
        numbers[is_known] = np.array(column.levels, float)[values[is_known].astype(np.int64)]
    return numbers


def _holds_years(column: Column) -> bool:
    if column.kind not in (Kind.NUMBER, Kind.CATEGORY):
        return False
    numbers = _numbers(column)
    known = numbers[~np.isnan(numbers)]
    return bool(len(known) and known.min() >= _EARLIEST_YEAR and known.max() <= _LATEST_YEAR)


def _holds_few_codes(column: Column) -> bool:
    if column.kind == Kind.DATE or len(column.cells.texts) > _MOST_SITE_TEXTS:
        return False
    values = column.reading.values
    codes = np.unique(values[~np.isnan(values)])
    return 1 < len(codes) <= MOST_SITES and not np.any(codes % 1)

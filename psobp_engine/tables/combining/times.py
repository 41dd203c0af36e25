"""Find what dates each table's visits, and bring all the tables to one way of dating them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining import headers
from psobp_engine.tables.combining.rows import with_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.vocabulary import time_unit_in

YEAR = r"(?:19|20)[0-9]{2}"
_LONE_YEAR = re.compile(rf"(?<![0-9]){YEAR}(?![0-9])")
_SPAN_OF_YEARS = re.compile(rf"{YEAR}年? ?(?:[-_–~至到]|to) ?{YEAR}")
_MID_YEAR = "-07-01"  # never more than half a year from the true day
_MOST_BLANK_TIMES = 0.5  # as a share. With more, unexplained dates are of some occasional event
_TIME_MEANINGS = (Meaning.DATE, Meaning.VISIT_TIME)
_YEAR_SETUP = ColumnSetup(name="year", kind=Kind.NUMBER, meaning=Meaning.VISIT_TIME)


@dataclass(frozen=True)
class Batch:
    """Rows of visits from one file or wave, with the person first, and all that could date them."""

    table: Table
    time: Column | None
    age: Column | None
    year: int | None  # from the name of the wave or of the file
    is_examination: bool = True  # and not only a diagnosis or a prescription

    @staticmethod
    def of(table: Table, year: int | None) -> Batch:
        time = time_column(table.columns)
        age = age_column(table.columns)
        if time and headers.is_headed(time, headers.OTHER_DATE) and (age or year):
            time = None  # a date of registration dates a visit only if nothing else does
        return Batch(table, time, age, year)


def year_in(name: str) -> int | None:
    """The year in the name of a file or sheet. A sheet's comes last, and a span names none."""
    years = _LONE_YEAR.findall(_SPAN_OF_YEARS.sub("", name))
    return int(years[-1]) if years else None


def time_column(columns: Sequence[Column]) -> Column | None:
    """The column likeliest to say when each visit was, other than an age."""
    candidates = [column for column in columns if _could_be_time(column)]
    return min(candidates, key=_doubts, default=None)


def age_column(columns: Sequence[Column]) -> Column | None:
    ages = [column for column in columns if column.setup.meaning is Meaning.AGE]
    return next((age for age in ages if not age.cells.blank().all()), None)


def _could_be_time(column: Column) -> bool:
    if column.kind == Kind.DATE:
        if column.setup.meaning is Meaning.NONE:
            return bool(column.cells.blank().mean() < _MOST_BLANK_TIMES)
        return column.setup.meaning is not Meaning.BIRTH
    if column.setup.meaning is Meaning.DATE and not headers.is_headed(column, headers.VISIT_DATE):
        return False  # such as 睡眠时间
    return column.setup.meaning in _TIME_MEANINGS and not column.cells.blank().all()


def _doubts(column: Column) -> list[bool]:
    """The reasons against a column, the weightiest first."""
    return [
        headers.is_headed(column, headers.OTHER_DATE),
        column.setup.meaning not in _TIME_MEANINGS,
        column.kind != Kind.DATE,
        not headers.is_headed(column, headers.VISIT_DATE),
    ]


def dated_alike(batches: Sequence[Batch]) -> list[Batch]:
    """The batches, each with a `time` of the same sort. Refuses those that cannot have one."""
    for batch in batches:
        if not (batch.time or batch.age or batch.year):
            raise _undated(batch.table)
    if all(batch.time and batch.time.kind == Kind.DATE for batch in batches):
        return list(batches)
    if all(batch.time and _is_year(batch.time) for batch in batches):
        return list(batches)
    if all(batch.time and not _is_on_calendar(batch.time) for batch in batches):
        return _with_units_of_time(batches)
    if all(batch.age for batch in batches):
        return [replace(batch, time=batch.age) for batch in batches]
    on_calendar = [_on_calendar(batch, batches) for batch in batches]
    if any(batch.time and batch.time.kind == Kind.DATE for batch in on_calendar):
        return [_with_dates(batch, on_calendar) for batch in on_calendar]
    return on_calendar


def _undated(table: Table) -> Refusal:
    return Refusal(
        "undated_visits",
        "Nothing says when the visits in {table} took place. Add a column with the date, the "
        "year or the age, or put the year in the file's name.",
        table=table.name,
    )


def _is_year(column: Column) -> bool:
    if column.kind != Kind.NUMBER or time_unit_in(column.name) in ("days", "weeks"):
        return False
    values = column.reading.values
    known = np.unique(values[~np.isnan(values)])
    return len(known) > 0 and bool(_LONE_YEAR.fullmatch(f"{np.median(known):.0f}"))


def _is_on_calendar(column: Column) -> bool:
    return column.kind == Kind.DATE or _is_year(column)


def _with_units_of_time(batches: Sequence[Batch]) -> list[Batch]:
    """Where one file counts days and another months, say so in their set-ups."""
    units = {time_unit_in(batch.time.name) for batch in batches if batch.time}
    if len(units) == 1:
        return list(batches)
    stated = []
    for batch in batches:
        assert batch.time
        setup = batch.time.setup
        setup = setup.but(unit=setup.unit or time_unit_in(setup.name))
        stated.append(_with_time(batch, Column(setup, batch.time.cells)))
    return stated


def _on_calendar(batch: Batch, batches: Sequence[Batch]) -> Batch:
    if batch.time and _is_on_calendar(batch.time):
        return batch
    if batch.year is None:
        raise Refusal(
            "dated_differently",
            "{tables} cannot be combined, because their visits are dated in different ways. "
            "{table} has neither dates nor years.",
            tables=list(dict.fromkeys(each.table.name for each in batches)),
            table=batch.table.name,
        )
    year = Column(_YEAR_SETUP, Cells.repeated(str(batch.year), len(batch.table)))
    person, *others = batch.table.columns
    return replace(batch, table=replace(batch.table, columns=(person, year, *others)), time=year)


def _with_dates(batch: Batch, batches: Sequence[Batch]) -> Batch:
    """Years become dates, under the name that the other batches' dates have."""
    assert batch.time
    if batch.time.kind == Kind.DATE:
        return batch
    name = next(each.time.name for each in batches if each.time and each.time.kind == Kind.DATE)
    years = batch.time.reading.values
    known = ~np.isnan(years)
    texts = batch.time.cells.texts.copy()
    texts[known] = [f"{int(year)}{_MID_YEAR}" for year in years[known]]
    setup = ColumnSetup(name=name, kind=Kind.DATE, meaning=Meaning.DATE)
    batch = _with_time(batch, Column(setup, batch.time.cells.with_texts(texts)))
    note = Message(
        "dated_mid_year",
        "{table} gives only the year of some visits, so they are dated 1 July.",
        table=batch.table.name,
    )
    return replace(batch, table=replace(batch.table, notes=(*batch.table.notes, note)))


def _with_time(batch: Batch, time: Column) -> Batch:
    assert batch.time
    return replace(batch, table=with_column(batch.table, batch.time, time), time=time)


def with_one_time(table: Table, time_name: str) -> Table:
    """Give this column the meaning of a visit's time, and take that from any other."""
    columns = []
    for column in table.columns:
        meaning = column.setup.meaning
        if column.name != time_name:
            meaning = Meaning.NONE if meaning in _TIME_MEANINGS else meaning
        elif column.kind == Kind.DATE:
            meaning = Meaning.DATE
        elif meaning is not Meaning.AGE:
            meaning = Meaning.VISIT_TIME
        if meaning is not column.setup.meaning:
            column = Column(column.setup.but(meaning=meaning), column.cells)
        columns.append(column)
    return replace(table, columns=tuple(columns))

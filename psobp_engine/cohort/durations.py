"""A length of follow-up, in whatever unit it is written."""

import numpy as np

from psobp_engine.cohort.ages import OLDEST
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.spans import Span, read_span
from psobp_engine.tables.values.units import factor
from psobp_engine.tables.values.vocabulary import time_unit_in

TIME_UNITS = {  # shortest first
    "days": Message("days", "Days"),
    "weeks": Message("weeks", "Weeks"),
    "months": Message("months", "Months"),
    "years": Message("years", "Years"),
}

_NEARLY_ALL = 0.98  # the rest may be slips
_FASTEST_RATE = 0.5  # onsets a person-year. No cohort of healthy people falls ill faster


def as_duration(column: Column) -> Column:
    """The column as numbers in a unit of time. Its unit is empty if nothing states one."""
    if column.kind == Kind.DATE:
        raise Refusal(
            "date_for_time",
            "{column} holds dates, not lengths of time. In the Data step, make it the onset age "
            "and choose the exam date; or give psobp --onset-age and --exam-date.",
            column=column.name,
        )
    with_units = _cells_with_units(column.cells)
    if with_units:
        return _from_cells_with_units(column, with_units)
    return _in_unit(column.setup, column.cells, stated_unit(column.setup))


def holds_durations(column: Column) -> bool:
    if column.kind in (Kind.NUMBER, Kind.DATE):
        return column.kind == Kind.NUMBER
    return bool(_cells_with_units(column.cells))


def stated_unit(setup: ColumnSetup) -> str:
    """The unit of time that a column's set-up or header gives its bare numbers, if any."""
    for unit in (setup.spelling.bare_unit, setup.unit):
        if unit and unit in TIME_UNITS:
            return unit
    return time_unit_in(setup.name) or time_unit_in(setup.label)


def unit_of(duration: Column, exam_ages: Floats, onsets: int) -> str:
    """The stated unit; or years, if no shorter unit could be believed. Otherwise a question."""
    if duration.setup.unit:
        return duration.setup.unit
    end_ages = exam_ages + duration.values
    end_ages = end_ages[~np.isnan(end_ages)]
    could_be_years = np.sum(end_ages <= OLDEST) >= _NEARLY_ALL * len(end_ages)
    could_be_months = onsets <= _FASTEST_RATE * np.nansum(in_years(duration.values, "months"))
    if could_be_years and not could_be_months:
        return "years"
    raise unknown_unit(duration.name)


def unit_question(name: str) -> Message:
    return Message(
        "time_unit_question", "Is {column} in days, weeks, months or years?", column=name
    )


def in_years(values: Floats, unit: str) -> Floats:
    return values * (factor(unit, "years") or np.nan)


def rounding_step(values: Floats, unit: str) -> float:
    """The unit in years, if the values are whole ones. A day is as good as exact, and gives 0."""
    if unit == "days" or np.any(values % 1 > 0):
        return 0.0
    return factor(unit, "years") or 0.0


def unknown_unit(name: str) -> Refusal:
    return Refusal(
        "which_time_unit",
        "{question} Answer in the Data step, or give psobp the option --unit {column}=UNIT.",
        question=unit_question(name),
        column=name,
    )


def _in_unit(setup: ColumnSetup, cells: Cells, unit: str) -> Column:
    """Bare numbers are taken to be in `unit`, and the others are converted to it."""
    spelling = setup.spelling
    if setup.kind != Kind.NUMBER:
        spelling = infer_column(setup.name, cells, Kind.NUMBER).setup.spelling
    if setup.unit not in ("", unit):
        setup = setup.but(low=None, high=None)
    setup = setup.but(kind=Kind.NUMBER, unit=unit, spelling=spelling.but(bare_unit=""))
    duration = Column(setup, cells)
    require_settled([duration])
    return duration


def _cells_with_units(cells: Cells) -> dict[int, Span]:
    """The texts that name their own unit, by their codes."""
    without_marks = np.strings.replace(np.strings.replace(cells.texts, ".", ""), ",", "")
    is_used = np.bincount(cells.codes, minlength=len(cells.texts)) > 0
    codes = np.flatnonzero(is_used & ~np.strings.isdecimal(without_marks)).tolist()
    respelt = {code: read_span(fold(str(cells.texts[code]))) for code in codes}
    return {code: each for code, each in respelt.items() if each}


def _from_cells_with_units(column: Column, with_units: dict[int, Span]) -> Column:
    """People mark the exception, so the cells' units say nothing of the bare numbers beside."""
    texts = column.cells.texts.tolist()
    for code, respelt in with_units.items():
        texts[code] = respelt.text
    cells = Cells.coded(texts, column.cells.codes)
    bare_unit = stated_unit(column.setup.but(unit=""))
    if bare_unit:
        return _in_unit(column.setup, cells, bare_unit)
    named = {respelt.unit for respelt in with_units.values()}
    shortest = next(unit for unit in TIME_UNITS if unit in named)
    duration = _in_unit(column.setup, cells, shortest)
    is_bare = ~np.isin(column.cells.codes, list(with_units))
    if np.any(duration.values[is_bare] > 0):
        raise unknown_unit(column.name)
    return duration

"""A length of follow-up: reading it in years, and telling it from an age."""

import numpy as np

from psobp_engine.cohort.ages import OLDEST
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.values.units import factor
from psobp_engine.tables.values.vocabulary import time_unit_in

TIME_UNITS = {
    "days": Message("days", "Days"),
    "weeks": Message("weeks", "Weeks"),
    "months": Message("months", "Months"),
    "years": Message("years", "Years"),
}

_NEARLY_ALL = 0.98  # the rest may be slips
_FASTEST_RATE = 0.5  # onsets a person-year. No cohort of healthy people falls ill faster
_MOSTLY = 0.5
# Among ages at onset, so many under ten would be a study of children, and its header would say so.
_CHILDHOOD = 10
_MOST_IN_CHILDHOOD = 0.2
_AGES = (Meaning.AGE, Meaning.ONSET_AGE, Meaning.LAST_AGE)


def as_numbers(column: Column) -> Column:
    if column.kind != Kind.NUMBER:
        column = infer_column(column.name, column.cells, Kind.NUMBER)
    require_settled([column])
    return column


def stated_unit(column: Column) -> str:
    """The unit of time that the column's set-up, cells or header give, if any."""
    setup = column.setup
    if setup.unit in TIME_UNITS:
        return setup.unit
    return time_unit_in(setup.name) or time_unit_in(setup.label)


def unit_of(column: Column, exam_ages: Floats, onsets: int) -> str:
    """The stated unit; or years, if no shorter unit could be believed. Otherwise a question."""
    unit = stated_unit(column)
    if unit:
        return unit
    end_ages = exam_ages + column.values
    end_ages = end_ages[~np.isnan(end_ages)]
    could_be_years = np.sum(end_ages <= OLDEST) >= _NEARLY_ALL * len(end_ages)
    could_be_months = onsets <= _FASTEST_RATE * np.nansum(in_years(column.values, "months"))
    if could_be_years and not could_be_months:
        return "years"
    raise Refusal(
        "which_time_unit",
        "{question} Answer in the Data step, or give psobp the option --unit {column}=UNIT.",
        question=unit_question(column.name),
        column=column.name,
    )


def unit_question(name: str) -> Message:
    return Message(
        "time_unit_question", "Is {column} in days, weeks, months or years?", column=name
    )


def in_years(values: Floats, unit: str) -> Floats:
    return values * (factor(unit, "years") or np.nan)


def refuse_duration_as_age(column: Column, earlier_ages: Floats | None) -> None:
    """`earlier_ages` are ages that the column's, if they are ages, cannot mostly be under."""
    if is_a_duration(column, earlier_ages):
        raise Refusal(
            "duration_for_age",
            "{column} holds lengths of time, not ages. In the Data step, make it the length of "
            "follow-up; or give it to psobp with --time.",
            column=column.name,
        )


def is_a_duration(column: Column, earlier_ages: Floats | None) -> bool:
    if column.kind != Kind.NUMBER:
        return False
    is_called_an_age = column.setup.meaning in _AGES
    if column.setup.meaning is Meaning.FOLLOW_UP:
        return True
    if not is_called_an_age and stated_unit(column) not in ("", "years"):
        return True
    values = column.values
    known = values[~np.isnan(values)]
    if earlier_ages is not None and column.setup.unit in ("", "years"):
        # An age cannot fall, and a wait is seldom over half of the age at which it began.
        under_half = np.sum(values < earlier_ages / 2)
        if under_half > _MOSTLY * np.sum(~np.isnan(values + earlier_ages)):
            return True
    if is_called_an_age or not len(known):
        return False
    in_childhood = np.mean((known >= 0) & (known < _CHILDHOOD)) > _MOST_IN_CHILDHOOD
    past_any_age = np.mean(known > OLDEST) > _MOSTLY and np.ptp(known) > OLDEST
    return bool(in_childhood or past_any_age)

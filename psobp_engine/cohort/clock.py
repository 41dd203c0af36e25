"""A follow-up's ages, from columns of ages, of dates, or of time since the exam."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.ages import OLDEST, read_ages
from psobp_engine.cohort.durations import in_years, rounding_step
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import derive
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Derivation, Kind
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import Table


class Ages(NamedTuple):
    column: Column  # that they were read from, whose faults say why one is missing
    values: Floats
    step: float  # the years to which they are rounded, or 0. One step can hold exam and onset both

    @staticmethod
    def of(column: Column) -> Ages:
        ages = read_ages(column)
        values = ages.values
        return Ages(ages, values, rounding_step(values, "years"))


@dataclass(frozen=True)
class Clock:
    """Later ages are the exam age plus the exact time since, wherever the table gives that time."""

    table: Table
    exam: Ages
    exam_dates: Column | None

    @staticmethod
    def of(table: Table, exam_age: str, exam_date: str | None) -> Clock:
        exam = table[exam_age]
        dates = _dates(table[exam_date]) if exam_date else _date_behind(table, exam)
        return Clock(table, Ages.of(exam), dates)

    def ages(self, column: Column) -> Ages:
        dates = column if column.kind == Kind.DATE else _date_behind(self.table, column)
        if dates and self.exam_dates:
            days = _dates(dates).values - self.exam_dates.values
            return self._later(dates, in_years(days, "days"), step=0.0)
        if column.kind == Kind.DATE:
            raise Refusal(
                "no_exam_date",
                "{column} holds dates, so the date of the exam is needed too. Choose it in the "
                "Data step, or give it to psobp with --exam-date.",
                column=column.name,
            )
        return Ages.of(column)

    def after(self, duration: Column, unit: str) -> Ages:
        derived = duration.setup.derived
        sources = derived.sources if derived and derived.formula == "age" else ()
        if sources and all(map(self.table.find, sources)):  # whole years, from exact dates
            earlier, later = (_dates(self.table[name]) for name in sources)
            return self._later(duration, in_years(later.values - earlier.values, "days"), step=0.0)
        lengths = duration.values
        return self._later(duration, in_years(lengths, unit), rounding_step(lengths, unit))

    def _later(self, column: Column, years: Floats, step: float) -> Ages:
        ages = self.exam.values + years
        return Ages(column, np.where(ages > OLDEST, np.inf, ages), step)


def with_exam_age(table: Table, roles: Roles) -> tuple[Table, Roles]:
    """Where only the exam's date is named, find its age among the columns or from a birth date."""
    if roles.exam_age and table[roles.exam_age].kind == Kind.DATE:
        roles = roles.but(exam_age=None, exam_date=roles.exam_age)
    if roles.exam_age or not (roles.time or roles.exam_date or roles.last_healthy):
        return table, roles
    age = _first(table, Meaning.EXAM_AGE, Kind.NUMBER) or _first(table, Meaning.AGE, Kind.NUMBER)
    if age and not roles.role_of(age.name):
        return table, roles.but(exam_age=age.name)
    birth = _first(table, Meaning.BIRTH, Kind.DATE)
    if not (birth and roles.exam_date):
        raise Refusal(
            "no_exam_age_column",
            "A follow-up needs the age at the exam, or the dates of birth and of the exam. Choose "
            "them in the Data step, or give psobp the option --exam-age.",
        )
    name = distinct_names([*table.names, "age_at_exam"])[-1]
    derived = derive(table, name, Derivation(formula="age", sources=(birth.name, roles.exam_date)))
    return replace(table, columns=(*table.columns, derived)), roles.but(exam_age=name)


def _first(table: Table, meaning: Meaning, kind: Kind) -> Column | None:
    fitting = (each for each in table.columns if each.setup.meaning is meaning)
    return next((each for each in fitting if each.kind == kind), None)


def _date_behind(table: Table, column: Column) -> Column | None:
    """An age derived from dates is in whole years, but the date that it stands for is exact."""
    derived = column.setup.derived
    if derived is None or derived.formula != "age":
        return None
    _, later = derived.sources
    return table.find(later)


def _dates(column: Column) -> Column:
    if column.kind != Kind.DATE:
        raise Refusal("not_dates", "{column} does not hold dates.", column=column.name)
    require_settled([column])
    return column

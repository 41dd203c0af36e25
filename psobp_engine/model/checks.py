"""Find the patients whom a model cannot answer, and the reason for each."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.extremes import CROWD
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.model import Model
from psobp_engine.model.patients import Notes, Patients, Pressures
from psobp_engine.model.pressure_columns import PressureColumn
from psobp_engine.model.pressures import own_pressures, with_readings
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.approximations import at_limit
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.problems import describe_cell
from psobp_engine.tables.setup import Fault

AGE_TITLE = Message("current_age_field", "Current age")
_QUOTED_LETTERS = 40
_MOST_OF_A_RARE_LEVEL = 0.2  # as a share of a table


def check_patients(model: Model, columns: Mapping[str, Column], age: Column | None) -> Patients:
    """`columns` has one for each attribute. `age` holds the current ages, if any are given."""
    entered = np.column_stack([columns[name].values for name in model.names])
    for attribute in model.history:
        if attribute.meaning is Meaning.EARLIER_VISITS:  # more than it learnt from tell no more
            counts = entered[:, model.names.index(attribute.name)]
            np.minimum(counts, np.ceil(attribute.usual[1]) or 1, out=counts)
    reasons = Notes()
    assumed = Notes()
    if age and model.exam_age:
        needed = Message("no_age", "The current age is needed", field=age.name)
        reasons.add(age.faults == Fault.MISSING, needed)
    gaps = []
    for attribute in model.measurements:
        column = columns[attribute.name]
        values = entered[:, model.names.index(attribute.name)]
        if attribute.pooled_level is not None:
            _pool_rare_levels(attribute, column, values, assumed)
        answerable = _Answerable(
            column,
            values,
            attribute.title,
            attribute.accepted,
            levels=attribute.setup.levels,
            choices=attribute.choices,
        )
        answerable.check(reasons)
        gaps.append(column.faults == Fault.MISSING)
        assumed.add(gaps[-1], _assumption(attribute))
        if not attribute.setup.levels:
            assumed.add(at_limit(column), _counted_at_limit(attribute))
    if age:
        ages = (model.population.youngest, model.population.oldest)
        _Answerable(age, age.values, AGE_TITLE, ages, named=age_span(model)).check(reasons)
    if gaps:
        reasons.add(np.all(gaps, axis=0), Message("all_missing", "Every attribute is missing"))
    own = own_pressures(model)
    _check_order(own, columns, reasons)
    refused = np.zeros(len(entered), bool)
    refused[list(reasons.by_row)] = True
    return Patients(
        values=np.where(refused[:, None], np.nan, entered),
        entered=entered,
        current_age=np.where(refused, np.nan, age.values if age else np.nan),
        refused=refused,
        reasons=reasons,
        assumed=assumed,
        pressures=with_readings(Pressures.unknown(len(entered)), own, columns),
    )


def age_span(model: Model) -> tuple[int, int]:
    """The youngest and the oldest age in whole years that the model accepts."""
    return math.ceil(model.population.youngest), math.floor(model.population.oldest)


@dataclass(frozen=True)
class _Answerable:
    """One column, and the values of it that the model answers for."""

    column: Column
    values: Floats
    title: Message | str
    accepted: tuple[float, float]
    levels: tuple[str, ...] = ()
    choices: tuple[float, ...] = ()
    named: tuple[int, int] | None = None  # the range as people say it, if not `accepted`

    def check(self, reasons: Notes) -> None:
        values = self.values
        faults = self.column.faults
        texts = self.column.cells.codes.astype(np.int64)
        low, high = self.accepted
        outside = (values < low) | (values > high) | (faults == Fault.IMPLAUSIBLE)
        if self.choices:
            outside |= ~np.isnan(values) & ~np.isin(values, self.choices)
        reasons.add_by_cause(outside, texts, self._outside)
        unreadable = np.isin(faults, (Fault.UNREADABLE, Fault.AMBIGUOUS))
        reasons.add_by_cause(unreadable, texts, self._unreadable)

    def _outside(self, row: int) -> Message:
        text = self.column.cells[row][:_QUOTED_LETTERS]
        if self.levels:
            message = Message(
                "unknown_level",
                "{column}: “{text}” is a level that the model has not seen. It knows {levels}",
                text=text,
                levels=self.levels,
            )
        elif self.choices:
            message = Message(
                "not_a_choice",
                "{column}: {text} is not one of {choices}",
                text=text,
                choices=[as_text(value) for value in self.choices],
            )
        else:
            low, high = self.named or self.accepted
            message = Message(
                "outside",
                "{column}: {text} is outside the data that the model learnt from ({low:.4g} to "
                "{high:.4g})",
                text=text,
                low=low,
                high=high,
            )
        return self._blamed(message)

    def _unreadable(self, row: int) -> Message:
        return self._blamed(describe_cell(self.column, row))

    def _blamed(self, message: Message) -> Message:
        """The message under the title that a clinician reads, with the field to mark."""
        values = message.values | {"field": self.column.name, "column": self.title}
        return Message(message.code, message.template, **values)


def _pool_rare_levels(attribute: Attribute, column: Column, values: Floats, assumed: Notes) -> None:
    """Give `values` the pooled level where the model has no name for theirs.

    It cannot tell a rare level from a slip, so it says what it did. A level that fills much of a
    table is neither: that table is coded otherwise, and its rows stay unanswered.
    """
    levels = attribute.setup.levels
    positions = np.nan_to_num(values).astype(np.int64)
    rows = np.bincount(positions)[positions]
    is_common = (rows >= CROWD) & (rows > _MOST_OF_A_RARE_LEVEL * len(values))
    is_rare = (positions >= len(levels)) & ~is_common
    values[is_rare] = attribute.pooled_level

    def note(row: int) -> Message:
        return Message(
            "rare_level",
            "{column}: the model knows too few people with “{text}”; assumed {value}",
            column=attribute.title,
            text=column.cells[row][:_QUOTED_LETTERS],
            value=levels[int(values[row])],
        )

    assumed.add_by_cause(is_rare, positions, note)


def _check_order(own: list[PressureColumn], columns: Mapping[str, Column], reasons: Notes) -> None:
    last_of_half = {each.half: each for each in own if each.is_present}
    systolic = last_of_half.get(Meaning.SYSTOLIC)
    diastolic = last_of_half.get(Meaning.DIASTOLIC)
    if systolic and diastolic:
        top = columns[systolic.name].values * systolic.to_mmhg
        bottom = columns[diastolic.name].values * diastolic.to_mmhg
        question = Message(
            "swapped",
            "The systolic pressure is not above the diastolic. Are they swapped?",
            field=systolic.name,
        )
        reasons.add(top <= bottom, question)


def _counted_at_limit(attribute: Attribute) -> Message:
    return Message(
        "counted_at_limit",
        "{column} is given as a limit; assumed the number that it names",
        column=attribute.title,
    )


def _assumption(attribute: Attribute) -> Message:
    return Message(
        "assumed",
        "{column} is missing; assumed {value}",
        column=attribute.title,
        value=attribute.typical_text,
    )

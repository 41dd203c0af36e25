"""Numbers with a few whole values, such as sex coded 1 and 2. They are chosen, not measured."""

import re

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import HISTORY, Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.numbers import typed_number

_MOST_CHOICES = 7  # as on the longest usual rating scale
_FIRST_VALUES = 200  # a measurement shows itself within so many
# These are measured, however coarsely one table has recorded them.
_MEASURED = (
    Meaning.AGE,
    Meaning.EXAM_AGE,
    Meaning.SYSTOLIC,
    Meaning.DIASTOLIC,
    Meaning.WEIGHT,
    Meaning.HEIGHT,
    Meaning.CIGARETTES,
    *HISTORY,
)
_LARGEST_CODE = 10  # under those meanings, smaller values are grades
_LABELLED_VALUE = re.compile(r"(?:^|[,，;；])\s*(-?[0-9.]+)\s*[=＝]")


def few_whole_values(setup: ColumnSetup, values: Floats) -> tuple[float, ...]:
    """The distinct values, if they are so few and whole. Otherwise none."""
    if setup.kind != Kind.NUMBER or setup.meaning in HISTORY:
        return ()
    distinct = _distinct(values[:_FIRST_VALUES])
    if len(distinct) <= _MOST_CHOICES:
        distinct = _distinct(values)
    if not 1 < len(distinct) <= _MOST_CHOICES or np.any(distinct % 1):
        return ()
    if setup.meaning in _MEASURED and distinct[-1] > _LARGEST_CODE:
        return ()
    return tuple(distinct.tolist())


def _distinct(values: Floats) -> Floats:
    return np.unique(values[~np.isnan(values)])


def label_of(setup: ColumnSetup, value: float) -> str:
    """Its label, or else the number."""
    return dict(setup.value_labels).get(value) or as_text(value)


def named_values(column: Column) -> dict[str, float]:
    """A category's levels, or a number's few whole values, each under the name to show."""
    if column.kind == Kind.CATEGORY:
        return {level: float(at) for at, level in enumerate(column.levels)}
    if column.kind != Kind.NUMBER:
        return {}
    values = few_whole_values(column.setup, column.reading.values)
    return {label_of(column.setup, value): value for value in values}


def typed_value_labels(text: str) -> tuple[tuple[float, str], ...]:
    """From text such as "1 = male, 2 = female"."""
    before, *parts = _LABELLED_VALUE.split(text)
    values = [typed_number(part) for part in parts[::2]]
    labels = [part.strip(" ,，;；") for part in parts[1::2]]
    are_distinct = len(set(values)) == len(set(labels)) == len(labels)
    if before.strip() or not all(labels) or not are_distinct:
        raise Refusal(
            "bad_value_labels",
            "Give each value its own label, as in “1 = male, 2 = female”, not “{text}”.",
            text=text,
        )
    return tuple(sorted(zip(values, labels, strict=True)))


def value_labels_as_text(setup: ColumnSetup) -> str:
    return ", ".join(f"{as_text(value)} = {label}" for value, label in setup.value_labels)

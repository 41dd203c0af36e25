"""Ask about a table's columns whose numbers sit far from those that a model learnt from."""

import math
from collections.abc import Mapping

import numpy as np

from psobp_engine.model.attribute import Attribute
from psobp_engine.model.body_size import WEIGHT, is_bmi, size_columns
from psobp_engine.model.matching import matched_columns, read_for
from psobp_engine.model.model import Model
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.problems import OfferedAnswer, Question
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.units import AS_WRITTEN

# Where no other unit explains a gap, it must be more than a sicker group of people would show.
_FAR_RATIO = 1.8
_FEWEST_FOR_A_GAP = 5  # rows; fewer may simply be unusual people
_LONGEST_REACH = 1.5  # as a ratio to the typical value, within which a converted median fits


def scale_doubts(
    model: Model, table: Table, mapping: Mapping[str, str] | None = None
) -> list[Question]:
    """A question for each such column. Its answers are spellings for the table's column.

    The likeliest unit comes first, and "as written" last. A column that has either is not asked
    about again.
    """
    columns = matched_columns(model, table, mapping)
    pairs = [(each, columns[each.name]) for each in model.measurements if each.name in columns]
    lacks_bmi = any(is_bmi(each) and each.name not in columns for each in model.measurements)
    if lacks_bmi and (sizes := size_columns(table)):
        pairs.append((WEIGHT, sizes.weight))
    questions: dict[str, Question] = {}
    for attribute, column in pairs:
        if question := _doubt(attribute, column):
            questions.setdefault(column.name, question)
    return list(questions.values())


def _doubt(attribute: Attribute, column: Column) -> Question | None:
    spelling = column.setup.spelling
    is_mixed = spelling.mix is not None and spelling.mix.is_confirmed is not False
    if attribute.options or attribute.typical <= 0 or spelling.bare_unit or is_mixed:
        return None
    values = _known_values(attribute, column)
    if not len(values):
        return None
    median = float(np.median(values))
    if not attribute.is_unusual(median):
        return None
    units = _better_units(attribute, column, median)
    is_far = len(values) >= _FEWEST_FOR_A_GAP and _ratio(attribute, median) > _FAR_RATIO
    if not units and not (is_far and attribute.usual[0] > 0):
        return None
    return _question(attribute, column, median, units)


def _known_values(attribute: Attribute, column: Column) -> Floats:
    """Without the plausible range, which numbers in another unit would fail."""
    values = read_for(attribute, column, attribute.setup.but(low=None, high=None)).values
    return values[~np.isnan(values)]


def _ratio(attribute: Attribute, median: float) -> float:
    """How many times larger or smaller than the typical value."""
    if median <= 0:
        return math.inf
    return max(median / attribute.typical, attribute.typical / median)


def _better_units(attribute: Attribute, column: Column, median: float) -> list[str]:
    """The units in which the column would look like the model's people, commonest first."""
    better = []
    for unit in attribute.known_units:
        spelling = column.setup.spelling.but(bare_unit=unit)
        values = _known_values(attribute, Column(column.setup.but(spelling=spelling), column.cells))
        converted = float(np.median(values)) if len(values) else median
        ratio = _ratio(attribute, converted)
        fits = ratio <= _LONGEST_REACH or not attribute.is_unusual(converted)
        if fits and ratio < _ratio(attribute, median):
            better.append(unit)
    return better


def _question(attribute: Attribute, column: Column, median: float, units: list[str]) -> Question:
    spelling = column.setup.spelling
    answers = [
        OfferedAnswer(Message("in_unit", "In {unit}", unit=unit), spelling.but(bare_unit=unit))
        for unit in units
    ]
    own_unit = column.setup.unit or attribute.unit or AS_WRITTEN
    as_written = Message("as_written", "As written")
    answers.append(OfferedAnswer(as_written, spelling.but(bare_unit=own_unit)))
    text = Message(
        "far_from_model",
        "{column} reads as about {median:.4g} {unit}, where the model's people usually have "
        "{low:.4g} to {high:.4g}. Which unit is it in?",
        column=column.name,
        median=median,
        unit=attribute.unit,
        low=attribute.usual[0],
        high=attribute.usual[1],
    )
    options = [f"--unit {column.name}={unit}" for unit in (*units, own_unit)]
    return Question(column.name, text, tuple(answers), " / ".join(options))

"""The pressures in a table of patients that are not among the model's attributes."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from psobp_engine.model.model import Model
from psobp_engine.model.patients import Patients
from psobp_engine.model.pressure_columns import (
    Candidate,
    PressureColumn,
    Spread,
    half_of,
    named_pressures,
    says_nothing,
    unnamed_pair,
)
from psobp_engine.model.pressures import own_pressures, with_readings
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import split_pressures
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.pressure_pairs import pressure_half
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.pressure_words import names_a_wave

_SPREAD_POINTS = (0.025, 0.5, 0.975)
_FEWEST_TO_RECOGNISE = 20  # rows: fewer could lie as pressures do by chance
_LEAST_CORRELATION = 0.4  # of the two pressures, which is 0.5 to 0.8 in most populations
_SIGNS_OF_A_BAND = frozenset("<≤＜")  # "<140" names a group, and is no reading of 140


def with_table_pressures(
    model: Model, patients: Patients, table: Table, mapping: Mapping[str, str] | None = None
) -> Patients:
    own = own_pressures(model)
    read_already = {(mapping or {}).get(each.name, each.name) for each in own}
    columns = {
        column.name: _as_numbers(column)
        for column in split_pressures(table).columns
        if column.name not in read_already and _may_be_pressure(column)
    }
    candidates = [each for each in map(_candidate, columns.values()) if each]
    found = named_pressures(candidates)
    if not (own or found):
        found = _confirmed(unnamed_pair(candidates), columns)
    telling = [each for each in found if _tells_of_today(each, own, found)]
    return replace(patients, pressures=with_readings(patients.pressures, telling, columns))


def _may_be_pressure(column: Column) -> bool:
    if half_of(column.setup) is not Meaning.NONE:
        return column.kind != Kind.DATE
    return column.kind == Kind.NUMBER and says_nothing(column.setup)


def _as_numbers(column: Column) -> Column:
    """Remarks among a few readings can make a column look like words."""
    if column.kind != Kind.NUMBER:
        cells = pressure_half(column, half_of(column.setup).value)
        texts = ["" if _SIGNS_OF_A_BAND & set(text) else text for text in cells.texts.tolist()]
        column = infer_column(column.name, cells.with_texts(texts), Kind.NUMBER)
    if column.setup.low is None and column.setup.high is None:
        return column
    return Column(column.setup.but(low=None, high=None), column.cells)


def _candidate(column: Column) -> Candidate | None:
    values = column.values
    known = values[values > 0]
    if not len(known):
        return None
    return Candidate(column.setup, Spread(*np.quantile(known, _SPREAD_POINTS).tolist()))


def _confirmed(pair: list[PressureColumn], columns: Mapping[str, Column]) -> list[PressureColumn]:
    """The pair, if its two columns also rise together."""
    if not pair:
        return []
    readings = np.array([each.read(columns[each.name]) for each in pair])
    complete = readings[:, ~np.isnan(readings).any(axis=0)]
    if complete.shape[1] < _FEWEST_TO_RECOGNISE:
        return []
    return pair if np.corrcoef(complete)[0, 1] >= _LEAST_CORRELATION else []


def _tells_of_today(
    column: PressureColumn, own: list[PressureColumn], found: list[PressureColumn]
) -> bool:
    """Another visit's reading counts only in a table that has nothing nearer."""
    if not column.is_present:
        return not any(each.is_present for each in (*own, *found))
    model_has_it = any(each.is_present and each.half is column.half for each in own)
    return not (model_has_it and names_a_wave(column.name))

"""Tell a table's shape, and bring it to rows of visits."""

import numpy as np

from psobp_engine.runtime.control import Control
from psobp_engine.tables.combining import headers
from psobp_engine.tables.combining.items import find_item_columns, pivot
from psobp_engine.tables.combining.pairs import with_pairs_rejoined
from psobp_engine.tables.combining.persons import person_candidates
from psobp_engine.tables.combining.records import only_records, recorded_columns
from psobp_engine.tables.combining.stacking import source_column
from psobp_engine.tables.combining.times import Batch
from psobp_engine.tables.combining.wave_names import wave_names
from psobp_engine.tables.combining.waves import Export, find_waves, split_waves
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.clinical_words import dates_a_sign

_FEWEST_PRESSURE_WAVES = 2
_OUTCOMES = (Meaning.ONSET_AGE, Meaning.FOLLOW_UP)
_ROWS_OF_A_LISTED_PERSON = 1.5  # on average, at most. A list of people repeats one only by mistake


def is_clearly_items(table: Table) -> bool:
    if find_item_columns(with_pairs_rejoined(table)) is None:
        return False
    persons = person_candidates(table)
    return bool(persons) and len(persons[0].cells.compact().texts) < len(table)


def is_clearly_waves(table: Table) -> bool:
    for column in table.columns:
        if column.setup.meaning in _OUTCOMES and column.kind != Kind.DATE:
            return False
    return sum(wave.has_systolic for wave in find_waves(table)) >= _FEWEST_PRESSURE_WAVES


def lists_people(export: Export) -> bool:
    """Whether the table says what is true of each person at any time. Its person is first."""
    table = export.table
    if _has_pressure(table) or find_item_columns(table) or find_waves(table):
        return False
    batch = Batch.of(table, export.year)
    if batch.time and dates_a_sign(batch.time.name) and not recorded_columns(table):
        return True
    describes_people = headers.has_meaning(table, Meaning.BIRTH, Meaning.SEX)
    if batch.time and not headers.is_headed(batch.time, headers.OTHER_DATE):
        is_visit_date = headers.is_headed(batch.time, headers.VISIT_DATE)
        if is_visit_date or batch.time.kind != Kind.DATE or recorded_columns(table):
            return False
        return describes_people and not _repeats_people(table)
    if (batch.time or batch.age) and _repeats_people(table):
        return False
    return describes_people or not (export.year or recorded_columns(table))


def _has_pressure(table: Table) -> bool:
    numbered = [name.meaning for names in wave_names(table) for name in names]
    return headers.has_pressure(table) or Meaning.SYSTOLIC in numbered


def _repeats_people(table: Table) -> bool:
    people = np.unique(table.columns[0].values, equal_nan=False)
    return len(table) > _ROWS_OF_A_LISTED_PERSON * len(people)


def _lists_records(table: Table) -> bool:
    """Whether this is a table of diagnoses or prescriptions."""
    return bool(recorded_columns(table)) and not _has_pressure(table)


def as_batches(export: Export, control: Control) -> list[Batch]:
    """The table's rows of visits. Its person is first."""
    table = export.table
    batch = Batch.of(table, export.year)
    if source_column(table):
        return [batch]
    if layout := find_item_columns(table):
        return [pivot(batch, layout, control)]
    if waves := find_waves(table):
        return split_waves(table, waves)
    if _lists_records(table):
        return [only_records(batch, recorded_columns(table))]
    return [batch]

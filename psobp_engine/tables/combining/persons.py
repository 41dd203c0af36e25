"""Find the column that names the person in every table, and spell each person one way."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Cells, Texts
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining import headers
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.personal import names_staff
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.table import Table


class _Trust(IntEnum):
    """How surely a column follows one person from visit to visit. The surest comes first."""

    PERSON = 0
    PLAIN = 1
    UNKNOWN = 2
    WEAK = 3


def person_candidates(table: Table) -> list[Column]:
    """The columns that could name the person, the likeliest first."""
    return sorted(filter(_could_name_person, table.columns), key=_trust)


def _could_name_person(column: Column) -> bool:
    if headers.is_headed(column, headers.NEVER_A_PERSON) or names_staff(column.name):
        return False
    if column.setup.meaning is Meaning.IDENTIFIER or headers.is_headed(column, headers.PERSON):
        return True
    return column.kind == Kind.IDENTIFIER and column.setup.meaning is Meaning.NONE


def _trust(column: Column) -> _Trust:
    if headers.is_headed(column, headers.PERSON):
        return _Trust.PERSON
    if headers.is_headed(column, headers.PLAIN_IDENTIFIER):
        return _Trust.PLAIN
    if headers.is_headed(column, headers.WEAK_IDENTIFIER):
        return _Trust.WEAK
    return _Trust.UNKNOWN


def with_person_first(tables: Sequence[Table]) -> list[Table]:
    """The tables, each with its person column first. Refuses tables that share none."""
    chosen = _person_columns(tables)
    persons = [_as_identifier(column) for column in chosen]
    if len(tables) > 1:
        persons = _with_zeros_restored(persons)
    arranged = []
    for table, old, person in zip(tables, chosen, persons, strict=True):
        others = [column for column in table.columns if column is not old]
        arranged.append(replace(table, columns=(person, *others)))
    return arranged


def _person_columns(tables: Sequence[Table]) -> list[Column]:
    candidates = [person_candidates(table) for table in tables]
    for table, columns in zip(tables, candidates, strict=True):
        if not columns:
            raise Refusal(
                "no_person_column",
                "{table} has no column that says whose each row is, so it cannot be combined. "
                "It needs one such as “patient id”.",
                table=table.name,
            )
    likeliest = [columns[0] for columns in candidates]
    namesakes = _namesakes(candidates)
    if namesakes == [likeliest]:
        return likeliest
    choices = sorted([*namesakes, likeliest], key=lambda choice: max(map(_trust, choice)))
    for choice in choices:
        if _share_people(choice):
            return choice
    if namesakes:  # two sites may have no patient in common
        return namesakes[0]
    raise Refusal(
        "no_shared_person",
        "{tables} cannot be combined: no column names the same people in all of them. "
        "Their identifiers are: {columns}.",
        tables=[table.name for table in tables],
        columns=[column.name for column in likeliest],
    )


def _namesakes(candidates: list[list[Column]]) -> list[list[Column]]:
    """For each name that all the tables have, their columns of that name."""
    by_name = [{headers.name_key(column.name): column for column in each} for each in candidates]
    shared = [name for name in by_name[0] if all(name in columns for columns in by_name)]
    return [[columns[name] for columns in by_name] for name in shared]


def _share_people(columns: list[Column]) -> bool:
    """Whether each column names someone whom another names."""
    keys = [_keys(_without_zeros(column.cells.texts)) for column in columns]
    for place, own in enumerate(keys):
        others = keys[:place] + keys[place + 1 :]
        if others and not np.isin(own, np.concatenate(others)).any():
            return False
    return True


def _as_identifier(column: Column) -> Column:
    if column.kind == Kind.IDENTIFIER and column.setup.meaning is Meaning.IDENTIFIER:
        return column
    setup = ColumnSetup(name=column.name, kind=Kind.IDENTIFIER, meaning=Meaning.IDENTIFIER)
    return Column(setup.but(label=column.setup.label), column.cells)


def _keys(texts: Texts) -> Floats:
    """A number that equal identifiers share. It is NaN for a missing or damaged one."""
    setup = ColumnSetup(name="", kind=Kind.IDENTIFIER)
    return Column(setup, Cells(texts, np.zeros(0, int))).reading.values


def _without_zeros(texts: Texts) -> Texts:
    """Identifiers as a spreadsheet leaves them: 0012, '0012 and 12.0 all give 12."""
    digits = np.strings.strip(texts, " '")
    is_float = np.strings.endswith(digits, ".0")
    digits[is_float] = np.strings.replace(digits[is_float], ".0", "")
    is_number = np.strings.isdecimal(digits)
    bare = texts.copy()
    bare[is_number] = np.strings.zfill(np.strings.lstrip(digits[is_number], "0"), 1)
    return bare


def _with_zeros_restored(persons: list[Column]) -> list[Column]:
    """Give a number its most padded spelling, unless one table tells two spellings apart."""
    cells = [person.cells.compact() for person in persons]
    texts = Cells.joined(cells).texts
    bare = _without_zeros(texts)
    if np.array_equal(bare, texts):
        return persons
    keys = _keys(bare)
    distinct, groups = np.unique(keys, return_inverse=True)
    ends = np.cumsum([len(each.texts) for each in cells])[:-1]

    padding = np.strings.find(np.strings.strip(texts, " '"), bare)
    most_padded_first = np.argsort(-padding, kind="stable")
    _, firsts = np.unique(groups[most_padded_first], return_index=True)
    spellings = most_padded_first[firsts][groups]

    told_apart = np.isnan(distinct)
    for own_groups, own_padding in zip(
        np.split(groups, ends), np.split(padding, ends), strict=True
    ):
        some_padding = np.zeros(len(distinct), int)
        some_padding[own_groups] = own_padding
        told_apart[own_groups[some_padding[own_groups] != own_padding]] = True
    respelt = np.where(told_apart[groups], texts, texts[spellings])
    return [
        Column(person.setup, Cells.coded(own_texts, own.codes))
        for person, own, own_texts in zip(persons, cells, np.split(respelt, ends), strict=True)
    ]

"""Join what is known of each person to their visits. No visit is dropped or multiplied."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.matching import match_columns
from psobp_engine.tables.combining.merging import Piece, merge
from psobp_engine.tables.combining.rows import (
    filled_from,
    first_rows,
    is_missing,
    rows_by_file,
    value_numbers,
    with_column,
)
from psobp_engine.tables.combining.stacking import Stack
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import check_limits

_LIFELONG = (Meaning.BIRTH, Meaning.SEX)


class _PersonNumbers(NamedTuple):
    """Each row's person, numbered from 0. A row without an identifier is a person of its own."""

    visits: Ints
    people: Ints
    total: int


def join_people(visits: Stack, people: Stack) -> Stack:
    """Add the people's columns. Where the visits have one already, only its gaps are filled."""
    numbers = _person_numbers(visits.table.columns[0], people.table.columns[0])
    _, *matches = match_columns([visits.table, people.table])
    check_limits(len(visits.table), len(matches) + 1)
    table = visits.table
    notes = [*table.notes, *people.table.notes, *_unmatched_notes(visits, people, numbers)]
    for match in matches:
        own = match.get(0)
        given = match.get(1)
        if given is None:
            continue
        first = first_rows(numbers.people, ~is_missing(given), numbers.total)
        notes += _conflict_notes(people, given, first[numbers.people])
        cells = given.cells.brought_from(people.files, people.table.source_rows)
        joined = filled_from(Column(given.setup, cells), first[numbers.visits])
        if own is None:
            table = replace(table, columns=(*table.columns, joined))
        elif own.setup.meaning is not Meaning.AGE:  # one age cannot be that of every visit
            merged = merge([Piece(table.name, own), Piece(people.table.name, joined)])
            rows = np.arange(len(table))
            notes += merged.notes
            notes += _disagreement_notes(visits, merged.column, people.table.name)
            rows[is_missing(own)] += len(table)
            table = with_column(table, own, merged.column.take(rows))
    left_out = table.left_out | np.isin(numbers.visits, numbers.people[people.table.left_out])
    return replace(visits, table=replace(table, left_out=left_out, notes=tuple(notes)))


def with_lifelong_facts(visits: Stack, receiving: Flags) -> Stack:
    """Where a whole file lacks birth dates or sexes, take them from each person's other rows.

    So next year's results need not come with the table of people again.
    """
    table = visits.table
    persons = value_numbers(table.columns[0])
    is_named = ~np.isnan(table.columns[0].values)
    for column in table.columns:
        if column.setup.meaning not in _LIFELONG:
            continue
        known = ~is_missing(column)
        lacking = receiving & ~np.isin(visits.parts, np.unique(visits.parts[known]))
        donors = first_rows(persons, known & is_named, int(persons.max()) + 1)[persons]
        rows = np.where(lacking & (donors >= 0), donors, np.arange(len(table)))
        table = with_column(table, column, column.take(rows))
    return replace(visits, table=table)


def _person_numbers(visits: Column, people: Column) -> _PersonNumbers:
    keys = np.concatenate([visits.values, people.values])
    distinct, numbers = np.unique(keys, return_inverse=True, equal_nan=False)
    visit_count = len(visits.cells)
    return _PersonNumbers(numbers[:visit_count], numbers[visit_count:], len(distinct))


def _unmatched_notes(visits: Stack, people: Stack, numbers: _PersonNumbers) -> list[Message]:
    notes = []
    unlisted = ~np.isin(numbers.visits, numbers.people)
    for found in rows_by_file(visits.table, visits.files, unlisted):
        in_file = (visits.files.texts == found.file)[visits.files.codes]
        note = Message(
            "not_among_people",
            "{table}: {people:,} {people:person is|people are} not in the table of people. "
            "Their visits are kept ({n:row|rows} {rows}).",
            table=found.file,
            people=len(np.unique(numbers.visits[unlisted & in_file])),
            n=found.total,
            rows=found.numbers,
        )
        notes.append(note)
    unseen = ~np.isin(numbers.people, numbers.visits)
    first = first_rows(numbers.people, unseen, numbers.total)
    is_first = first[numbers.people] == np.arange(len(unseen))
    for found in rows_by_file(people.table, people.files, is_first):
        note = Message(
            "people_without_visits",
            "{table}: {n:,} {n:person has|people have} no visit ({n:row|rows} {rows}).",
            table=found.file,
            n=found.total,
            rows=found.numbers,
        )
        notes.append(note)
    return notes


def _conflict_notes(people: Stack, column: Column, used_rows: Ints) -> list[Message]:
    values = value_numbers(column)
    conflicting = ~is_missing(column) & (values != values[used_rows])
    return [
        Message(
            "conflicting_people",
            "{table}: {n:,} {n:row gives|rows give} a person another {column} than an earlier "
            "row does. The earlier is used ({n:row|rows} {rows}).",
            table=found.file,
            column=column.name,
            n=found.total,
            rows=found.numbers,
        )
        for found in rows_by_file(people.table, people.files, conflicting)
    ]


def _disagreement_notes(visits: Stack, both: Column, people_file: str) -> list[Message]:
    """`both` holds each visit's own cell, and then each visit's cell from the people."""
    own, given = np.split(both.values, 2)
    differing = ~np.isnan(own) & ~np.isnan(given) & (own != given)
    return [
        Message(
            "disagrees_with_people",
            "{table}: in {n:,} {n:row|rows}, {column} is not as in {people}. The visit's own is "
            "kept ({n:row|rows} {rows}).",
            table=found.file,
            column=both.name,
            people=people_file,
            n=found.total,
            rows=found.numbers,
        )
        for found in rows_by_file(visits.table, visits.files, differing)
    ]

"""Which rows are of one person. Validation must keep those together."""

from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.cohort.doubts import Doubt, DoubtAnswer
from psobp_engine.cohort.identity import (
    MAX_ROWS_A_PERSON,
    Grouping,
    Sharers,
    disguised_identifiers,
    first_copies,
    judge_identifier,
)
from psobp_engine.cohort.lookalikes import Links, find_lookalikes
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.table import Table

_WORTH_A_NOTICE = 0.05  # the share of rows that may be repeats without a word
_DIFFERENT_PEOPLE = Message("different_people", "Different people")


@dataclass(frozen=True)
class Persons:
    first_row: Ints  # for each row, the first row of the same person
    notices: list[Message]
    doubts: tuple[Doubt, ...] = ()


def find_persons(table: Table, roles: Roles) -> Persons:
    """By the person column if there is one, else by what the values show."""
    if roles.one_row_each and not roles.person:
        return Persons(np.arange(len(table)), [])
    disguised = disguised_identifiers(table, roles)
    if roles.person:
        column = _as_identifier(table[roles.person])
        persons = _counted(Persons(Grouping(column).first_row, _damage_notices(column)))
    else:
        persons = _with_lookalikes(_undeclared_persons(table, roles, disguised), table, roles)
    doubts = [
        _identifier_or_attribute(each.column, roles)
        for each in disguised
        if each.column.kind != Kind.TEXT and each.column.name not in roles.unused
    ]
    return replace(persons, doubts=(*doubts, *persons.doubts))


def with_evident_person(table: Table, roles: Roles) -> Roles:
    """The roles, with a person column that would otherwise be taken for an attribute."""
    if roles.person or roles.one_row_each or roles.visits:
        return roles
    disguised = disguised_identifiers(table, roles.within(table))
    if disguised and disguised[0].column.kind != Kind.TEXT:
        return roles.assigned(disguised[0].column.name, "person")
    return roles


def person_keys(column: Column) -> Floats:
    """A number that a person's rows share, or NaN where the identifier is missing or damaged."""
    return _as_identifier(column).values


def count_people(column: Column) -> int:
    """By sorting, since `np.unique` would hold the GIL."""
    keys = person_keys(column)
    return int(np.count_nonzero(np.diff(np.sort(keys[~np.isnan(keys)]), prepend=-1)))


def _as_identifier(column: Column) -> Column:
    if column.kind == Kind.IDENTIFIER:
        return column
    return Column(ColumnSetup(name=column.name, kind=Kind.IDENTIFIER), column.cells)


def _undeclared_persons(table: Table, roles: Roles, disguised: list[Grouping]) -> Persons:
    """Rows alike in all but identifiers are one person. So are those that a column names as one."""
    identifiers = [Grouping(each) for each in table.columns if each.kind == Kind.IDENTIFIER]
    notices = [notice for each in identifiers for notice in _damage_notices(each.column)]
    others = [column for column in table.columns if column.kind != Kind.IDENTIFIER]
    first_alike = first_copies(others, len(table))
    verdicts = {each: judge_identifier(each, table, roles) for each in identifiers if each.repeats}
    named = [each for each, verdict in verdicts.items() if verdict is Sharers.ONE_PERSON]
    unknown = [each for each, verdict in verdicts.items() if verdict is Sharers.UNKNOWN]
    names_each_row = any(each.groups == len(table) for each in identifiers)
    doubts = []
    if named or disguised:
        grouping = max([*named, *disguised], key=_rank_as_person)
    elif unknown and not names_each_row:
        grouping = max(unknown, key=_rank_as_person)
        if not grouping.seldom_repeats:
            doubts.append(_person_or_group(grouping.column, roles))
    else:
        return Persons(first_alike, notices)
    links = Links(np.arange(len(table)), grouping.first_row)
    persons = Persons(_joined(first_alike, links), notices, tuple(doubts))
    return persons if doubts else _counted(persons)


def _rank_as_person(grouping: Grouping) -> tuple[bool, int]:
    """A visit's number repeats only by a slip. Of the rest, names tell fewer people apart."""
    return not grouping.seldom_repeats, grouping.groups


def _with_lookalikes(persons: Persons, table: Table, roles: Roles) -> Persons:
    first_rows = np.flatnonzero(persons.first_row == np.arange(len(table)))
    found = find_lookalikes(table, roles, first_rows)
    in_doubt = replace(persons, doubts=(*persons.doubts, _repeated_or_alike(roles)))
    if found.links is None:
        return in_doubt if found.are_suspected else persons
    first_row = _joined(persons.first_row, found.links)
    if np.bincount(first_row[first_rows]).max() > MAX_ROWS_A_PERSON:  # people run into each other
        return in_doubt
    return _counted(replace(persons, first_row=first_row))


def _joined(first_row: Ints, links: Links) -> Ints:
    """Each row's first row, once the people at the two ends of each link are one."""
    first_row = first_row.copy()
    while True:
        earlier = first_row[links.earlier]
        later = first_row[links.later]
        if np.array_equal(earlier, later):
            return first_row
        np.minimum.at(first_row, np.maximum(earlier, later), np.minimum(earlier, later))
        while not np.array_equal(first_row, first_row[first_row]):
            first_row = first_row[first_row]


def _identifier_or_attribute(column: Column, roles: Roles) -> Doubt:
    question = Message(
        "identifier_or_attribute",
        "Rows with the same {column} are of one person. Is it an identifier, such as a chart "
        "number?",
        column=column.name,
    )
    role = "unused" if roles.person else "person"
    answers = (
        DoubtAnswer(Message("an_identifier", "An identifier"), roles.assigned(column.name, role)),
        DoubtAnswer(Message("an_attribute", "An attribute"), roles.assigned(column.name, "used")),
    )
    return Doubt(question, answers, f"--kind {column.name}=identifier | --attributes A,B")


def _person_or_group(column: Column, roles: Roles) -> Doubt:
    question = Message(
        "person_or_group",
        "Some rows share their {column}, but not their outcome. Are they of one person?",
        column=column.name,
    )
    answers = (
        DoubtAnswer(Message("one_person", "One person"), roles.assigned(column.name, "person")),
        DoubtAnswer(_DIFFERENT_PEOPLE, roles.but(one_row_each=True)),
    )
    return Doubt(question, answers, f"--person {column.name} | --one-row-each")


def _repeated_or_alike(roles: Roles) -> Doubt:
    question = Message(
        "repeated_or_alike",
        "Many rows have the same outcome and nearly the same values. Are they different people? "
        "If not, add a column that names each row's person.",
    )
    answer = DoubtAnswer(_DIFFERENT_PEOPLE, roles.but(one_row_each=True))
    return Doubt(question, (answer,), "--person COL | --one-row-each")


def _counted(persons: Persons) -> Persons:
    """With a notice of how many people there are, in place of any earlier one."""
    first_row = persons.first_row
    people = int(np.sum(first_row == np.arange(len(first_row))))
    if len(first_row) - people <= _WORTH_A_NOTICE * len(first_row):
        return persons
    notice = Message(
        "repeated_people",
        "The {rows:,} rows are taken to be of {people:,} people. Validation keeps each person's "
        "rows together.",
        rows=len(first_row),
        people=people,
    )
    others = [each for each in persons.notices if each.code != notice.code]
    return replace(persons, notices=[*others, notice])


def _damage_notices(column: Column) -> list[Message]:
    damaged = int(np.sum(column.faults == Fault.DAMAGED))
    if not damaged:
        return []
    notice = Message(
        "damaged_ids",
        "{column} has {n:,} damaged {n:identifier|identifiers}, rounded by a spreadsheet. "
        "Such rows are not merged into one person.",
        column=column.name,
        n=damaged,
    )
    return [notice]

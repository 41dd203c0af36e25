"""Whether the rows that share a value are of one person. A person's rows agree on sex, birth and
outcome; those of a household, a doctor or a village do not.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np

from psobp_engine.cohort.correlation import correlation
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.sampling import evenly
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table, same_rows

MAX_ROWS_A_PERSON = 50  # on average. An identifier that repeats more names a site or a batch
_FEWEST_PEOPLE = 20  # a column with fewer values is a category or a scale
_SMALLEST_SITE = 10  # rows on average
_FEWEST_REPEATS = 10  # rows. Fewer may agree by chance

# Agreement beyond chance, from 0 to 1.
_MOSTLY = 0.5  # leaves room for namesakes
_NEARLY_ALWAYS = 0.9  # leaves room for slips
_MEASURES_IT = 0.5  # a correlation that no chart number has with a trait or an outcome

# Columns that go together make more equal rows than independent ones would.
_COPIES_BY_CHANCE = 1.5
_SPREAD = 3  # standard deviations of their count
_HARDLY = 0.1  # agreement beyond chance, at which nine in ten equal rows are strangers
_MOST_COARSE_COLUMNS = 12  # with more, strangers are seldom equal
_FEWEST_PAIRS = 100  # their count is then known to about a tenth
_TRIAL_ROWS = 5_000  # enough to tell whether a table is coarse

_TRAITS = (Meaning.SEX, Meaning.BIRTH)


class Sharers(Enum):
    """Who the rows are that share a value."""

    ONE_PERSON = auto()
    DIFFERENT_PEOPLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Grouping:
    """The rows of a table, grouped by the value of one column."""

    column: Column

    @cached_property
    def first_row(self) -> Ints:
        """A row without a value is a group of its own."""
        rows = len(self.column.cells)
        return np.where(self._is_filled, same_rows([self.column], rows), np.arange(rows))

    @cached_property
    def groups(self) -> int:
        """How many different values there are."""
        return int(np.sum(self._is_filled & (self.first_row == np.arange(len(self.first_row)))))

    @property
    def repeats(self) -> int:
        """How many rows have the value of an earlier one."""
        return int(self._is_filled.sum()) - self.groups

    @property
    def mean_size(self) -> float:
        return int(self._is_filled.sum()) / max(self.groups, 1)

    @property
    def seldom_repeats(self) -> bool:
        return self.repeats < _FEWEST_REPEATS

    @cached_property
    def _is_filled(self) -> Flags:
        return ~np.isnan(self.column.values)

    def agreement(self, witness: Column) -> float:
        """Fleiss's kappa over all pairs of rows in a group: 0 is chance, 1 is always.

        NaN if no pair has both values, or if the witness has a single one.
        """
        rows = len(self.first_row)
        is_known = ~np.isnan(witness.values)
        group = self.first_row[is_known]
        value = same_rows([witness], rows)[is_known]
        pairs = _equal_pairs(group)
        if not pairs:
            return np.nan
        by_chance = _equal_pairs(value) / (len(value) * (len(value) - 1) / 2)
        if by_chance == 1:
            return np.nan
        observed = _equal_pairs(group * rows + value) / pairs
        return (observed - by_chance) / (1 - by_chance)


def judge_identifier(grouping: Grouping, table: Table, roles: Roles) -> Sharers:
    """For a column that is known to name something, though not whether that is a person."""
    if grouping.mean_size > MAX_ROWS_A_PERSON:
        return Sharers.DIFFERENT_PEOPLE
    on_traits = [grouping.agreement(trait) for trait in _traits(table)]
    if any(agreement < _MOSTLY for agreement in on_traits):
        return Sharers.DIFFERENT_PEOPLE
    on_outcome = [grouping.agreement(end) for end in _ends(table, roles)]
    if grouping.mean_size >= _SMALLEST_SITE:  # a ward may be all of one sex
        on_birth = [grouping.agreement(birth) for birth in columns_meaning(table, Meaning.BIRTH)]
        is_person = any(each >= _NEARLY_ALWAYS for each in (*on_birth, *on_outcome))
        return Sharers.ONE_PERSON if is_person else Sharers.DIFFERENT_PEOPLE
    if any(agreement >= _MOSTLY for agreement in (*on_traits, *on_outcome)):
        return Sharers.ONE_PERSON
    return Sharers.UNKNOWN


def mixes_people(column: Column, table: Table) -> bool:
    """Whether the rows that share this identifier often differ in sex or birth."""
    grouping = Grouping(column)
    if grouping.seldom_repeats:
        return False
    return any(grouping.agreement(trait) < _MOSTLY for trait in _traits(table))


def disguised_identifiers(table: Table, roles: Roles) -> list[Grouping]:
    """The numbers, levels and texts that name people, such as a chart number under any header."""
    candidates = (Grouping(each) for each in table.columns if _could_name_people(each, roles))
    found = [each for each in candidates if _names_people(each, table, roles)]
    return sorted(found, key=lambda grouping: -grouping.groups)


def first_copies(columns: list[Column], rows: int) -> Ints:
    """Each row's first copy in these columns, unless copies are about as common as among strangers.

    A few coarse columns make many different people equal.
    """
    first_alike = same_rows(columns, rows)
    pairs = _equal_pairs(first_alike)
    if not pairs:
        return first_alike
    by_chance = rows * (rows - 1) / 2
    for column in columns:
        by_chance *= np.sum(np.square(np.bincount(column.cells.codes) / rows))
    if by_chance >= 1 and pairs <= _COPIES_BY_CHANCE * by_chance + _SPREAD * np.sqrt(by_chance):
        return np.arange(rows)
    if _are_equal_by_chance(columns, rows, pairs):
        return np.arange(rows)
    return first_alike


def _are_equal_by_chance(columns: list[Column], rows: int, equal_in_all: int) -> bool:
    """Whether rows that are equal in all columns but one agree in that one only as strangers do.

    This holds however closely the other columns go together, as two ages and an event do.
    """
    if not 1 < len(columns) <= _MOST_COARSE_COLUMNS:
        return False
    some = np.arange(rows)[evenly(rows, _TRIAL_ROWS)]
    columns = [Column(column.setup, column.cells.take(some).compact()) for column in columns]
    pairs_for_each_tried = (rows / len(some)) ** 2
    for column in columns:
        others = [each for each in columns if each is not column]
        tried = _equal_pairs(same_rows(others, len(some)))
        if tried < _FEWEST_PAIRS:
            continue
        equal_in_others = tried * pairs_for_each_tried
        share = np.sum(np.square(np.bincount(column.cells.codes) / len(some)))
        by_chance = share * equal_in_others
        hardly_agree = equal_in_all - by_chance < _HARDLY * (equal_in_others - by_chance)
        if hardly_agree and equal_in_all <= _COPIES_BY_CHANCE * by_chance:
            return True
    return False


def columns_meaning(table: Table, *meanings: Meaning) -> list[Column]:
    return [column for column in table.columns if column.setup.meaning in meanings]


def _could_name_people(column: Column, roles: Roles) -> bool:
    if column.setup.meaning is not Meaning.NONE or column.setup.unit or column.setup.derived:
        return False
    if roles.role_of(column.name) or column.name in roles.used:
        return False
    if len(column.cells.texts) < max(_FEWEST_PEOPLE, len(column.cells) / MAX_ROWS_A_PERSON):
        return False
    if column.kind == Kind.NUMBER:
        values = column.reading.values
        return not (np.any(values % 1 > 0) or np.any(values < 0))
    return column.kind in (Kind.CATEGORY, Kind.TEXT)


def _names_people(grouping: Grouping, table: Table, roles: Roles) -> bool:
    if grouping.groups < _FEWEST_PEOPLE or grouping.seldom_repeats:
        return False
    if judge_identifier(grouping, table, roles) is not Sharers.ONE_PERSON:
        return False
    ends = [end for end in _ends(table, roles) if not _measures(grouping.column, end)]
    traits = [trait for trait in _traits(table) if not _measures(grouping.column, trait)]
    return any(grouping.agreement(witness) >= _NEARLY_ALWAYS for witness in (*ends, *traits))


def _measures(column: Column, witness: Column) -> bool:
    """Equal testosterone means equal sex, and equal months equal years, without naming anyone."""
    if column.kind != Kind.NUMBER:
        return False
    return abs(correlation(column.values, witness.values)) >= _MEASURES_IT


def _traits(table: Table) -> list[Column]:
    return columns_meaning(table, *_TRAITS)


def _ends(table: Table, roles: Roles) -> list[Column]:
    """The columns that tell when each row's onset came, or its follow-up ended."""
    columns = (table.find(name) for name in (roles.onset_age, roles.time) if name)
    return [column for column in columns if column]


def _equal_pairs(keys: Ints) -> int:
    """By sorting, since `np.unique` would hold the GIL."""
    starts = np.flatnonzero(np.diff(np.sort(keys), prepend=-1))
    sizes = np.diff(starts, append=len(keys))
    return int(np.sum(sizes * (sizes - 1) // 2))

"""Which rows of a test table a model learnt from. Only its project or table can tell."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.correlation import correlation
from psobp_engine.cohort.persons import person_keys
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.meaning import HISTORY, Meaning
from psobp_engine.tables.recipe import matching_column, read_as
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

_PLACES = 3  # an export may round the last digits
_MOST_COLUMNS = 16  # more would take longer and tell people apart no better
_UNLIKELY = 0.1  # coincidences to be expected in the whole table
_BEYOND_CHANCE = 3  # standard errors
_FEWEST_TO_CORRELATE = 10
_SAME_PEOPLE = 0.4  # a correlation. Rows that only share a line number have none


@dataclass(frozen=True)
class TrainingData:
    cohort: Cohort
    has_changed: bool = False  # since the training, so that rows deleted since are not known


class _Compared(NamedTuple):
    """One attribute, or a part of the outcome, in the rows of both cohorts."""

    trained: Floats
    tested: Floats
    meaning: Meaning = Meaning.NONE


class _Coded(NamedTuple):
    """A random word for each row's value. Their sum over columns stands for the row."""

    trained: NDArray[np.uint64]
    tested: NDArray[np.uint64]
    log_share: Floats  # of the training rows that have each tested row's value

    def plus(self, other: _Coded) -> _Coded:
        return _Coded(
            trained=self.trained + other.trained,
            tested=self.tested + other.tested,
            log_share=self.log_share + other.log_share,
        )

    def minus(self, other: _Coded) -> _Coded:
        """The words wrap around, so this undoes `plus` exactly."""
        return self.plus(_Coded(-other.trained, -other.tested, -other.log_share))


def training_data_of(table: Table, roles: Roles, fingerprint: str) -> TrainingData | None:
    """What a project holds of the cohort with this fingerprint. None if its roles give none.

    If it was edited since, any of its rows may have been in training, even one now left out.
    """
    try:
        cohort = build_cohort(table, roles)
        if fingerprint in (cohort.fingerprint, cohort.under("paper").fingerprint):
            return TrainingData(cohort)
        table = replace(table, left_out=np.zeros(len(table), bool))
        return TrainingData(build_cohort(table, roles.but(only=())), has_changed=True)
    except Refusal:
        return None


def rows_in_training(tested: Cohort, trained: Cohort) -> Flags:
    """For each of the tested cohort's rows, whether its person was in training."""
    if not (len(tested.people) and len(trained.people)):
        return np.zeros(len(tested.people), bool)
    columns = _shared_columns(tested, trained)
    found = _same_values(columns) | _same_identifiers(tested, trained, columns)
    return np.isin(tested.people.person, tested.people.person[found])


def _shared_columns(tested: Cohort, trained: Cohort) -> list[_Compared]:
    """The outcome, then the attributes that both have, read as in training."""
    old = trained.people
    new = tested.people
    columns = [_Compared(old.outcome.end, new.outcome.end)]
    for at, setup in enumerate(old.attributes):
        column = matching_column(tested.table, setup)
        if setup.meaning is Meaning.EXAM_AGE:
            columns.insert(1, _Compared(old.outcome.start, new.outcome.start))
        elif column and setup.meaning not in HISTORY:
            values = read_as(column, setup).values[new.rows]
            columns.append(_Compared(old.values[:, at], values, setup.meaning))
    return [each for each in columns if not np.isnan(each.tested).all()][:_MOST_COLUMNS]


def _same_values(columns: list[_Compared]) -> Flags:
    """The rows that equal a training row, in all columns or all but one, and not by coincidence.

    The one may have been corrected since, or be the outcome after a longer follow-up.
    """
    rng = np.random.default_rng(0)
    coded = [_coded(column, rng) for column in columns]
    whole = reduce(_Coded.plus, coded)
    found = _unlikely_equals(whole)
    if _equals_abound(whole):
        found |= _are_among(whole.tested, whole.trained)
    for column in coded:
        if not found.all():
            found |= _unlikely_equals(whole.minus(column))
    return found


def _coded(column: _Compared, rng: np.random.Generator) -> _Coded:
    """A gap counts as a value that anyone may have, since gaps come together."""
    values = np.round(np.append(column.trained, column.tested), _PLACES)
    distinct, codes = np.unique(values, return_inverse=True)
    trained, tested = np.split(codes, [len(column.trained)])
    words = rng.integers(2**64, size=len(distinct), dtype=np.uint64)
    counts = np.maximum(np.bincount(trained, minlength=len(distinct)), 1)
    shares = np.where(np.isnan(distinct), 1, counts / len(trained))
    return _Coded(words[trained], words[tested], np.log(shares)[tested])


def _unlikely_equals(rows: _Coded) -> Flags:
    """The chance of a coincidence is taken as if the columns were independent."""
    pairs = len(rows.trained) * len(rows.tested)
    is_unlikely: Flags = rows.log_share < np.log(_UNLIKELY / pairs)
    return is_unlikely & _are_among(rows.tested, rows.trained)


def _equals_abound(rows: _Coded) -> bool:
    """Whether more rows equal a training row than strangers would, with columns too coarse to tell
    one by one. A stranger does so about as often as a training row equals another.
    """
    if np.array_equal(np.sort(rows.trained), np.sort(rows.tested)):
        return True
    _, counts = np.unique(rows.trained, return_counts=True)
    by_chance = (counts[counts > 1].sum() + 1) / (len(rows.trained) + 1)
    # Training rows are equal in pairs, which doubles the variance of their share.
    variance = by_chance * (1 - by_chance) * (1 / len(rows.tested) + 2 / len(rows.trained))
    observed = _are_among(rows.tested, rows.trained).mean()
    return bool(observed > by_chance + _BEYOND_CHANCE * np.sqrt(variance))


def _are_among(keys: NDArray[np.uint64], known: NDArray[np.uint64]) -> Flags:
    in_order = np.sort(known)
    places = np.minimum(np.searchsorted(in_order, keys), len(known) - 1)
    return np.asarray(in_order[places] == keys)


def _same_identifiers(tested: Cohort, trained: Cohort, columns: list[_Compared]) -> Flags:
    """The rows with a training row's identifier, if the values bear out that it names people."""
    found = np.zeros(len(tested.people), bool)
    for new, old in product(_identifier_keys(tested), _identifier_keys(trained)):
        order = np.argsort(old)
        partners = order[np.minimum(np.searchsorted(old[order], new), len(old) - 1)]
        rows = np.flatnonzero(old[partners] == new)
        if len(rows) and _are_the_same_people(rows, partners[rows], columns):
            found[rows] = True
    return found


def _identifier_keys(cohort: Cohort) -> list[Floats]:
    return [
        person_keys(column)[cohort.people.rows]
        for column in cohort.table.columns
        if column.kind == Kind.IDENTIFIER or column.name == cohort.roles.person
    ]


def _are_the_same_people(tested: Ints, trained: Ints, columns: list[_Compared]) -> bool:
    """Two clinics may both number their people from 1, or have patients of the same name."""
    if len(tested) < _FEWEST_TO_CORRELATE:
        sexes = [each for each in columns if each.meaning is Meaning.SEX]
        return not any(
            np.any(np.abs(sex.tested[tested] - sex.trained[trained]) > 0) for sex in sexes
        )
    likeness = [correlation(each.tested[tested], each.trained[trained]) for each in columns]
    return bool(np.median(likeness) >= _SAME_PEOPLE)

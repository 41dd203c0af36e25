"""Find the rows of one person in a table that does not name people.

Such rows share their outcome exactly, and their measurements nearly. Attributes that really predict
the outcome also make rows with the same outcome alike, but hardly more alike than rows whose
outcomes are next to each other. So rows are put in bands of two neighbouring outcomes, and each
finds its closest match there. Among different people that match has either outcome, in proportion
to their rows. If the closest matches keep having the row's own, people are repeated.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.correlation import correlation
from psobp_engine.cohort.identity import columns_meaning
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.sampling import evenly
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

# These bound the work, which would otherwise grow with the square of the rows.
_WINDOW = 16  # how many of the following rows each is compared with
_TRIAL_ROWS = 4_000  # enough to tell whether people are repeated
_MOST_COLUMNS = 16
_MOST_LEADS = 3  # the columns that are tried as the one to sort by

_RESTATES_THE_OUTCOME = 0.8  # a correlation
# By how much repeats raise the odds that a close match has the row's own outcome.
_ODDS_OF_PROOF = 20  # more than any attribute's tie to the outcome gives
_ODDS_OF_A_LINK = 4  # lower, since a missed repeat flatters a model and a false link does not
_PROOF = np.log(1e6)  # chance passes this likelihood ratio less than once in a million


class Links(NamedTuple):
    """Pairs of rows that are of one person."""

    earlier: Ints
    later: Ints


class Lookalikes(NamedTuple):
    links: Links | None = None
    are_suspected: bool = False  # people seem to be repeated, but their rows cannot be paired


class _Matches(NamedTuple):
    rows: Ints
    closest: Ints
    chance: Floats  # that two people would be so alike; infinite for a row without a match


class _Trial(NamedTuple):
    evidence: float  # a log likelihood ratio
    suspicion: float  # the same, for repeats that are too noisy to tell one by one
    lead: Column
    limit: float  # the chance up to which two rows are linked


@dataclass(frozen=True)
class _Shares:
    """For each text of a column, the share of rows below its value, and up to it."""

    column: Column
    below: Floats
    up_to: Floats

    @staticmethod
    def of(column: Column) -> _Shares:
        """A gap spans all rows, so that it is close to none."""
        values = column.reading.values
        order = np.argsort(values)
        counts = np.bincount(column.cells.codes, minlength=len(values))
        shares = np.append(0, np.cumsum(counts[order])) / len(column.cells)
        below = shares[np.searchsorted(values[order], values, side="left")]
        up_to = shares[np.searchsorted(values[order], values, side="right")]
        is_gap = np.isnan(values)
        return _Shares(column, np.where(is_gap, 0, below), np.where(is_gap, 1, up_to))


def find_lookalikes(table: Table, roles: Roles, rows: Ints) -> Lookalikes:
    """What these rows show of repeated people."""
    outcome = _outcome_key(table, roles)
    rows = rows[~np.isnan(outcome[rows])]
    columns = _compared_columns(table, roles, outcome)
    if not (columns and len(rows)):
        return Lookalikes()
    block = np.zeros(len(table), np.int64)
    block[rows] = np.searchsorted(np.unique(outcome[rows]), outcome[rows])
    search = _Search(block, [_Shares.of(each) for each in columns], table)
    # Shuffled, since in a table sorted by outcome, ties would fall to the row's own.
    rows = np.random.default_rng(0).permutation(rows)
    trial_rows = _whole_bands(rows, block[rows] // 2)
    trials = [search.trial(trial_rows, lead) for lead in _leads(columns)]
    best = max(trials, key=lambda trial: trial.evidence)
    if best.evidence < _PROOF:
        return Lookalikes(are_suspected=max(trial.suspicion for trial in trials) >= _PROOF)
    matches = search.matches(search.ordered(rows, block, best.lead), block)
    is_close = matches.chance <= best.limit
    return Lookalikes(Links(matches.rows[is_close], matches.closest[is_close]))


@dataclass(frozen=True)
class _Search:
    block: Ints  # each row's outcome, as its place among the different ones
    shares: list[_Shares]
    table: Table

    def trial(self, rows: Ints, lead: Column) -> _Trial:
        """How strongly the rows, sorted by this column, show repeats, and which to link."""
        band = self.block // 2
        sizes = np.bincount(self.block[rows], minlength=self.block.max() + 2)
        matches = self.matches(self.ordered(rows, band, lead)[:_TRIAL_ROWS], band)
        own = self.block[matches.rows]
        other = own ^ 1
        is_informative = np.isfinite(matches.chance) & (sizes[other] > 0)
        if not is_informative.any():
            return _Trial(evidence=0, suspicion=0, lead=lead, limit=0)
        order = np.flatnonzero(is_informative)
        order = order[np.argsort(matches.chance[order], kind="stable")]
        odds = (sizes[own[order]] - 1) / sizes[other[order]]
        is_own = self.block[matches.closest[order]] == own[order]
        for_links = _running_evidence(is_own, odds, _ODDS_OF_A_LINK)
        limit = matches.chance[order[for_links.argmax()]]
        evidence = _running_evidence(is_own, odds, _ODDS_OF_PROOF).max()
        return _Trial(float(evidence), float(for_links.max()), lead, float(limit))

    def ordered(self, rows: Ints, group: Ints, lead: Column) -> Ints:
        """The rows by group, then by sex and the lead, so that a person's come close together."""
        sexes = [each.values[rows] for each in columns_meaning(self.table, Meaning.SEX)]
        return rows[np.lexsort([lead.values[rows], *sexes, group[rows]])]

    def matches(self, rows: Ints, group: Ints) -> _Matches:
        """For each row, the closest of the next few in its group.

        Closeness is the product, over the columns, of the share of rows between the two values.
        """
        codes = [each.column.cells.codes[rows] for each in self.shares]
        below = [each.below[at] for each, at in zip(self.shares, codes, strict=True)]
        up_to = [each.up_to[at] for each, at in zip(self.shares, codes, strict=True)]
        group = group[rows]
        closest = rows.copy()
        least = np.full(len(rows), np.inf)
        for step in range(1, min(_WINDOW + 1, len(rows))):
            chance = np.where(group[step:] == group[:-step], 1.0, np.inf)
            for low, high in zip(below, up_to, strict=True):
                chance *= np.maximum(high[step:], high[:-step]) - np.minimum(
                    low[step:], low[:-step]
                )
            is_closer = chance < least[:-step]
            np.copyto(least[:-step], chance, where=is_closer)
            np.copyto(closest[:-step], rows[step:], where=is_closer)
        return _Matches(rows, closest, least)


def _running_evidence(is_own: Flags, odds: Floats, factor: float) -> Floats:
    """The log likelihood ratio, match by match, that `odds` are really `factor` times higher."""
    of_other = np.log((1 + odds) / (1 + factor * odds))
    return np.cumsum(np.where(is_own, of_other + np.log(factor), of_other))


def _outcome_key(table: Table, roles: Roles) -> Floats:
    """A number that only equal outcomes share, and that is close for close ones."""
    key = np.full(len(table), np.nan)
    for name in (roles.last_age, roles.time, roles.onset_age):
        if name:
            values = table[name].values
            key = np.where(np.isnan(values), key, values)
    return key


def _compared_columns(table: Table, roles: Roles, outcome: Floats) -> list[Column]:
    """Those with the most values first."""
    some = evenly(len(table), _TRIAL_ROWS)
    columns = [
        column
        for column in table.columns
        if column.kind in (Kind.NUMBER, Kind.CATEGORY, Kind.DATE) and not roles.role_of(column.name)
    ]
    columns.sort(key=lambda column: -len(column.cells.texts))
    return [
        column
        for column in columns[:_MOST_COLUMNS]
        if abs(correlation(column.values[some], outcome[some])) < _RESTATES_THE_OUTCOME
    ]


def _leads(columns: list[Column]) -> list[Column]:
    steady = [each for each in columns if each.setup.meaning in (Meaning.BIRTH, Meaning.HEIGHT)]
    others = [each for each in columns if each not in steady]
    return [*steady, *others][:_MOST_LEADS]


def _whole_bands(rows: Ints, band: Ints) -> Ints:
    """About `_TRIAL_ROWS` of the rows, in whole bands from the middle outwards."""
    if len(rows) <= _TRIAL_ROWS:
        return rows
    middle = len(rows) // 2
    in_order = np.sort(band)
    first = in_order[middle - _TRIAL_ROWS // 2]
    last = in_order[middle + _TRIAL_ROWS // 2]
    chosen: Ints = rows[(band >= first) & (band <= last)]
    return chosen

"""The net beneath the rules on leaks: a column that alone predicts better than health data do."""

import math
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.doubts import Doubt, DoubtAnswer
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.residuals import excess_onsets
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind

_SAMPLE = 5_000  # rows
_PAIRS = 10_000  # a share of these is within 0.01 of that of all pairs
_STANDARD_ERRORS = 1.645  # one-sided 5%

# Shares of pairs put in order. A good honest column, such as systolic pressure, has about 0.7.
_VALUES_PREDICT = 0.84
_FILLING_PREDICTS = 0.7  # whether a cell is filled is no measurement at all
_MARK_PREDICTS = 0.73  # a yes or no ties half of the pairs, so this takes an odds ratio of over 7
_FORERUNNER_PREDICTS = 0.92  # just under the threshold, a pressure does foretell the next visit's
_REPEATS_THE_AGE = 0.95  # outside a follow-up, attributes are not expected to precede the onset
_FORERUNNERS = (Meaning.SYSTOLIC, Meaning.DIASTOLIC, Meaning.GLUCOSE, Meaning.AGE)

# A mark that only cases have, such as a medicine given after the diagnosis.
_LEAST_SHARE_OF_CASES = 0.2
_TIMES_AS_COMMON = 10
_MOST_SHARE_OF_HEALTHY = 0.01  # slips


class _Pairs(NamedTuple):
    sooner: Ints
    later: Ints


class PlausibilityCheck:
    """Judges by C index and AUC on random pairs, less what chance could have added."""

    def __init__(self, roles: Roles, outcome: Outcome, usable: Flags) -> None:
        """`outcome` covers all rows, usable or not."""
        rng = np.random.default_rng(0)
        rows = np.flatnonzero(usable)
        self._roles = roles
        self._rows = rng.choice(rows, min(len(rows), _SAMPLE), replace=False)
        outcome = outcome.take(self._rows)
        self._seen = outcome.seen
        self._excess = excess_onsets(outcome)
        cases = np.flatnonzero(outcome.seen)
        drawn = _draw_pairs(cases, np.arange(len(outcome)), rng)
        is_known = outcome.wait[drawn.sooner] <= outcome.healthy_wait[drawn.later]
        is_known &= ~outcome.seen[drawn.later] | (
            outcome.wait[drawn.sooner] < outcome.wait[drawn.later]
        )
        self._in_order = _Pairs(drawn.sooner[is_known], drawn.later[is_known])
        self._case_and_healthy = _draw_pairs(cases, np.flatnonzero(~outcome.seen), rng)

    def doubt(self, column: Column) -> Doubt | None:
        values = column.values[self._rows]
        if self._filling_predicts(np.isnan(values)):
            question = Message(
                "filling_too_good",
                "Whether {column} is filled in predicts the onset implausibly well. Is it known "
                "at the exam, while a person is still healthy?",
                column=column.name,
            )
        elif self._values_predict(column, values):
            question = Message(
                "too_good",
                "{column} alone predicts the onset implausibly well. Is it known at the exam, "
                "while a person is still healthy?",
                column=column.name,
            )
        else:
            return None
        return _doubt(question, column.name, self._roles)

    def _filling_predicts(self, missing: Flags) -> bool:
        if not missing.any():
            return False
        if self._marks_only_cases(missing) or self._marks_only_cases(~missing):
            return True
        return self._concordance(missing.astype(float)) > _FILLING_PREDICTS

    def _values_predict(self, column: Column, values: Floats) -> bool:
        if any(map(self._marks_only_cases, _marks(column, values))):
            return True
        scores = values if column.kind == Kind.NUMBER else _level_scores(values, self._excess)
        return self._concordance(scores) > self._most_plausible(column, values)

    def _most_plausible(self, column: Column, values: Floats) -> float:
        if self._roles.study is not FOLLOW_UP:
            return _REPEATS_THE_AGE
        if column.setup.meaning in _FORERUNNERS:
            return _FORERUNNER_PREDICTS
        if len(np.unique(values[~np.isnan(values)])) == 2:
            return _MARK_PREDICTS
        return _VALUES_PREDICT

    def _concordance(self, scores: Floats) -> float:
        """The greater of the C index, which asks who came sooner, and the AUC, which asks who."""
        pairings = (self._in_order, self._case_and_healthy)
        return max(_least_concordance(scores, pairs) for pairs in pairings)

    def _marks_only_cases(self, marked: Flags) -> bool:
        of_cases = marked[self._seen]
        of_healthy = marked[~self._seen]
        if not len(of_cases) or not len(of_healthy):
            return False
        at_most = 1 - _least_share(1 - of_healthy.mean(), len(of_healthy))
        return bool(
            of_healthy.mean() <= _MOST_SHARE_OF_HEALTHY
            and of_cases.mean() >= max(_LEAST_SHARE_OF_CASES, _TIMES_AS_COMMON * at_most)
        )


def _doubt(question: Message, name: str, roles: Roles) -> Doubt:
    use = DoubtAnswer(Message("use_it", "Yes, use it"), roles.assigned(name, "used"))
    leave = DoubtAnswer(Message("leave_it", "No, leave it out"), roles.assigned(name, "unused"))
    return Doubt(question, (use, leave), option="--attributes")


def _draw_pairs(sooner: Ints, later: Ints, rng: np.random.Generator) -> _Pairs:
    count = _PAIRS if len(sooner) and len(later) else 0
    return _Pairs(rng.choice(sooner, count), rng.choice(later, count))


def _marks(column: Column, values: Floats) -> list[Flags]:
    """Each level of a category, and any value but the lowest, as a dose above 0 is."""
    known = values[~np.isnan(values)]
    if not len(known):
        return []
    marks = [values > known.min(), values < known.max()]
    if column.kind == Kind.CATEGORY:
        marks += [values == level for level in np.unique(known)]
    return marks


def _level_scores(levels: Floats, excess: Floats) -> Floats:
    """Each row gets its level's mean in the other half of the rows, so many levels gain nothing."""
    codes = np.nan_to_num(levels + 1).astype(int)
    count = codes.max(initial=0) + 1
    is_even = np.arange(len(codes)) % 2 == 0
    scores = np.zeros(len(codes))
    for half in (is_even, ~is_even):
        sizes = np.bincount(codes[~half], minlength=count)
        means = np.bincount(codes[~half], excess[~half], minlength=count) / np.maximum(sizes, 1)
        scores[half] = means[codes[half]]
    return np.where(np.isnan(levels), np.nan, scores)


def _least_concordance(scores: Floats, pairs: _Pairs) -> float:
    """The least share of the pairs that the scores order, in whichever direction does better."""
    gaps = scores[pairs.sooner] - scores[pairs.later]
    known = ~np.isnan(gaps)
    if not known.any():
        return 0.0
    share = (1 + abs(np.sign(gaps[known]).mean())) / 2
    # Pairs share their people, so the smaller side is what counts as the sample.
    people = min(np.count_nonzero(np.bincount(side[known])) for side in pairs)
    return _least_share(share, int(people))


def _least_share(share: float, count: int) -> float:
    """The lower end of Wilson's (1927) score interval."""
    pull = _STANDARD_ERRORS**2 / count
    spread = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return (share + pull / 2 - spread) / (1 + pull)

"""A reducer for noisy data: it adds attributes while one beats shuffled probes.

Two rows of one class conflict by the squared distance between their decisions, and an attribute's
gain is the conflict that splitting by it resolves. Refining one partition by every kept attribute
would soon leave classes too small to judge, so what each kept partition explains is taken out of
the decision instead, and candidates are judged on the remainder: alone first, then in pairs and
within the classes of all the kept attributes.
"""

from itertools import combinations

import numpy as np

from psobp_engine.roughsets.partitions import Symbols, code_count, partition
from psobp_engine.roughsets.probes import best_beyond_chance, draw_orderings, split_gains
from psobp_engine.runtime.arrays import Floats, Ints, Singles
from psobp_engine.runtime.control import Control

_MAX_ROWS = 20_000  # every row is held once for each probe, so this bounds time and memory
_MAX_PAIR_WORK = 4_000_000  # pairs × rows: the many pairs of a wide table are judged on fewer rows
_MIN_PAIR_ROWS = 400  # but never on so few that a pair's classes stand empty
_MIN_ROWS_A_CLASS = 8  # on average, or the kept attributes' classes are too small to split again
_NEGLIGIBLE_SPREAD = 1e-4  # decisions run from 0 to 1, so a remainder this small is no signal
_SWEEPS = 2  # partitions overlap, so taking out one's means brings back a little of another's

_Pair = tuple[int, int]  # two rows of `_StableSearch._partitions`


def stable_reduct(
    codes: Symbols, decision: Floats, given: list[int], rng: np.random.Generator, control: Control
) -> list[int]:
    """`given`, then the attributes that tell more about the decision than chance would.

    `decision` has one column if it is ordered, else an indicator for each class. Rows must be
    independent: pass each person once.
    """
    rows = rng.permutation(len(codes))[:_MAX_ROWS]
    search = _StableSearch(codes[rows], decision[rows], given, draw_orderings(len(rows), rng))
    while search.candidates():
        control.checkpoint()
        search.take_out_explained()
        if search.all_is_explained():
            break
        if search.add_best_attribute():
            continue
        if not search.add_best_pair():
            break
    return search.reduct


class _StableSearch:
    """A growing reduct, and the remainder of the decision that it does not explain."""

    def __init__(self, codes: Symbols, decision: Floats, given: list[int], orderings: Ints) -> None:
        self.reduct = list(given)
        self._codes = codes
        self._rows, self._attributes = codes.shape
        self._orderings = orderings
        self._remainder = decision - decision.mean(axis=0)

        # [partition, row]: one partition for each attribute, and then two more.
        self._partitions = np.zeros((self._attributes + 2, self._rows), np.int64)
        self._partitions[: self._attributes] = codes.T
        self._one_class = self._attributes  # paired with this, a partition is judged alone
        self._kept_classes = self._attributes + 1  # those of all the kept attributes together
        self._explaining: list[Ints] = [self._partitions[attribute] for attribute in given]

    def candidates(self) -> list[int]:
        """The attributes that are not kept yet."""
        return [at for at in range(self._attributes) if at not in self.reduct]

    def take_out_explained(self) -> None:
        """Leave in the remainder only what no kept attribute or pair explains."""
        self._remainder = _without_class_means(self._remainder, self._explaining)

    def all_is_explained(self) -> bool:
        return bool(self._remainder.std() < _NEGLIGIBLE_SPREAD)

    def add_best_attribute(self) -> bool:
        """Keep the attribute that beats the probes on its own. False if there is none."""
        candidates = self.candidates()
        alone = [(self._one_class, attribute) for attribute in candidates]
        gains = split_gains(self._partitions, alone, self._remainder, self._orderings)
        best = best_beyond_chance(gains)
        if best is None:
            return False
        self.reduct.append(candidates[best])
        self._explaining.append(self._partitions[candidates[best]])
        return True

    def add_best_pair(self) -> bool:
        """Keep the pair whose interaction beats the probes. False if there is none."""
        pairs = self._pairs_of_attributes()
        if self._take_out_kept_classes():
            pairs += [(self._kept_classes, attribute) for attribute in self.candidates()]
        pairs = self._worth_judging(pairs)
        if not pairs or self.all_is_explained():
            return False
        best = best_beyond_chance(self._interaction_gains(pairs))
        if best is None:
            return False
        self._keep_pair(*pairs[best])
        return True

    def _pairs_of_attributes(self) -> list[_Pair]:
        """The pairs that would add an attribute to the reduct."""
        kept = set(self.reduct)
        pairs = combinations(range(self._attributes), 2)
        return [pair for pair in pairs if not kept.issuperset(pair)]

    def _take_out_kept_classes(self) -> bool:
        """Ready the kept attributes' classes for pairing. False if they are of no use."""
        if len(self.reduct) < 2:
            return False  # one attribute's classes are among the pairs already
        block = partition(self._codes, self.reduct)
        if code_count(block) * _MIN_ROWS_A_CLASS > self._rows:
            return False
        self._partitions[self._kept_classes] = block
        self._remainder = _without_class_means(self._remainder, [block])
        return True

    def _worth_judging(self, pairs: list[_Pair]) -> list[_Pair]:
        """The pairs in which both split the rows, into no more classes than there are rows."""
        sizes = (self._partitions.max(axis=1) + 1).tolist()
        return [
            (first, second)
            for first, second in pairs
            if min(sizes[first], sizes[second]) > 1 and sizes[first] * sizes[second] <= self._rows
        ]

    def _interaction_gains(self, pairs: list[_Pair]) -> Singles:
        """[pair, ordering]: what a pair gains beyond what each of its two gains alone."""
        rows = max(_MAX_PAIR_WORK // len(pairs), _MIN_PAIR_ROWS)
        orderings = self._orderings[:rows]  # the rows are in random order, so these are a sample
        each_alone = [(self._one_class, at) for at in range(len(self._partitions))]
        alone = split_gains(self._partitions, each_alone, self._remainder, orderings)
        together = split_gains(self._partitions, pairs, self._remainder, orderings)
        firsts, seconds = np.array(pairs).T
        gains: Singles = together - alone[firsts] - alone[seconds]
        return gains

    def _keep_pair(self, first: int, second: int) -> None:
        for member in (first, second):
            if member != self._kept_classes and member not in self.reduct:
                self.reduct.append(member)
        second_size = code_count(self._partitions[second])
        self._explaining.append(self._partitions[first] * second_size + self._partitions[second])


def _without_class_means(remainder: Floats, partitions: list[Ints]) -> Floats:
    """`remainder` less the class means of each partition, the newest first, as in backfitting."""
    remainder = remainder.copy()
    for _ in range(_SWEEPS):
        for block in reversed(partitions):
            sizes = np.maximum(np.bincount(block), 1)  # a class may have no rows
            for column in remainder.T:
                means = np.bincount(block, weights=column) / sizes
                column -= means[block]
    return remainder

"""A reducer for noisy data: it adds attributes while one beats shuffled probes.

Two rows of one class conflict by the squared distance between their decisions, and an attribute's
gain is the conflict that splitting by it resolves. Refining one partition by every kept attribute
would soon leave classes too small to judge, so what each kept partition explains is taken out of
the decision instead, and candidates are judged on the remainder: alone first, then in pairs and
within the classes of all the kept attributes.
"""

import numpy as np

from psobp_engine.roughsets.partitions import Symbols, code_count, partition
from psobp_engine.roughsets.probes import best_beyond_chance
from psobp_engine.roughsets.splits import Splits
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.control import Control

_MAX_ROWS = 20_000  # more would find only effects too small to matter, and take longer
_MAX_PAIR_WORK = 4_000_000  # pairs × rows: the many pairs of a wide table are judged on fewer rows
_MIN_PAIR_ROWS = 400  # but never on so few that a pair's classes stand empty
_MIN_ROWS_A_CLASS = 8  # on average, or the kept attributes' classes are too small to split again
_NEGLIGIBLE_SPREAD = 1e-4  # decisions run from 0 to 1, so a remainder this small is no signal
_SWEEPS = 2  # partitions overlap, so taking out one's means brings back a little of another's


def stable_reduct(
    codes: Symbols, decision: Floats, given: list[int], rng: np.random.Generator, control: Control
) -> list[int]:
    """`given`, then the attributes that tell more about the decision than chance would.

    `decision` has one column if it is ordered, else an indicator for each class. Rows must be
    independent: pass each person once.
    """
    rows = rng.permutation(len(codes))[:_MAX_ROWS]
    search = _StableSearch(codes.take(rows, axis=0), decision[rows], given, rng, control)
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

    def __init__(
        self,
        codes: Symbols,
        decision: Floats,
        given: list[int],
        rng: np.random.Generator,
        control: Control,
    ) -> None:
        """The rows must be in random order."""
        self.reduct = list(given)
        self._codes = codes
        self._rows, self._attributes = codes.shape
        self._rng = rng
        self._control = control
        self._remainder = decision - decision.mean(axis=0)

        # [partition, row]: one for each attribute, and then that of all the kept ones together.
        self._partitions = np.zeros((self._attributes + 1, self._rows), np.uint16)
        self._partitions[: self._attributes] = codes.T
        self._kept_classes = self._attributes
        self._explaining = [self._classes(attribute) for attribute in given]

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
        best = self._best_split(np.array(candidates)[:, np.newaxis], self._rows)
        if best is None:
            return False
        self.reduct.append(candidates[best])
        self._explaining.append(self._classes(candidates[best]))
        return True

    def add_best_pair(self) -> bool:
        """Keep the pair whose interaction beats the probes. False if there is none."""
        pairs = self._pairs_to_judge(with_kept_classes=self._take_out_kept_classes())
        if not len(pairs) or self.all_is_explained():
            return False
        rows = max(_MAX_PAIR_WORK // len(pairs), _MIN_PAIR_ROWS)
        best = self._best_split(pairs, rows, self._credit(pairs))
        if best is None:
            return False
        self._keep_pair(*pairs[best].tolist())
        return True

    def _best_split(self, members: Ints, rows: int, credit: Floats | float = 1) -> int | None:
        """Judged on the first rows, which are a random sample."""
        splits = Splits(self._partitions[:, :rows], members)
        return best_beyond_chance(splits, self._remainder[:rows], self._rng, self._control, credit)

    def _credit(self, pairs: Ints) -> Floats:
        """For each pair, the share of its gain that is fair to compare with the probes'.

        Taking out a partition's means spends a degree of freedom on each class. Probes spread what
        is left over all the rows, and so understate the noise within those classes.
        """
        spent = np.zeros(len(self._partitions))
        for kept in (*self.reduct, self._kept_classes):
            spent[kept] = np.count_nonzero(np.bincount(self._partitions[kept])) - 1
        credit: Floats = 1 - spent[pairs].sum(axis=1) / self._rows
        return credit

    def _classes(self, number: int) -> Ints:
        return np.array(self._partitions[number], np.int64)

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

    def _pairs_to_judge(self, *, with_kept_classes: bool) -> Ints:
        """[pair, 2]: the pairs of partitions that would add an attribute to the reduct.

        Both must split the rows, and into no more classes than there are rows.
        """
        partitions = self._attributes + 1 if with_kept_classes else self._attributes
        first, second = np.triu_indices(partitions, 1)
        is_new = np.zeros(len(self._partitions), bool)
        is_new[self.candidates()] = True
        sizes = self._partitions.max(axis=1).astype(np.int64) + 1
        adds_attribute = is_new[first] | is_new[second]
        both_split = np.minimum(sizes[first], sizes[second]) > 1
        has_rows = sizes[first] * sizes[second] <= self._rows
        is_worth_judging = adds_attribute & both_split & has_rows
        return np.column_stack([first[is_worth_judging], second[is_worth_judging]])

    def _keep_pair(self, first: int, second: int) -> None:
        for member in (first, second):
            if member != self._kept_classes and member not in self.reduct:
                self.reduct.append(member)
        second_size = code_count(self._partitions[second])
        self._explaining.append(self._classes(first) * second_size + self._classes(second))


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

"""The conflict that splits of the rows resolve, and what they would resolve by chance.

A split's gain is the sum of squares of a centred decision that its class means explain. A split
by two partitions is credited only with their interaction: what it gains beyond each of them alone.
"""

from typing import NamedTuple

import numpy as np

from psobp_engine.network.lanes import WIDTH, aligned_zeros, fill, load, store
from psobp_engine.roughsets.partitions import Symbols
from psobp_engine.runtime.arrays import Floats, Ints, Singles
from psobp_engine.runtime.compiling import kernel

SHIFTS = WIDTH  # one pass over the rows judges the decision at this many shifts


class ChanceGain(NamedTuple):
    """For each split, its gain over all shuffles of the decision."""

    mean: Floats
    spread: Floats  # the standard deviation
    size: Floats  # the mean that it would have as a plain sum of squares, which is never negative


class Splits:
    """Candidate splits of the rows: each by one partition, or each by two."""

    def __init__(self, partitions: Symbols, members: Ints) -> None:
        """`partitions` is [partition, row]. `members` is [split, 1 or 2], and numbers them."""
        one_class = np.zeros((1, partitions.shape[1]), partitions.dtype)
        self._partitions = np.concatenate([partitions, one_class])
        self._sizes = self._partitions.max(axis=1).astype(np.int64) + 1
        self._are_pairs = members.shape[1] == 2
        self._pairs = members if self._are_pairs else self._alone(members[:, 0])
        self._most_classes = int(self._sizes[self._pairs].prod(axis=1).max())

    def gains(self, decision: Floats) -> Singles:
        """[split, shift]: the gain if each row had the decision of the row `shift` after it.

        `decision` is [row, column]. Its last row is followed by its first.
        """
        shifted = np.arange(len(decision) + SHIFTS)
        columns = decision.T.take(shifted, axis=1, mode="wrap").astype(np.float32, order="C")
        gains = self._explained(self._pairs, columns)
        if self._are_pairs:
            alone = self._explained(self._alone(np.arange(len(self._sizes))), columns)
            for members in self._pairs.T:
                gains -= alone.take(members, axis=0)
        return gains

    def chance_gain(self, decision: Floats) -> ChanceGain:
        """A gain is a quadratic form y'Ay, so its moments follow from those of y and from A.

        The mean is exact. The variance neglects terms that fade as one over the rows.
        """
        rows = len(decision)
        covariance = np.einsum("ri,rj->ij", decision, decision) / rows
        variance = np.trace(covariance)
        normal_part = 2 * np.sum(covariance**2)
        squares = np.sum(decision**2, axis=1)
        excess_kurtosis = squares.var() - normal_part

        trace, trace_of_square, diagonal_squares = self._traces()
        degrees_of_freedom = max(rows - 1, 1)
        gain_variance = normal_part * (trace_of_square - trace**2 / degrees_of_freedom)
        gain_variance += excess_kurtosis * (diagonal_squares - trace**2 / rows)
        unit = variance * rows / degrees_of_freedom
        return ChanceGain(
            mean=unit * trace,
            spread=np.sqrt(np.maximum(gain_variance, 0)),
            size=unit * trace_of_square,
        )

    def _alone(self, partitions: Ints) -> Ints:
        """As pairs: each partition after the last one, which has a single class."""
        one_class = np.full_like(partitions, len(self._sizes) - 1)
        return np.column_stack([one_class, partitions])

    def _explained(self, pairs: Ints, columns: Singles) -> Singles:
        classes = max(self._most_classes, int(self._sizes.max()))
        counts = np.empty(classes, np.int64)
        sums = aligned_zeros(classes, SHIFTS)
        gains = np.zeros((len(pairs), SHIFTS), np.float32)
        for column in columns:
            _add_gains(self._partitions, self._sizes, pairs, column, counts, sums, gains)
        return gains

    def _traces(self) -> Floats:
        """[3, split]: the trace of A, the trace of A², and the sum of squares of A's diagonal."""
        counts = np.empty(self._most_classes, np.int64)
        margins = np.empty((2, self._sizes.max()), np.int64)
        traces = np.empty((3, len(self._pairs)))
        _find_traces(
            self._partitions, self._sizes, self._pairs, self._are_pairs, counts, margins, traces
        )
        return traces


@kernel
def _add_gains(
    partitions: Symbols,
    sizes: Ints,
    pairs: Ints,
    decision: Singles,
    counts: Ints,
    sums: Singles,
    gains: Singles,
) -> None:
    """Add each class's sum² / rows to `gains`. `counts` and `sums` are scratch."""
    for split in range(len(pairs)):
        first = partitions[pairs[split, 0]]
        second = partitions[pairs[split, 1]]
        second_size = sizes[pairs[split, 1]]
        classes = sizes[pairs[split, 0]] * second_size
        for block in range(classes):
            counts[block] = 0
            store(sums, block * SHIFTS, fill(0))

        for row in range(len(first)):
            block = first[row] * second_size + second[row]
            counts[np.uint64(block)] += 1  # an unsigned index needs no check for a negative one
            store(sums, block * SHIFTS, load(sums, block * SHIFTS) + load(decision, row))

        gain = load(gains, split * SHIFTS)
        for block in range(classes):
            class_sum = load(sums, block * SHIFTS)
            gain += class_sum * class_sum * (1 / max(counts[block], 1))
        store(gains, split * SHIFTS, gain)


@kernel
def _find_traces(
    partitions: Symbols,
    sizes: Ints,
    pairs: Ints,
    are_pairs: bool,
    counts: Ints,
    margins: Ints,
    traces: Floats,
) -> None:
    """Fill `traces` from each split's table of counts. `counts` and `margins` are scratch."""
    rows = partitions.shape[1]
    for split in range(len(pairs)):
        first = partitions[pairs[split, 0]]
        second = partitions[pairs[split, 1]]
        first_size = sizes[pairs[split, 0]]
        second_size = sizes[pairs[split, 1]]
        counts[: first_size * second_size] = 0
        for row in range(rows):
            counts[np.uint64(first[row] * second_size + second[row])] += 1

        margins[0, :first_size] = 0
        margins[1, :second_size] = 0
        for i in range(first_size):
            for j in range(second_size):
                margins[0, i] += counts[i * second_size + j]
                margins[1, j] += counts[i * second_size + j]

        trace = 0.0
        diagonal_squares = 0.0
        association = -1.0  # Pearson's φ² between the two partitions
        for i in range(first_size):
            for j in range(second_size):
                count = counts[i * second_size + j]
                if count:
                    diagonal = 1 / count - 1 / margins[0, i]
                    if are_pairs:
                        diagonal -= 1 / margins[1, j] - 1 / rows
                    trace += count * diagonal
                    diagonal_squares += count * diagonal**2
                    association += count**2 / (margins[0, i] * margins[1, j])
        traces[0, split] = trace
        traces[1, split] = trace + 2 * association
        traces[2, split] = diagonal_squares

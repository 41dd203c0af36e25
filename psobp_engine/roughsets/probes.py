"""Whether the best of many splits of the rows resolves more conflict than chance would.

A probe is the decision with its rows shuffled, so whatever a split gains on a probe is chance.
An ordering is the rows' own order (ordering 0) or a probe's (every other).
"""

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints, Singles
from psobp_engine.runtime.compiling import kernel

PROBES = 255  # with the rows' own order that makes 256 sums, which fill whole vector registers
_ORDERINGS = PROBES + 1
_SUMS_WIDTH = PROBES + 16  # for each class: a sum for each ordering, its rows, and then padding
_MAX_MATCHING_PROBES = 2  # noise then passes a test 3 times in 256, or about once in 85

# A spread of roots below this share of their size, plus this floor, is only rounding error.
_ROUNDING_SHARE = 1e-3
_ROUNDING_FLOOR = 1e-9
_TINY = 1e-30  # lets a spread of 0 be divided by, though the quotient is then not used


def draw_orderings(rows: int, rng: np.random.Generator) -> Ints:
    """[row, ordering]: the row whose decision each row is given."""
    orderings = np.tile(np.arange(rows, dtype=np.int32), (_ORDERINGS, 1))
    probes = orderings[1:]
    rng.permuted(probes, axis=1, out=probes)
    return np.ascontiguousarray(orderings.T)


def split_gains(
    partitions: Ints, pairs: list[tuple[int, int]], decision: Floats, orderings: Ints
) -> Singles:
    """[pair, ordering]: the conflict resolved by splitting the rows by two partitions at once.

    That is the sum of squares of `decision`, which must be centred, that the split's class means
    explain. `partitions` is [partition, row]. Only as many rows count as `orderings` has.
    """
    sizes = partitions.max(axis=1) + 1
    splits = np.array(pairs)
    most_classes = sizes[splits].prod(axis=1).max()
    sums = np.empty((most_classes, _SUMS_WIDTH), np.float32)
    gains = np.zeros((len(pairs), _ORDERINGS), np.float32)
    for column in decision.T.astype(np.float32):
        _add_gains(partitions, sizes, splits, column.take(orderings), sums, gains)
    return gains


@kernel
def _add_gains(
    partitions: Ints, sizes: Ints, splits: Ints, decisions: Singles, sums: Singles, gains: Singles
) -> None:
    """Add each class's sum² / rows to `gains`. `decisions` is [row, ordering]; `sums`, scratch."""
    orderings = decisions.shape[1]
    row_count = orderings  # the place, after a class's sums, where its rows are counted
    for split in range(len(splits)):
        first = splits[split, 0]
        second = splits[split, 1]
        second_size = sizes[second]
        classes = sizes[first] * second_size

        for block in range(classes):
            for place in range(row_count + 1):
                sums[block, place] = 0

        for row in range(len(decisions)):
            class_sums = sums[partitions[first, row] * second_size + partitions[second, row]]
            row_decisions = decisions[row]
            class_sums[row_count] += 1
            for ordering in range(orderings):
                class_sums[ordering] += row_decisions[ordering]

        own_gains = gains[split]
        for block in range(classes):
            class_sums = sums[block]
            if class_sums[row_count]:
                per_row = np.float32(1) / class_sums[row_count]
                for ordering in range(orderings):
                    own_gains[ordering] += class_sums[ordering] * class_sums[ordering] * per_row


def best_beyond_chance(gains: Singles) -> int | None:
    """The best candidate, if it beats the best candidate of nearly every probe.

    This is a permutation test of the largest score, which allows for the number of candidates. It
    assumes that rows are independent.
    """
    scores = _standard_scores(gains)
    best_of_ordering = scores.max(axis=0)
    real_best = best_of_ordering[0]
    matching_probes = np.count_nonzero(best_of_ordering[1:] >= real_best)
    if matching_probes > _MAX_MATCHING_PROBES:
        return None
    return int(scores[:, 0].argmax())


def _standard_scores(gains: Singles) -> Singles:
    """Each candidate's gains on the scale of its own probes; 0 where shuffling changes nothing."""
    # The cube root evens out the tails of candidates with few and with many classes.
    roots = np.cbrt(np.maximum(gains, 0))
    probe_roots = roots[:, 1:]
    centre = probe_roots.mean(axis=1, keepdims=True)
    spread = probe_roots.std(axis=1, keepdims=True)
    typical_root = np.cbrt(np.abs(gains.mean(axis=1, keepdims=True)))
    varies = spread > _ROUNDING_SHARE * typical_root + _ROUNDING_FLOOR
    return np.where(varies, (roots - centre) / (spread + _TINY), 0)

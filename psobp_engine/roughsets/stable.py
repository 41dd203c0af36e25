"""A reducer for noisy data: it adds attributes while one beats shuffled probes.

Two rows of one class conflict by the squared distance between their decisions, and an attribute's
gain is the conflict that splitting by it resolves. Refining one partition by every kept attribute
would soon leave classes too small to judge, so what each kept partition explains is taken out of
the decision instead, and candidates are judged on the remainder: alone first, then in pairs and
within the classes of all the kept attributes.
"""

from itertools import combinations

import numpy as np

from psobp_engine.roughsets.partitions import Symbols, partition
from psobp_engine.runtime.arrays import Floats, Ints, Singles
from psobp_engine.runtime.compiling import kernel
from psobp_engine.runtime.control import Control

PROBES = 255
_MAY_WIN = 2  # probes that may match the winner: noise then passes a test about once in 85
_MAX_ROWS = 20_000
_PAIR_WORK = 4_000_000  # pairs × rows
_ROWS_A_CLASS = 8


@kernel
def _gains(symbols: Ints, splits: Ints, decisions: Singles, sums: Singles, gains: Singles) -> None:
    """The conflict resolved by splitting on each pair of `symbols`, for each decision column.

    A row of `splits` is (first symbol, second symbol, its number of codes, number of classes).
    """
    width = decisions.shape[1]
    for split in range(len(splits)):
        a, b, codes, classes = (
            splits[split, 0],
            splits[split, 1],
            splits[split, 2],
            splits[split, 3],
        )
        for k in range(classes):
            for column in range(width + 1):
                sums[k, column] = 0
        for row in range(len(decisions)):
            into, values = sums[symbols[a, row] * codes + symbols[b, row]], decisions[row]
            into[width] += 1
            for column in range(width):
                into[column] += values[column]
        for k in range(classes):
            if sums[k, width]:
                share, into, values = np.float32(1) / sums[k, width], gains[split], sums[k]
                for column in range(width):
                    into[column] += values[column] * values[column] * share


def stable_reduct(
    codes: Symbols, decision: Floats, given: list[int], rng: np.random.Generator, control: Control
) -> list[int]:
    """`decision` has one column if it is ordered, else an indicator for each class."""
    rows = rng.permutation(len(codes))[:_MAX_ROWS]
    codes, remainder = codes[rows], decision[rows] - decision[rows].mean(axis=0)
    count, width = codes.shape
    # The attributes, then a constant, then the classes of all the kept attributes.
    symbols = np.vstack([codes.T, np.zeros((2, count))]).astype(np.int64)
    alone, kept_classes = width, width + 1
    # Column 0 is the rows in their own order, and each other column is a probe.
    shuffles = np.tile(np.arange(count, dtype=np.int32), (PROBES + 1, 1))
    rng.permuted(shuffles[1:], axis=1, out=shuffles[1:])
    shuffles = np.ascontiguousarray(shuffles.T)
    reduct, explained = list(given), [symbols[a] for a in given]
    while others := [a for a in range(width) if a not in reduct]:
        control.checkpoint()
        remainder = _take_out(remainder, explained)
        if remainder.std() < 1e-4:
            break
        gains = _gains_of(symbols, [(alone, a) for a in others], remainder, shuffles)
        if (best := _winner(gains)) is not None:
            reduct.append(others[best])
            explained.append(symbols[others[best]])
            continue
        sizes = symbols.max(axis=1) + 1
        pairs = [pair for pair in combinations(range(width), 2) if not set(pair) <= set(reduct)]
        joint = partition(codes, reduct)
        if len(reduct) > 1 and (joint.max() + 1) * _ROWS_A_CLASS <= count:
            symbols[kept_classes], sizes[kept_classes] = joint, joint.max() + 1
            remainder = _take_out(remainder, [joint])
            pairs += [(kept_classes, a) for a in others]
        pairs = [
            (a, b) for a, b in pairs if min(sizes[a], sizes[b]) > 1 and sizes[a] * sizes[b] <= count
        ]
        if not pairs or remainder.std() < 1e-4:
            break
        some = shuffles[: max(_PAIR_WORK // len(pairs), 400)]
        own = _gains_of(symbols, [(alone, a) for a in range(width + 2)], remainder, some)
        first, second = np.array(pairs).T
        best = _winner(_gains_of(symbols, pairs, remainder, some) - own[first] - own[second])
        if best is None:
            break
        a, b = pairs[best]
        reduct += [each for each in (a, b) if each < width and each not in reduct]
        explained.append(symbols[a] * sizes[b] + symbols[b])
    return reduct


def _gains_of(
    symbols: Ints, pairs: list[tuple[int, int]], remainder: Floats, shuffles: Ints
) -> Singles:
    first, second = np.array(pairs).T
    sizes = symbols.max(axis=1) + 1
    splits = np.column_stack([first, second, sizes[second], sizes[first] * sizes[second]])
    gains = np.zeros((len(pairs), PROBES + 1), np.float32)
    sums = np.empty((splits[:, 3].max(), PROBES + 16), np.float32)
    for column in remainder.T.astype(np.float32):
        _gains(symbols, splits, column.take(shuffles), sums, gains)
    return gains


def _winner(gains: Singles) -> int | None:
    """The best candidate, if it beats the best of nearly every probe."""
    mean = gains.mean(axis=1, keepdims=True)
    # The cube root evens out the tails of candidates with few and with many classes.
    roots = np.cbrt(np.maximum(gains, 0))
    spread = roots[:, 1:].std(axis=1, keepdims=True)
    varies = spread > 1e-3 * np.cbrt(np.abs(mean)) + 1e-9
    scores = np.where(
        varies, (roots - roots[:, 1:].mean(axis=1, keepdims=True)) / (spread + 1e-30), 0
    )
    best = scores.max(axis=0)
    return int(scores[:, 0].argmax()) if np.sum(best[1:] >= best[0]) <= _MAY_WIN else None


def _take_out(remainder: Floats, partitions: list[Ints]) -> Floats:
    """Subtract each partition's class means, twice over since partitions overlap."""
    remainder = remainder.copy()
    for block in partitions[::-1] * 2:
        sizes = np.maximum(np.bincount(block), 1)
        for column in remainder.T:
            column -= (np.bincount(block, column) / sizes)[block]
    return remainder

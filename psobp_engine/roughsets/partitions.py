"""Indiscernibility classes, and the measures that follow from them in time linear in rows."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Ints

Symbols: TypeAlias = NDArray[np.uint16]  # [row, attribute]


def _dense(keys: Ints, size: int) -> Ints:
    if size <= 8 * len(keys):
        return (np.cumsum(np.bincount(keys, minlength=size) > 0) - 1)[keys]
    return np.unique(keys, return_inverse=True)[1]


def refine(block: Ints, codes: Ints | Symbols) -> Ints:
    """Split each block by `codes`. Blocks are numbered from 0, without gaps."""
    width = int(codes.max()) + 1
    return _dense(block * width + codes, (int(block.max()) + 1) * width)


def partition(codes: Symbols, attributes: Iterable[int] | None = None) -> Ints:
    """The class of each row: rows with equal values of these attributes share one."""
    chosen = codes if attributes is None else codes[:, list(attributes)]
    widths = (chosen.max(axis=0).astype(np.int64) + 1).tolist()
    keys, size, start = np.zeros(len(codes), np.int64), 1, 0
    while start < len(widths):  # pack as many attributes into a key as fit
        places = [1]
        for width in widths[start:]:
            if size * places[-1] * width >= 2**62:
                break
            places.append(places[-1] * width)
        span = places.pop()
        digits = np.einsum("ra,a->r", chosen[:, start : start + len(places)], np.array(places))
        keys = _dense(keys * span + digits, size * span)
        size, start = int(keys.max()) + 1, start + len(places)
    return keys


def _pure(block: Ints, decision: Ints) -> NDArray[np.bool_]:
    """For each block, whether all its rows have one decision."""
    one = np.empty(int(block.max()) + 1, decision.dtype)
    one[block] = decision
    return np.equal(np.bincount(block, decision != one[block]), 0)


def dependency(block: Ints, decision: Ints) -> float:
    """The share of rows in the positive region: those whose class has one decision."""
    return float(_pure(block, decision)[block].mean())


def generalised(block: Ints, decision: Ints) -> Ints:
    """For each row, a number for the set of decisions that occur in its class."""
    present = np.zeros((int(block.max()) + 1, int(decision.max()) + 1), np.uint16)
    present[block, decision] = 1
    return partition(present)[block]


def conflicts(block: Ints, decision: Ints) -> int:
    """The pairs of rows that share a block and differ in decision."""
    sizes, agreeing = np.bincount(block), np.bincount(refine(block, decision))
    return int(sizes @ sizes - agreeing @ agreeing) // 2


def without_each(codes: Symbols, attributes: Sequence[int], block: Ints) -> Iterable[Ints]:
    """For each attribute in turn, `block` refined by all the others. Halving shares the work."""
    if len(attributes) <= 1:
        yield from [block] * len(attributes)
        return
    left, right = attributes[: len(attributes) // 2], attributes[len(attributes) // 2 :]
    for own, others in ((left, right), (right, left)):
        yield from without_each(codes, own, refine(block, partition(codes, others)))

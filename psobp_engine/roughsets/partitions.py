"""Indiscernibility classes, and the measures that follow from them in time linear in rows.

A partition is held as `block`: for each row, the number of its class. The measures are those of
Pawlak, Rough Sets (1991).
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Flags, Ints

type Symbols = NDArray[np.uint16]  # [row, attribute]

_MAX_KEY = 2**62  # keys are signed 64-bit numbers, and must not overflow
# Up to this many possible keys for each row, a table of all keys is quicker than a sort.
_MAX_TABLE_KEYS_A_ROW = 8


def _renumbered(keys: Ints, key_count: int) -> Ints:
    """Keys below `key_count` as numbers from 0, in the same order and without gaps."""
    if key_count <= _MAX_TABLE_KEYS_A_ROW * len(keys):
        occurs = np.bincount(keys, minlength=key_count) > 0
        number_of_key = np.cumsum(occurs) - 1
        return number_of_key[keys]
    _, numbers = np.unique(keys, return_inverse=True)
    return numbers


def code_count(codes: Ints | Symbols) -> int:
    """How many codes, classes or blocks there are, given that they are numbered from 0."""
    return int(codes.max()) + 1


def refine(block: Ints, codes: Ints | Symbols) -> Ints:
    """Split each block by `codes`. Blocks are numbered from 0, without gaps."""
    width = code_count(codes)
    return _renumbered(block * width + codes, code_count(block) * width)


def partition(codes: Symbols, attributes: Iterable[int] | None = None) -> Ints:
    """The class of each row: rows with equal values of these attributes, or of all, share one.

    A row's codes are read as the digits of one number, as many at a time as fit in a key.
    """
    chosen = codes if attributes is None else codes[:, list(attributes)]
    widths = (chosen.max(axis=0).astype(np.int64) + 1).tolist()
    block: Ints = np.zeros(len(codes), np.int64)
    block_count = 1
    start = 0
    while start < len(widths):
        *place_values, combinations = _running_products(widths[start:], block_count)
        end = start + len(place_values)
        number = np.einsum("ra,a->r", chosen[:, start:end], np.array(place_values))
        block = _renumbered(block * combinations + number, block_count * combinations)
        block_count = code_count(block)
        start = end
    return block


def _running_products(widths: list[int], block_count: int) -> list[int]:
    """1, w0, w0 × w1 and so on, for as long as they fit in a key beside a block's number."""
    products = [1]
    for width in widths:
        product = products[-1] * width
        if block_count * product >= _MAX_KEY:
            break
        products.append(product)
    return products


def first_rows(block: Ints) -> Ints:
    """The first row of each block, which can stand for it."""
    _, rows = np.unique(block, return_index=True)
    return rows


def decision_counts(block: Ints, decision: Ints, width: int) -> Ints:
    """[block, decision]: how many rows have both. The table has `width` columns."""
    counts = np.bincount(block * width + decision, minlength=code_count(block) * width)
    return counts.reshape(-1, width)


def _has_one_decision(block: Ints, decision: Ints) -> Flags:
    """For each block, whether all its rows agree with one of them."""
    example = np.empty(code_count(block), decision.dtype)
    example[block] = decision
    dissenters = np.bincount(block, weights=decision != example[block])
    return np.equal(dissenters, 0)


def dependency(block: Ints, decision: Ints) -> float:
    """The share of rows in the positive region: those whose class has one decision."""
    in_positive_region = _has_one_decision(block, decision)[block]
    return float(in_positive_region.mean())


def generalised(block: Ints, decision: Ints) -> Ints:
    """The generalised decision: for each row, a number for the set of decisions in its class.

    Rows that no attribute tells apart share it, so even an inconsistent table determines it.
    """
    occurs = np.zeros((code_count(block), code_count(decision)), np.uint16)
    occurs[block, decision] = 1
    return partition(occurs)[block]


def conflicts(block: Ints, decision: Ints) -> int:
    """The pairs of rows that share a block and differ in decision."""
    sizes = np.bincount(block)
    agreeing_sizes = np.bincount(refine(block, decision))
    ordered_pairs = int(sizes @ sizes - agreeing_sizes @ agreeing_sizes)
    return ordered_pairs // 2


def without_each(codes: Symbols, attributes: Sequence[int], block: Ints) -> Iterator[Ints]:
    """For each attribute in turn, `block` refined by all the others. Halving shares the work."""
    if not attributes:
        return
    if len(attributes) == 1:
        yield block
        return
    middle = len(attributes) // 2
    left = attributes[:middle]
    right = attributes[middle:]
    yield from without_each(codes, left, refine(block, partition(codes, right)))
    yield from without_each(codes, right, refine(block, partition(codes, left)))

"""The discernibility function: the sets of attributes, one of which a reduct must hold."""

import numpy as np
from numpy.typing import NDArray

from psobp_engine.roughsets.partitions import Symbols, generalised, partition
from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.compiling import inlined, kernel
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal

MAX_COMPARISONS = 1_500_000_000  # pairs of classes × attributes
MAX_CLAUSES = 30_000

_Bits = NDArray[np.uint64]


@inlined
def _within(a: _Bits, i: int, b: _Bits, j: int) -> bool:
    outside = np.uint64(0)
    for word in range(a.shape[1]):
        outside |= a[i, word] & ~b[j, word]
    return bool(outside == 0)


@inlined
def _swap(clauses: _Bits, i: int, j: int) -> None:
    for word in range(clauses.shape[1]):
        clauses[i, word], clauses[j, word] = clauses[j, word], clauses[i, word]


@inlined
def _absorb(clauses: _Bits, count: int) -> int:
    """Merge the clause at `count` into the minimal ones before it, and return their new number."""
    for k in range(count):
        if _within(clauses, k, clauses, count):
            _swap(clauses, k, k // 2)  # clauses that absorb often drift to the front
            return count
    kept = 0
    for k in range(count):
        if not _within(clauses, count, clauses, k):
            _swap(clauses, kept, k)
            kept += 1
    _swap(clauses, kept, count)
    return kept + 1


@kernel
def _compare(classes: Symbols, decision: Ints, one: int, clauses: _Bits, count: int) -> int:
    """Add the clauses between one class and all later ones."""
    for other in range(one + 1, len(classes)):
        if decision[one] != decision[other] and count < len(clauses):
            for word in range(clauses.shape[1]):
                bits = np.uint64(0)
                for a in range(64 * word, min(64 * word + 64, classes.shape[1])):
                    bits |= np.uint64(classes[one, a] != classes[other, a]) << np.uint64(a & 63)
                clauses[count, word] = bits
            count = _absorb(clauses, count)
    return count


def minimal_clauses(codes: Symbols, decision: Ints, control: Control) -> Flags:
    """[clause, attribute], without duplicates and without supersets of other clauses."""
    block = partition(codes)
    rows = np.unique(block, return_index=True)[1]
    classes, decision = codes[rows], generalised(block, decision)[rows]
    attributes = codes.shape[1]
    limit = int((2 * MAX_COMPARISONS / attributes) ** 0.5)
    if len(classes) > limit:
        raise Refusal(
            "too_many_pairs",
            "This reducer compares every pair of distinct rows. With {attributes} attributes its "
            "limit is {limit:,} of them, and the table has {rows:,}. Use the reducer “stable” or "
            "“greedy”.",
            attributes=attributes,
            limit=limit,
            rows=len(classes),
        )
    clauses, count = np.zeros((MAX_CLAUSES, -(-attributes // 64)), np.uint64), 0
    for one in range(len(classes)):
        control.checkpoint()
        count = _compare(classes, decision, one, clauses, count)
        if count == MAX_CLAUSES:
            raise Refusal(
                "too_many_clauses",
                "This reducer's limit is {limit:,} clauses, and the table has more. Use the "
                "reducer “stable” or “greedy”.",
                limit=MAX_CLAUSES,
            )
    bits = np.unpackbits(clauses[:count].view(np.uint8), axis=1, bitorder="little")
    return bits[:, :attributes].astype(bool)


def johnson(clauses: Flags, given: list[int]) -> list[int]:
    """Repeatedly take the attribute in the most remaining clauses; ties go to the leftmost."""
    reduct = list(given)
    while len(clauses := clauses[~clauses[:, reduct].any(axis=1)]):
        reduct.append(int(clauses.sum(axis=0).argmax()))
    return reduct

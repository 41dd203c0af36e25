"""The discernibility function: the sets of attributes, one of which a reduct must hold.

Each pair of rows that differ in decision gives a clause: the attributes in which they differ too.
While clauses are collected, each is a row of 64-bit words with one bit an attribute.
"""

import math

import numpy as np
from numpy.typing import NDArray

from psobp_engine.roughsets.partitions import Symbols, first_rows, generalised, partition
from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.compiling import inlined, kernel
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal

# The work grows with the square of the rows, and each new clause is checked against all that are
# kept. Past these limits a table is refused, and the user is sent to a reducer that scales.
MAX_COMPARISONS = 1_500_000_000  # pairs of distinct rows × attributes
MAX_CLAUSES = 30_000

_WORD_BITS = 64
_Bits = NDArray[np.uint64]  # [clause, word]


def minimal_clauses(codes: Symbols, decision: Ints, control: Control) -> Flags:
    """[clause, attribute], without duplicates and without supersets of other clauses.

    Rows are compared by their generalised decision, so the table may be inconsistent.
    """
    block = partition(codes)
    rows = first_rows(block)
    distinct = codes[rows]
    decision = generalised(block, decision)[rows]
    attributes = codes.shape[1]
    _require_few_pairs(len(distinct), attributes)
    clauses = np.zeros((MAX_CLAUSES, math.ceil(attributes / _WORD_BITS)), np.uint64)
    count = 0
    for row in range(len(distinct)):
        control.checkpoint()
        count = _add_clauses_of(row, distinct, decision, clauses, count)
        if count == MAX_CLAUSES:
            raise Refusal(
                "too_many_clauses",
                "This reducer's limit is {limit:,} clauses, and the table has more. Use the "
                "reducer “stable” or “greedy”.",
                limit=MAX_CLAUSES,
            )
    bits = np.unpackbits(clauses[:count].view(np.uint8), axis=1, bitorder="little")
    return bits[:, :attributes].astype(bool)


def _require_few_pairs(rows: int, attributes: int) -> None:
    max_rows = int((2 * MAX_COMPARISONS / attributes) ** 0.5)  # n rows make about n² / 2 pairs
    if rows > max_rows:
        raise Refusal(
            "too_many_pairs",
            "This reducer compares every pair of distinct rows. With {attributes} attributes its "
            "limit is {limit:,} of them, and the table has {rows:,}. Use the reducer “stable” or "
            "“greedy”.",
            attributes=attributes,
            limit=max_rows,
            rows=rows,
        )


def unmet(clauses: Flags, attributes: list[int]) -> Flags:
    """The clauses that hold none of these attributes."""
    met = clauses[:, attributes].any(axis=1)
    return clauses[~met]


def johnson(clauses: Flags, given: list[int]) -> list[int]:
    """Repeatedly take the attribute in the most unmet clauses; ties go to the leftmost.

    This is Johnson's (1974) greedy cover. It meets every clause, but is not always the shortest.
    """
    reduct = list(given)
    remaining = unmet(clauses, reduct)
    while len(remaining):
        reduct.append(int(remaining.sum(axis=0).argmax()))
        remaining = unmet(remaining, reduct)
    return reduct


@kernel
def _add_clauses_of(row: int, codes: Symbols, decision: Ints, clauses: _Bits, count: int) -> int:
    """Add the clauses between one row and all later ones, and return the new number of clauses."""
    for other in range(row + 1, len(codes)):
        if decision[row] != decision[other] and count < len(clauses):
            for word in range(clauses.shape[1]):
                first = word * _WORD_BITS
                end = min(first + _WORD_BITS, codes.shape[1])
                bits = np.uint64(0)
                for attribute in range(first, end):
                    differs = np.uint64(codes[row, attribute] != codes[other, attribute])
                    bits |= differs << np.uint64(attribute % _WORD_BITS)
                clauses[count, word] = bits
            count = _absorb(clauses, count)
    return count


@inlined
def _absorb(clauses: _Bits, new: int) -> int:
    """Merge the clause at `new` into the minimal ones before it, and return their new number."""
    for old in range(new):
        if _is_subset(clauses, old, new):
            _swap(clauses, old, old // 2)  # clauses that absorb often drift to the front
            return new
    kept = 0
    for old in range(new):
        if not _is_subset(clauses, new, old):
            _swap(clauses, kept, old)
            kept += 1
    _swap(clauses, kept, new)
    return kept + 1


@inlined
def _is_subset(clauses: _Bits, inner: int, outer: int) -> bool:
    outside = np.uint64(0)
    for word in range(clauses.shape[1]):
        outside |= clauses[inner, word] & ~clauses[outer, word]
    return bool(outside == 0)


@inlined
def _swap(clauses: _Bits, one: int, other: int) -> None:
    for word in range(clauses.shape[1]):
        clauses[one, word], clauses[other, word] = clauses[other, word], clauses[one, word]

"""The small matrix product at the heart of every kernel."""

from psobp_engine.network.lanes import Lanes, load_like, repeat
from psobp_engine.runtime.arrays import Singles
from psobp_engine.runtime.compiling import inlined

BLOCK = 4


@inlined
def dot_products(
    zero: Lanes,
    numbers: tuple[Singles, int, int],
    vectors: tuple[Singles, int, int],
    length: int,
    gap: int,
    count: int,
) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """Σ number × vector over `length` terms, for up to four runs of numbers that lie `gap` apart.

    Each operand is (array, first offset, step), and `zero` gives the vectors' width. The runs share
    every load of a vector. Sums past `count` repeat the last one, so nothing is read out of bounds.
    """
    a, a_at, a_step = numbers
    b, b_at, b_step = vectors
    last = count - 1
    gap1, gap2, gap3 = min(1, last) * gap, min(2, last) * gap, min(3, last) * gap
    sum0 = sum1 = sum2 = sum3 = zero
    for j in range(length):
        vector, at = load_like(b, b_at + j * b_step, zero), a_at + j * a_step
        sum0 += vector * repeat(a, at)
        sum1 += vector * repeat(a, at + gap1)
        sum2 += vector * repeat(a, at + gap2)
        sum3 += vector * repeat(a, at + gap3)
    return sum0, sum1, sum2, sum3

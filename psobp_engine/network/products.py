"""The small matrix product at the heart of every kernel."""

from typing import NamedTuple

from psobp_engine.network.lanes import Lanes, load_like, repeat
from psobp_engine.runtime.arrays import Singles
from psobp_engine.runtime.compiling import inlined

BLOCK = 4  # how many sums are taken at once: they share each load, and their additions overlap

BlockOfSums = tuple[Lanes, Lanes, Lanes, Lanes]


class Strided(NamedTuple):
    """Evenly spaced places in an array, as flat offsets."""

    array: Singles
    start: int
    step: int


@inlined
def dot_products(
    numbers: Strided, vectors: Strided, terms: int, runs: int, run_gap: int, zero: Lanes
) -> BlockOfSums:
    """Σ number × vector over `terms` terms, for up to four `runs` of numbers, `run_gap` apart.

    `zero` gives the vectors' width. Sums past `runs` repeat the last, so that nothing is read out
    of bounds.
    """
    last_run = runs - 1
    gap1 = min(1, last_run) * run_gap
    gap2 = min(2, last_run) * run_gap
    gap3 = min(3, last_run) * run_gap
    sum0 = sum1 = sum2 = sum3 = zero
    for term in range(terms):
        vector = load_like(vectors.array, vectors.start + term * vectors.step, zero)
        at = numbers.start + term * numbers.step
        sum0 += vector * repeat(numbers.array, at)
        sum1 += vector * repeat(numbers.array, at + gap1)
        sum2 += vector * repeat(numbers.array, at + gap2)
        sum3 += vector * repeat(numbers.array, at + gap3)
    return sum0, sum1, sum2, sum3

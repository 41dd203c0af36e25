"""Ends of a range that do not depend on who is at the end, so that a model file may hold them."""

from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Floats

CROWD = 10  # people. The usual least count in published health statistics


class Span(NamedTuple):
    low: float
    high: float


def crowd_within(rows: int, most_of_one_person: int = 1) -> int:
    """Ten rows, or a tenth of a small cohort; and always more than one person has."""
    usual = min(CROWD, rows // 10 + 1)
    return max(usual, min(most_of_one_person + 1, rows // 4))


def shared_span(values: Floats, most_of_one_person: int = 1) -> Span:
    """The lowest and the highest value that a crowd reached."""
    crowd = crowd_within(len(values), most_of_one_person)
    ordered = np.partition(values, (crowd - 1, -crowd))
    return Span(float(ordered[crowd - 1]), float(ordered[-crowd]))


def expected_span(values: Floats, most_of_one_person: int = 1) -> Span:
    """Stands in for the least and the greatest value."""
    smoothed = with_expected_tails(values, most_of_one_person)
    return Span(float(smoothed[0]), float(smoothed[-1]))


def with_expected_tails(values: Floats, most_of_one_person: int = 1) -> Floats:
    """Sorted values, in which those beyond the shared span are replaced by what one would expect.

    Each tail is taken to be exponential, on the scale of the next crowd's values. The gap between
    the k-th largest and the next is then that scale over k (Rényi's representation).
    """
    ordered = np.sort(values).astype(np.float64)
    crowd = crowd_within(len(values), most_of_one_person)
    if crowd > 1:
        ordered[:crowd] = _expected_tail(ordered[: 2 * crowd])
        ordered[-crowd:] = _expected_tail(ordered[::-1][: 2 * crowd])[::-1]
    return ordered


def _expected_tail(outermost_first: Floats) -> Floats:
    crowd = len(outermost_first) // 2
    shared = outermost_first[crowd - 1]
    if outermost_first[0] == shared:  # a natural bound, such as no cigarettes
        return outermost_first[:crowd]
    gaps = 1 / np.arange(1, 2 * crowd)
    scale = (shared - outermost_first[-1]) / gaps[crowd - 1 :].sum()
    beyond_shared = np.cumsum(gaps[: crowd - 1][::-1])[::-1]
    tail: Floats = shared + scale * np.append(beyond_shared, 0)
    return tail

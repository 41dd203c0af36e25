"""A bounded share of many rows."""

import math


def evenly(rows: int, at_most: int) -> slice:
    """Every k-th of `rows` rows, with the least k that leaves `at_most` of them."""
    return slice(None, None, max(math.ceil(rows / at_most), 1))

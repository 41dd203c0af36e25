"""Separate random streams from one seed, so that neither threads nor order change a result."""

from enum import IntEnum

import numpy as np


class Stream(IntEnum):
    """A new number for any of these would change what every seed gives."""

    INNER_FOLDS = 0
    SCORED_ROWS = 1
    SEARCH = 2
    DESCENT = 3
    RESERVED_PEOPLE = 4
    OUTER_FOLDS = 5


def random_stream(seed: int, stream: Stream, *place: int) -> np.random.Generator:
    return np.random.default_rng([seed, stream.value, *place])

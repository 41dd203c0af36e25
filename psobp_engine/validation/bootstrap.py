"""The bootstrap over people, by weights. It assumes that people are independent."""

from collections.abc import Iterator
from itertools import batched

import numpy as np

from psobp_engine.model.figures import Z_95, Estimate
from psobp_engine.runtime.arrays import Floats, Ints

ANY_VALUE = (-np.inf, np.inf)

# A standard error needs few resamples, and a large table's is too small to matter.
_MOST_RESAMPLES = 200
_FEWEST_RESAMPLES = 40
_RESAMPLED_ROWS = 2_000_000

# A batch shares each pass over the rows, and should stay near the processor's cache.
_MOST_IN_A_BATCH = 32
_WEIGHTS_IN_A_BATCH = 500_000


def resampled_weights(person: Ints) -> Iterator[Floats]:
    """Each row's weight: first in the data as they are, then in each resample."""
    person = np.unique(person, return_inverse=True)[1]
    people = int(person.max()) + 1
    affordable = _RESAMPLED_ROWS // len(person)
    rng = np.random.default_rng(0)
    yield np.ones(len(person))
    for _ in range(min(max(affordable, _FEWEST_RESAMPLES), _MOST_RESAMPLES)):
        times_drawn = np.bincount(rng.integers(people, size=people), minlength=people)
        yield times_drawn[person].astype(np.float64)


def resampled_batches(person: Ints) -> Iterator[Floats]:
    """The same weights, several resamples at a time: [row, resample]."""
    size = min(max(_WEIGHTS_IN_A_BATCH // len(person), 1), _MOST_IN_A_BATCH)
    for batch in batched(resampled_weights(person), size, strict=False):
        yield np.ascontiguousarray(np.array(batch).T)


def estimate(values: Floats, bounds: tuple[float, float]) -> Estimate:
    """The first value, with the normal interval from the spread of the resamples that follow."""
    value = float(values[0]) if np.isfinite(values[0]) else 0.0
    finite = values[np.isfinite(values)]
    margin = Z_95 * float(finite.std()) if len(finite) else 0.0
    floor, ceiling = bounds
    return Estimate(value=value, low=max(value - margin, floor), high=min(value + margin, ceiling))

"""How closely two columns go together."""

import math

import numpy as np

from psobp_engine.runtime.arrays import Floats


def correlation(first: Floats, second: Floats) -> float:
    """Pearson's, over the rows that have both. 0 where either has a single value."""
    is_known = ~np.isnan(first + second)
    if not is_known.all():
        first = first[is_known]
        second = second[is_known]
    if not len(first) or not np.ptp(first) or not np.ptp(second):
        return 0.0
    first = first - first.mean()
    second = second - second.mean()
    spread = math.sqrt(first @ first) * math.sqrt(second @ second)
    return float(first @ second / spread) if spread else 0.0

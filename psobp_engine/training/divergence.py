"""Tell whether, and from when, a network's error grew instead of falling."""

import numpy as np

from psobp_engine.network.trainee import Trainee


def diverged_at(trainee: Trainee, ceiling: float) -> int | None:
    """The first epoch with a loss above `ceiling`, of a network that ends there or overflows.

    An unfinished network whose weights are finite may yet recover.
    """
    errors = trainee.errors
    has_overflowed = not np.isfinite(trainee.last).all()
    ended_high = trainee.finished and len(errors) > 0 and not errors[-1] < ceiling
    if not (has_overflowed or ended_high):
        return None
    high_epochs = np.flatnonzero(~(errors < ceiling)) + 1  # NaN counts as high
    return int(high_epochs.min(initial=len(errors)))

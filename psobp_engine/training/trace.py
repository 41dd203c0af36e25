"""The course of one fit, in the units that people read: years, or negative log-likelihood."""

from dataclasses import dataclass, field

import numpy as np

from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.training.replay import Replay

_SEARCH_SHARE = 0.3  # of a fit's time, roughly
_EARLY_ITERATIONS = 10
_MOST_PARTICLES = 0.9
_USUAL_ACCELERATIONS = (1.0, 2.0)
_ROOM_BELOW = 0.15  # for the legend
_ROOM_ABOVE = 0.05


@dataclass(frozen=True)
class Trace:
    """The curves of one recipe's networks, averaged over the splits that they learn from.

    The swarm may judge its particles on a few rows, which flatters those that it picks. So in a
    trace with a `replay` (a model's or a preview's), nothing is given as the swarm judged it:

    - `best_on_training` is the particle that BP would start from, scored on BP's rows and averaged
      as `training` is. It ends at `training[0]`. It may rise, where the swarm's rows misled it.
    - `fitness` is the first split's particles, scored on BP's rows too. So one may lie below the
      best. It is taken at the replay's frames, and repeats between those of a long search.

    Of many training rows, an even share stands for all in these two. Without a replay (in a fold,
    or an older project), `fitness` is on the swarm's own rows, and `best_on_training` is empty.
    """

    finished: bool
    censored: bool
    iterations: int  # planned
    epochs: int
    fitness: Singles  # [iteration, particle]
    accelerations: Singles  # [iteration, (c1, c2)]
    training: Floats  # the swarm's best at epoch 0, then each epoch's error
    checked_epochs: Floats
    validation: Floats
    kept_epoch: int
    actual: Floats  # ages, or waits, of some held-out onsets
    predicted: Floats
    best_on_training: Floats = field(default_factory=lambda: np.empty(0))  # [iteration]
    diverged_at: int | None = None  # the epoch. Errors that overflowed are held at a great height
    replay: Replay | None = None

    @property
    def fraction(self) -> float:
        """Roughly how much of the fit is done."""
        if self.finished:
            return 1
        searched = (len(self.fitness) - 1) / max(self.iterations, 1)
        refined = max(len(self.training) - 1, 0) / max(self.epochs, 1)
        return _SEARCH_SHARE * searched + (1 - _SEARCH_SHARE) * refined

    @property
    def best_fitness(self) -> Singles:
        """The swarm's best at each iteration: on BP's rows, wherever that was recorded."""
        if len(self.best_on_training):
            return self.best_on_training.astype(np.float32)
        return np.minimum.accumulate(self.fitness.min(axis=1))

    @property
    def typical_worst(self) -> float:
        """A fitness that few particles exceed at the start, to scale a plot by."""
        return float(np.quantile(self.fitness[:_EARLY_ITERATIONS], _MOST_PARTICLES))

    @property
    def acceleration_range(self) -> tuple[float, float]:
        """Where c1 and c2 will lie, as far as their first steps show."""
        if len(self.accelerations) < 2:
            return _USUAL_ACCELERATIONS
        start = self.accelerations[0]
        step = self.accelerations[1] - start
        ends = np.append(start, start + step * self.iterations)
        return float(ends.min()) - _ROOM_BELOW, float(ends.max()) + _ROOM_ABOVE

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
    swarm_rows: int = 0  # on which the swarm judges its particles
    training_rows: int = 0  # from which BP learns
    diverged_at: int | None = None  # the epoch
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
        return np.minimum.accumulate(self.fitness.min(axis=1))

    @property
    def mean_fitness(self) -> Singles:
        return np.asarray(self.fitness.mean(axis=1))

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

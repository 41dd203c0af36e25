"""The course of one fit, in the units that people read: years, or negative log-likelihood."""

from dataclasses import dataclass

from psobp_engine.arrays import Floats, Singles


@dataclass(frozen=True)
class Trace:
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

    @property
    def fraction(self) -> float:
        """Roughly how much of the fit is done."""
        searched = (len(self.fitness) - 1) / max(self.iterations, 1)
        return 0.3 * searched + 0.7 * max(len(self.training) - 1, 0) / max(self.epochs, 1)

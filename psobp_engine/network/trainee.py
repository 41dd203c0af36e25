"""One network's record: its errors along the way, and the weights worth keeping."""

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.examples import Sample
from psobp_engine.network.fitness import mean_losses
from psobp_engine.runtime.arrays import Floats, Ints, Singles


class Trainee:
    def __init__(self, shape: Architecture, start: Singles, held: Sample | None = None) -> None:
        self.shape, self._held = shape, held
        self.last, self.best, self.best_epoch = start, start, 0
        self._best_error = np.inf
        self.finished = False
        self.start_error = np.nan  # on the training rows, which the search may only have sampled
        self.errors: Floats = np.empty(0)  # the mean loss met during each epoch
        self.checked_epochs: list[int] = []
        self.held_errors: list[float] = []

    def record(self, errors: Floats, epochs: Ints, weights: Singles) -> None:
        """Note the weights at these epochs. Without held-out rows, training error judges."""
        self.errors, judged = errors, errors[epochs - 1]
        if self._held is not None:
            judged = mean_losses(self.shape, self._held, weights).astype(np.float64)
            self.checked_epochs += epochs.tolist()
            self.held_errors += judged.tolist()
        self.last, best = weights[-1].copy(), int(judged.argmin())
        if judged[best] < self._best_error:
            self.best, self.best_epoch = weights[best].copy(), int(epochs[best])
            self._best_error = judged[best]

"""One network's record: its errors along the way, and the weights worth keeping."""

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.examples import ScoringRows
from psobp_engine.network.fitness import mean_losses
from psobp_engine.network.recordings import DescentRecording
from psobp_engine.runtime.arrays import Floats, Ints, Singles


class Trainee:
    def __init__(
        self, shape: Architecture, start: Singles, held: ScoringRows | None = None
    ) -> None:
        """`held` rows choose the best weights. Without them, the training error does."""
        self.shape = shape
        self.finished = False
        self.last = start
        self.best = start
        self.best_epoch = 0
        self.start_error = np.nan  # on the training rows, which the search may only have sampled
        self.errors: Floats = np.empty(0)  # the mean loss met during each epoch
        self.checked_epochs: list[int] = []
        self.held_errors: list[float] = []  # at each checked epoch
        self.recording: DescentRecording | None = None
        self._held = held
        self._best_error = np.inf

    def record(self, errors: Floats, epochs: Ints, weights: Singles) -> None:
        """Note the `errors` of all epochs so far, and the `weights` after each of `epochs`."""
        self.errors = errors
        self.last = weights[-1].copy()
        if self.recording:
            self.recording.add(epochs, weights)
        if self._held is None:
            checked_errors = errors[epochs - 1]
        else:
            checked_errors = mean_losses(self.shape, self._held, weights).astype(np.float64)
            self.checked_epochs += epochs.tolist()
            self.held_errors += checked_errors.tolist()
        best = int(checked_errors.argmin())
        if checked_errors[best] < self._best_error:
            self.best = weights[best].copy()
            self.best_epoch = int(epochs[best])
            self._best_error = checked_errors[best]

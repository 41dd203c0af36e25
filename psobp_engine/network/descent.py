"""Backpropagation from starting weights to the last epoch, a few milliseconds at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from psobp_engine.network.batches import batches_of, fixed_order, random_order
from psobp_engine.network.epochs import EpochPlan, run_epochs
from psobp_engine.network.examples import Examples
from psobp_engine.network.lanes import WIDTH
from psobp_engine.network.pack import pack_of
from psobp_engine.network.penalties import Penalty
from psobp_engine.network.trainee import Trainee
from psobp_engine.runtime.arrays import Floats, Ints, Singles

_STEP_WORK = 2.4e8  # rows × weights in about 10 ms, which bounds the wait for Pause and Stop
_UPDATE_WORK = 4  # an update costs about as much as this many more rows
_ACTIVATION_WORK = 12  # a hidden node costs about as much as this many more inputs

# Checkpoints draw the held-out curve and offer the best weights, but each must be scored.
_CHECKPOINTS_IN_A_LONG_RUN = 200
_CHECKPOINTS_IN_A_SHORT_RUN = 20
_EPOCHS_BETWEEN_CHECKPOINTS = 4  # in a run that is neither

_LIVE_STEPS = 5  # so that a short run can be watched, which makes it a tenth slower


@dataclass(frozen=True)
class DescentRules:
    epochs: int
    learning_rate: float  # for each row: a batch's gradients are summed
    momentum: float
    batch: int = 1
    schedule: Literal["constant", "cosine", "adaptive"] = "constant"
    penalty: Penalty = Penalty()  # noqa: RUF009 (a named tuple is frozen)
    target_error: float = -np.inf

    @property
    def can_share(self) -> bool:
        """Whether networks under these rules can be trained as one pack."""
        sparse = self.penalty.sparsity or self.penalty.selection
        return self.batch == 1 and self.schedule != "adaptive" and not sparse


class Descent:
    """Momentum BP for a pack of networks that differ only in hidden size and starting weights."""

    def __init__(
        self,
        rules: DescentRules,
        trainees: Sequence[Trainee],
        data: Examples,
        rows: Ints,
        rng: np.random.Generator,
        live: bool = False,
    ) -> None:
        """Learn from the ascending `rows` of `data`. A run that is watched `live` steps oftener."""
        assert len(trainees) == 1 or (rules.can_share and len(trainees) <= WIDTH)
        self._trainees = trainees
        self._data = data
        shapes = [trainee.shape for trainee in trainees]
        self._pack = pack_of(shapes, [trainee.last for trainee in trainees])
        self.plan = _plan_epochs(rules, rows, len(trainees), rng)
        self._epoch = 0

        row_work = (shapes[0].inputs + _ACTIVATION_WORK) * self._pack.columns
        updates = len(self.plan.batches.rows)
        self.work = (len(rows) + _UPDATE_WORK * updates) * row_work  # of one epoch
        affordable_epochs = max(1, int(_STEP_WORK / self.work))
        self._checkpoint_every = min(affordable_epochs, _checkpoint_interval(rules.epochs))
        wanted_epochs = rules.epochs + self._checkpoint_every  # the whole run, even rounded down
        if live:
            wanted_epochs = rules.epochs // _LIVE_STEPS + 1
        epochs_per_step = min(affordable_epochs, wanted_epochs)
        self._checkpoints_per_step = max(1, epochs_per_step // self._checkpoint_every)

        for trainee in trainees:
            trainee.finished = rules.epochs == 0

    @property
    def finished(self) -> bool:
        return all(trainee.finished for trainee in self._trainees)

    def advance(self) -> None:
        """Run one step's epochs, and bring each trainee's record up to date."""
        start = self._epoch
        every = self._checkpoint_every
        checkpoints = np.empty((self._checkpoints_per_step, len(self._pack.flat_order)), np.float32)
        self._epoch = run_epochs(self._pack, self._data, self.plan, start, every, checkpoints)
        epochs = np.append(np.arange(start + every, self._epoch, every), self._epoch)
        first_weight = 0
        for network, trainee in enumerate(self._trainees):
            own_weights = slice(first_weight, first_weight + trainee.shape.size)
            first_weight = own_weights.stop
            if not trainee.finished:
                self._record(network, epochs, checkpoints[: len(epochs), own_weights])

    def _record(self, network: int, epochs: Ints, weights: Singles) -> None:
        trainee = self._trainees[network]
        errors = self.plan.errors[: self._epoch, network]
        trainee.record(errors, epochs, np.ascontiguousarray(weights))
        reached_or_diverged = not errors[-1] > self.plan.target_errors[network]
        trainee.finished = reached_or_diverged or self._epoch == len(self.plan.rates)
        if reached_or_diverged:
            # It trains on with its pack, unrecorded, and must not stop the others again.
            self.plan.target_errors[network] = -np.inf


def _plan_epochs(
    rules: DescentRules, rows: Ints, networks: int, rng: np.random.Generator
) -> EpochPlan:
    batches = batches_of(rows, rules.batch)
    updates = len(batches.rows)
    row_by_row = rules.batch == 1
    return EpochPlan(
        batches=batches,
        order=fixed_order(rules.epochs) if row_by_row else random_order(rules.epochs, updates, rng),
        row_by_row=row_by_row,
        rates=_learning_rates(rules),
        adaptive=rules.schedule == "adaptive",
        momentum=float(rules.momentum),
        penalty=Penalty(*(strength / updates for strength in rules.penalty)),
        target_errors=np.full(networks, float(rules.target_error)),
        errors=np.empty((rules.epochs, networks)),
    )


def _learning_rates(rules: DescentRules) -> Floats:
    if rules.schedule != "cosine":
        return np.full(rules.epochs, float(rules.learning_rate))
    progress = np.arange(rules.epochs) / max(rules.epochs, 1)
    return np.asarray(rules.learning_rate * 0.5 * (1 + np.cos(np.pi * progress)))


def _checkpoint_interval(epochs: int) -> int:
    short_run = min(epochs // _CHECKPOINTS_IN_A_SHORT_RUN, _EPOCHS_BETWEEN_CHECKPOINTS)
    long_run = epochs // _CHECKPOINTS_IN_A_LONG_RUN
    return max(1, short_run, long_run)

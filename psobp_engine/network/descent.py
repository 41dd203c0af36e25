"""Backpropagation from starting weights to the last epoch, a few milliseconds at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from psobp_engine.network.backpropagation import Course, Penalty, State, run_epochs
from psobp_engine.network.examples import Examples, batches_of
from psobp_engine.network.lanes import WIDE, WIDTH, aligned_zeros, padded
from psobp_engine.network.losses import form_of
from psobp_engine.network.trainee import Trainee
from psobp_engine.runtime.arrays import Floats, Ints

_STEP_WORK = 2.4e8  # rows × weights in about 10 ms, which bounds the wait for Pause and Stop
_CHECKS = 200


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
        """A short run that is watched `live` is cut into five steps, which costs a tenth more."""
        assert len(trainees) == 1 or (rules.can_share and len(trainees) <= WIDTH)
        self._trainees, self._data, self._state = trainees, data, _state_of(trainees)
        batches = batches_of(rows, rules.batch)
        self.course = Course(
            batches,
            _walks(len(batches), rules, rng),
            _rates(rules),
            float(rules.momentum),
            rules.schedule == "adaptive",
            Penalty(*(strength / len(batches) for strength in rules.penalty)),
            rules.batch == 1,
            np.full(len(trainees), float(rules.target_error)),
            np.empty((rules.epochs, len(trainees))),
        )
        self._epoch = 0
        self.work = (
            (len(rows) + 4 * len(batches)) * (trainees[0].shape.inputs + 12) * len(self._state.live)
        )
        affordable = max(1, int(_STEP_WORK / self.work))
        self._every = min(affordable, max(1, rules.epochs // _CHECKS, min(rules.epochs // 20, 4)))
        step = min(affordable, rules.epochs // 5 + 1 if live else rules.epochs + self._every)
        self._stages = max(1, step // self._every)
        for trainee in trainees:
            trainee.finished = not rules.epochs

    @property
    def finished(self) -> bool:
        return all(trainee.finished for trainee in self._trainees)

    def advance(self) -> None:
        course, start, every = self.course, self._epoch, self._every
        kept = np.empty((self._stages, len(self._state.slots)), np.float32)
        form = form_of(self._trainees[0].shape)
        self._epoch = end = run_epochs(form, self._state, self._data, course, start, every, kept)
        epochs = np.append(np.arange(start + every, end, every), end)
        at = 0
        for k, trainee in enumerate(self._trainees):
            weights, at = kept[: len(epochs), at : at + trainee.shape.size], at + trainee.shape.size
            if not trainee.finished:
                trainee.record(course.errors[:end, k], epochs, np.ascontiguousarray(weights))
                reached = not course.errors[end - 1, k] > course.target_errors[k]
                trainee.finished = reached or end == len(course.rates)
                course.target_errors[k] = -np.inf if reached else course.target_errors[k]


def _state_of(trainees: Sequence[Trainee]) -> State:
    span = WIDTH >> (len(trainees) - 1).bit_length()
    width = padded(max(trainee.shape.hidden for trainee in trainees), span) // span * WIDTH
    width = padded(width, WIDE) if width > WIDE and len(trainees) > 1 else width
    weights, change, decay = aligned_zeros(3, trainees[0].shape.inputs + 4, width)
    live, grid = aligned_zeros(width), np.arange(weights.size).reshape(weights.shape)
    slots = []
    for k, trainee in enumerate(trainees):
        own = np.flatnonzero(np.arange(width) % WIDTH // span == k)
        nodes = own[: trainee.shape.hidden]
        slots.append(np.append(grid[:-2, nodes], grid[-2:, own[0]])[: trainee.shape.size])
        weights.put(slots[-1], trainee.last)
        weights[-2:, own[:span]] = weights[-2:, own[:1]]
        live[nodes] = 1
    scratch = aligned_zeros(WIDTH, width), aligned_zeros(WIDTH + 1, WIDTH)
    return State(weights, change, decay, live, span, *scratch, _LADDER, np.concatenate(slots))


_LADDER = aligned_zeros(2 * WIDTH + 1, WIDTH)
_LADDER[:] = np.vstack([np.eye(WIDTH), np.tri(WIDTH + 1, WIDTH, -1)])


def _rates(rules: DescentRules) -> Floats:
    if rules.schedule != "cosine":
        return np.full(rules.epochs, float(rules.learning_rate))
    progress = np.arange(rules.epochs) / max(rules.epochs, 1)
    return np.asarray(rules.learning_rate * 0.5 * (1 + np.cos(np.pi * progress)))


def _walks(batches: int, rules: DescentRules, rng: np.random.Generator) -> Ints:
    """A first batch and a stride for each epoch: a new order without the cost of a shuffle.

    With one row to an update, rows keep one order, as in the paper.
    """
    if rules.batch == 1:
        return np.tile(np.array([0, 1], np.int64), (rules.epochs, 1))
    strides = _strides(batches)
    walks = (rng.random((rules.epochs, 2)) * (batches, len(strides))).astype(np.int64)
    walks[:, 1] = strides[walks[:, 1]]
    return walks


@lru_cache(maxsize=16)
def _strides(batches: int) -> Ints:
    """The steps that reach every batch once."""
    return np.flatnonzero(np.gcd(np.arange(batches), batches) == 1)

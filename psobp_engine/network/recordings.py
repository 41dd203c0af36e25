"""Copies of a search's population and of a network's weights, taken as they change."""

from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Ints, Singles

_MOST_FRAMES = 60
_FEWEST_FRAMES = 3
# These bound the memory that a huge swarm takes, and the size of a huge network in a project.
_MOST_SEARCH_WEIGHTS = 1_000_000
_MOST_DESCENT_WEIGHTS = 100_000


class SearchFrame(NamedTuple):
    iteration: int
    positions: Singles  # [member, weight]
    ranked: Singles  # the best weight vectors so far, fittest first


class DescentFrame(NamedTuple):
    epoch: int
    weights: Singles


def frame_steps(steps: int, affordable: int) -> list[int]:
    """The steps at which to take a frame. They lie closest at the start, where most happens."""
    frames = min(max(affordable, _FEWEST_FRAMES), _MOST_FRAMES)
    if steps < frames:
        return list(range(steps + 1))
    extra_steps = (steps - frames + 1) * np.linspace(0, 1, frames) ** 2
    return [frame + round(extra) for frame, extra in enumerate(extra_steps.tolist())]


def search_frame_steps(iterations: int, weights: int) -> list[int]:
    """`weights` counts those of the whole population."""
    return frame_steps(iterations, _MOST_SEARCH_WEIGHTS // weights)


class DescentRecording:
    """Keeps the first checkpoint at or after each frame's epoch, and always the latest."""

    def __init__(self, start: Singles, epochs: int) -> None:
        self._due = frame_steps(epochs, _MOST_DESCENT_WEIGHTS // len(start))[1:]
        self._latest = DescentFrame(0, start)
        self._kept = [self._latest]

    @property
    def frames(self) -> list[DescentFrame]:
        if self._kept[-1] is self._latest:
            return self._kept
        return [*self._kept, self._latest]

    def add(self, epochs: Ints, checkpoints: Singles) -> None:
        """Weights that have overflowed cannot be drawn, and are left out."""
        is_finite = np.isfinite(checkpoints).all(axis=1)
        for epoch, weights in zip(epochs[is_finite].tolist(), checkpoints[is_finite], strict=True):
            self._latest = DescentFrame(epoch, weights)
            if epoch >= self._due[0]:
                self._kept.append(self._latest)
                self._due = [due for due in self._due if due > epoch]

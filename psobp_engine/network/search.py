"""What all searches for starting weights share. The swarm is one; its rivals are the others."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.examples import ScoringRows
from psobp_engine.network.fitness import score
from psobp_engine.network.nodes import kernel_shape
from psobp_engine.network.recordings import SearchFrame, search_frame_steps
from psobp_engine.runtime.arrays import Singles

_STEP_WORK = 4e8  # rows × weights in about 10 ms, which bounds the wait for Pause and Stop
_MOVE_WORK = 128  # moving a member costs about as much as scoring this many more rows
_ACTIVATION_WORK = 16  # a hidden node costs about as much as this many more inputs


@dataclass(frozen=True)
class SearchRules:
    particles: int
    iterations: int  # Tmax
    inertia: float = 0.729  # w
    k1: float = 1.5  # where c1, the pull to a particle's own best, starts
    k2: float = 1.5  # where c2, the pull to the swarm's best, starts
    drift: float = 0.3  # a and b are drawn from U(0, drift)
    start_range: float = 1.0  # positions and velocities start within ± this
    max_velocity: float = 3.0
    max_position: float = 5.0
    penalty: float = 0.0  # × the sum of squared weights, added to the fitness
    target_error: float = -np.inf


class Search(ABC):
    """A population of weight vectors that advances a few iterations at a time."""

    def __init__(
        self, rules: SearchRules, shape: Architecture, data: ScoringRows, rng: np.random.Generator
    ) -> None:
        self._rules = rules
        self._shape = kernel_shape(shape)
        self._data = data
        self._rng = rng
        self.iteration = 0
        row_work = (shape.inputs + _ACTIVATION_WORK) * shape.hidden
        self.work = rules.particles * (data.rows + _MOVE_WORK) * row_work  # of one iteration
        self.accelerations: Singles = np.empty((0, 2), np.float32)  # only a swarm has any
        self._fitness = np.empty((rules.iterations + 1, rules.particles), np.float32)
        self._best = self._scatter(shape.size)
        self._best_fitness = self._score(self._best, 0).copy()
        self.frames: list[SearchFrame] = []
        self._frames_due: list[int] = []
        self._positions = self._best  # of the members that were scored last
        self._prepare()

    @property
    def finished(self) -> bool:
        reached = self._best_fitness.min() <= self._rules.target_error
        return bool(reached) or self.iteration == self._rules.iterations

    @property
    def fitness(self) -> Singles:
        """Every member's fitness at the start and after each iteration so far."""
        return self._fitness[: self.iteration + 1]

    def ranked(self) -> Singles:
        """The best weight vectors found, fittest first."""
        return self._best[np.argsort(self._best_fitness, kind="stable")]

    def start_recording(self) -> None:
        """Keep `frames` from now on. The search takes the same course as it would without."""
        self._frames_due = search_frame_steps(self._rules.iterations, self._best.size)
        self._take_frame()

    def end_recording(self) -> None:
        """A search that was stopped between frames gets one of where it ended."""
        if self.frames and self.frames[-1].iteration < self.iteration:
            self._take_frame()

    def advance(self) -> None:
        """Run as many iterations as fit in one step."""
        affordable = max(1, int(_STEP_WORK / self.work))
        remaining = self._rules.iterations - self.iteration
        self._run(min(affordable, remaining))

    @abstractmethod
    def _run(self, iterations: int) -> None:
        """Run this many iterations, or fewer if the target error is reached."""

    def _prepare(self) -> None:  # noqa: B027 (most searches need no more state)
        """Set up what else the search needs, once the first population is scored."""

    def _record(self, positions: Singles) -> None:
        """Take a frame if one is due. The last iteration always has one."""
        self._positions = positions
        if self._frames_due and (self.iteration == self._frames_due[0] or self.finished):
            self._take_frame()

    def _take_frame(self) -> None:
        self.frames.append(SearchFrame(self.iteration, self._positions.copy(), self.ranked()))
        del self._frames_due[0]

    def _until_next_frame(self, iterations: int) -> int:
        if not self._frames_due:
            return iterations
        return min(iterations, self._frames_due[0] - self.iteration)

    def _scatter(self, dimensions: int) -> Singles:
        """A vector for each member, uniform within the starting range."""
        draws = self._rng.random((self._rules.particles, dimensions), np.float32)
        return (2 * draws - 1) * np.float32(self._rules.start_range)

    def _score(self, weights: Singles, iteration: int) -> Singles:
        """The fitness of each row of `weights`, which is recorded as this iteration's."""
        fitness: Singles = self._fitness[iteration]
        score(self._shape, self._data, weights, float(self._rules.penalty), fitness)
        return fitness

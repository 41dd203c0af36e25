"""Turn an ensemble's recordings into a replay, and into a swarm's curves on BP's rows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psobp_engine.model.encoding import Input, View
from psobp_engine.network.fitness import mean_losses
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.vocabulary import title_for
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.recipes import Recipe
from psobp_engine.training.replay import Replay

_INDICATOR_POINTS = 3  # an input for one level rises to it and falls again


class Replayer:
    """Works only on the recipes that it is asked about, and on each frame only once."""

    def __init__(
        self, ensemble: Ensemble, views: list[View], attributes: Sequence[ColumnSetup]
    ) -> None:
        self._ensemble = ensemble
        self._views = views
        self._attributes = attributes
        self._start_losses: dict[tuple[Recipe, int], list[float]] = {}  # by recipe and split
        self._particle_losses: dict[int, list[Singles]] = {}  # by view
        self._swarm_replays: dict[Recipe, Replay] = {}

    def start_losses(self, recipe: Recipe) -> Floats:
        """[iteration]: the training loss that BP would start from, if the search ended there."""
        ensemble = self._ensemble
        curves = []
        for split in ensemble.learners:
            framed = [frame.iteration for frame in ensemble.search(recipe, split).frames]
            iterations = np.arange(self.iterations(recipe) + 1)
            curves.append(np.interp(iterations, framed, self._start_losses_of(recipe, split)))
        mean: Floats = np.mean(curves, axis=0)
        return mean

    def iterations(self, recipe: Recipe) -> int:
        """How far the furthest search has come. One that met its target error stays as it was."""
        ensemble = self._ensemble
        return max(ensemble.search(recipe, split).iteration for split in ensemble.learners)

    def particle_losses(self, recipe: Recipe) -> Singles:
        """[iteration, particle]: the first split's swarm, on the rows that its BP learns from."""
        ensemble = self._ensemble
        search = ensemble.search(recipe, 0)
        iterations = np.arange(self.iterations(recipe) + 1)
        if ensemble.fitness_is_training_loss:
            return search.fitness[np.minimum(iterations, search.iteration)]
        rows = ensemble.curve_rows(recipe.view, 0)
        losses = self._particle_losses.setdefault(recipe.view, [])
        for frame in search.frames[len(losses) :]:
            losses.append(mean_losses(ensemble.shape(recipe), rows, frame.positions))
        framed = [frame.iteration for frame in search.frames]
        latest_frame = np.searchsorted(framed, iterations, side="right") - 1
        return np.array(losses)[latest_frame]

    def replay(self, recipe: Recipe) -> Replay:
        """Of the recipe's network for the first split."""
        ensemble = self._ensemble
        swarm = self._swarm_replays.get(recipe)
        if swarm is None or len(swarm.iterations) < len(ensemble.search(recipe, 0).frames):
            swarm = self._swarm_replays[recipe] = self._swarm_replay(recipe)
        trainee = ensemble.trainees.get((recipe, 0))
        if trainee is None or trainee.recording is None:
            return swarm
        frames = trainee.recording.frames
        shape = trainee.shape
        weights = np.array([frame.weights for frame in frames])
        input_weights = weights[:, : shape.inputs * shape.hidden]
        return replace(
            swarm,
            epochs=np.array([frame.epoch for frame in frames]),
            hidden_weights=input_weights.reshape(-1, shape.inputs, shape.hidden),
            output_weights=weights[:, shape.first_output_weight : shape.output_bias],
        )

    def _start_losses_of(self, recipe: Recipe, split: int) -> list[float]:
        ensemble = self._ensemble
        frames = ensemble.search(recipe, split).frames
        rank = ensemble.starting_rank(recipe)
        shape = ensemble.shape(recipe)
        rows = ensemble.curve_rows(recipe.view, split)
        losses = self._start_losses.setdefault((recipe, split), [])
        for at in range(len(losses), len(frames)):
            start = frames[at].ranked[rank]
            if at and np.array_equal(start, frames[at - 1].ranked[rank]):
                losses.append(losses[-1])
            else:
                losses.append(float(mean_losses(shape, rows, start[None])[0]))
        return losses

    def _swarm_replay(self, recipe: Recipe) -> Replay:
        ensemble = self._ensemble
        frames = ensemble.search(recipe, 0).frames
        shape = ensemble.shape(recipe)
        rank = ensemble.starting_rank(recipe)
        plane = _plane(shape.size)
        positions = np.array([frame.positions for frame in frames])
        return Replay(
            iterations=np.array([frame.iteration for frame in frames]),
            positions=positions @ plane,
            best=np.array([frame.ranked[rank] for frame in frames]) @ plane,
            spread=np.sqrt(positions.var(axis=1).mean(axis=1)),
            input_names=input_names(self._views[recipe.view], self._attributes),
            epochs=np.empty(0, np.int64),
            hidden_weights=np.empty((0, shape.inputs, shape.hidden), np.float32),
            output_weights=np.empty((0, shape.hidden), np.float32),
        )


def _plane(dimensions: int) -> Singles:
    """Two directions at right angles, drawn at random but always the same.

    Principal axes would turn as the run goes on, and differ between two runs.
    """
    directions = np.random.default_rng(0).standard_normal((dimensions, 2))
    return np.linalg.qr(directions).Q.astype(np.float32)


def input_names(view: View, attributes: Sequence[ColumnSetup]) -> tuple[str, ...]:
    """Each input's title in English, with its level. The ramps of one number share its name."""
    return tuple(_input_name(each, attributes[each.attribute]) for each in view)


def _input_name(each: Input, attribute: ColumnSetup) -> str:
    title = title_for(attribute)
    if attribute.kind == Kind.CATEGORY and len(each.x) == _INDICATOR_POINTS:
        return f"{title} = {attribute.levels[round(each.x[1])]}"
    return str(title)

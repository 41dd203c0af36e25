"""Take a trace of an ensemble as it stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.survival.outcome import Outcome
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.recipes import Recipe
from psobp_engine.training.replaying import Replayer
from psobp_engine.training.scale import Scale
from psobp_engine.training.trace import Trace

_SCATTER_POINTS = 300
_HIGHEST_DRAWN = 100  # times the loss that counts as diverged
_NOTHING_YET = np.empty(0)


@dataclass(frozen=True)
class Tracer:
    """Follows the recipe that now does best on held-out rows, averaged over its splits."""

    ensemble: Ensemble
    scale: Scale
    outcome: Outcome
    replayer: Replayer | None = None  # of a recorded ensemble
    steady: bool = False  # follow one recipe instead, which nothing that BP does can change

    def trace(self, recipes: list[Recipe], finished: bool = False) -> Trace:
        ensemble = self.ensemble
        divergences = ensemble.divergences() if ensemble.trainees else {}
        recipe = self._followed(recipes, divergences)
        trace = self._of_search(recipe, finished)
        if self.replayer:
            trace = self._with_replay(trace, recipe, self.replayer)
        if not ensemble.trainees:
            return trace
        trace = replace(self._with_descent(trace, recipe), diverged_at=divergences.get(recipe))
        return self._with_held_out(trace, recipe) if self._judged else trace

    @property
    def _judged(self) -> list[int]:
        return [at for at, split in enumerate(self.ensemble.splits) if len(split.held)]

    def _followed(self, recipes: list[Recipe], divergences: dict[Recipe, int]) -> Recipe:
        """Divergence is shown wherever it is, since it ends the fit."""
        of_first_view = [recipe for recipe in recipes if recipe.view == recipes[0].view]
        moderate = of_first_view[len(of_first_view) // 2]  # neither nearly linear nor nearly free
        diverged = [recipe for recipe in recipes if recipe in divergences]
        if diverged:
            return moderate if moderate in diverged else diverged[0]
        if self.steady:
            return moderate
        if not (self.ensemble.trainees and self._judged):
            return recipes[0]
        return min(recipes, key=lambda recipe: _latest(self._held_losses(recipe)))

    def _held_losses(self, recipe: Recipe) -> Floats:
        return _mean([self.ensemble.trainees[recipe, at].held_errors for at in self._judged])

    def _readable(self, losses: Floats | Singles) -> Floats:
        return self.scale.objective.readable(losses, self.scale.size)

    def _drawable(self, losses: Floats) -> Floats:
        """Readable, with what BP has blown up or overflowed held at a height that can be drawn."""
        highest = _HIGHEST_DRAWN * self.ensemble.diverged_loss
        return self._readable(np.where(np.abs(losses) < highest, losses, highest))

    def _of_search(self, recipe: Recipe, finished: bool) -> Trace:
        ensemble = self.ensemble
        search = ensemble.search(recipe, 0)
        return Trace(
            finished=finished,
            censored=self.scale.objective.censored,
            iterations=ensemble.search_rules.iterations,
            epochs=ensemble.epochs,
            fitness=self._readable(search.fitness).astype(np.float32),
            accelerations=search.accelerations[: search.iteration],
            training=_NOTHING_YET,
            checked_epochs=_NOTHING_YET,
            validation=_NOTHING_YET,
            kept_epoch=0,
            actual=_NOTHING_YET,
            predicted=_NOTHING_YET,
        )

    def _with_replay(self, trace: Trace, recipe: Recipe, replayer: Replayer) -> Trace:
        return replace(
            trace,
            fitness=self._readable(replayer.particle_losses(recipe)).astype(np.float32),
            best_on_training=self._readable(replayer.start_losses(recipe)),
            replay=replayer.replay(recipe),
        )

    def _with_descent(self, trace: Trace, recipe: Recipe) -> Trace:
        ensemble = self.ensemble
        learners = [ensemble.trainees[recipe, at] for at in ensemble.learners]
        start = self._readable(_mean([[learner.start_error] for learner in learners]))
        errors = self._drawable(_mean([learner.errors for learner in learners]))
        first = learners[0]
        keeps_last = ensemble.weights(recipe, 0) is first.last
        return replace(
            trace,
            training=np.append(start, errors),
            kept_epoch=len(first.errors) if keeps_last else first.best_epoch,
        )

    def _with_held_out(self, trace: Trace, recipe: Recipe) -> Trace:
        losses = self._held_losses(recipe)
        judged = self._judged
        checked_epochs = self.ensemble.trainees[recipe, judged[0]].checked_epochs[: len(losses)]
        trace = replace(
            trace,
            checked_epochs=np.array(checked_epochs, np.float64),
            validation=self._drawable(losses),
        )
        if trace.diverged_at is not None:
            return trace  # such a network forecasts nothing
        limit = _SCATTER_POINTS // len(judged)
        actual, predicted = _scatter(self.ensemble, recipe, self.scale, self.outcome, limit)
        return replace(trace, actual=actual, predicted=predicted)


def _scatter(
    ensemble: Ensemble, recipe: Recipe, scale: Scale, outcome: Outcome, limit: int
) -> tuple[Floats, Floats]:
    """Actual and predicted years of some held-out onsets. An interval stands as its middle."""
    rows = np.concatenate([split.held[:limit] for split in ensemble.splits])
    is_onset = outcome.seen[rows]
    actual = scale.objective.rough_scores(outcome.take(rows[is_onset]))
    predicted = scale.score(ensemble.held_out(recipe, limit)[is_onset])
    return scale.objective.years(actual), scale.objective.years(predicted)


def _latest(curve: Floats) -> float:
    return float(curve[-1]) if len(curve) else np.inf


def _mean(curves: Sequence[Sequence[float] | Floats]) -> Floats:
    """As far as every curve has come."""
    length = min(map(len, curves))
    mean: Floats = np.mean([np.asarray(curve[:length]) for curve in curves], axis=0)
    return mean

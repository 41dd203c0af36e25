"""Many networks trained side by side: searches for starting weights, then BP for each recipe."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import Descent
from psobp_engine.network.examples import Examples, sample_of
from psobp_engine.network.fitness import mean_losses
from psobp_engine.network.lanes import REGISTER
from psobp_engine.network.penalties import Penalty
from psobp_engine.network.rivals import AntColony, GeneticAlgorithm
from psobp_engine.network.search import Search
from psobp_engine.network.swarm import Swarm
from psobp_engine.network.trainee import Trainee
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.runtime.sampling import evenly
from psobp_engine.runtime.streams import Stream, random_stream
from psobp_engine.settings.settings import Settings
from psobp_engine.training.objectives import Objective
from psobp_engine.training.recipes import Recipe
from psobp_engine.training.rules import descent_rules, epochs_for, search_rules
from psobp_engine.training.splits import Split

_Work = TypeVar("_Work", Search, Descent)

# What each value of the setting `search` runs. Random starts are a swarm that never moves.
_SEARCHES: dict[str, type[Search]] = {
    "swarm": Swarm,
    "random": Swarm,
    "genetic": GeneticAlgorithm,
    "ants": AntColony,
}
_CURVE_ROWS = 2048  # for the plotted errors; the blend and the range use all held-out rows


class _Place(NamedTuple):
    """Networks of one place share their rows, and those of one size their search."""

    view: int
    split: int


class Ensemble:
    """A network for each recipe and split. `data` holds the rows once for each view."""

    def __init__(
        self,
        data: list[Examples],
        recipes: list[Recipe],
        splits: list[Split],
        objective: Objective,
        settings: Settings,
    ) -> None:
        self.data = data
        self.recipes = recipes
        self.splits = splits
        self.settings = settings
        self._objective = objective
        self.search_rules = search_rules(settings, objective)
        self.epochs = epochs_for(settings, len(splits[0].learn))
        self._searches: dict[tuple[_Place, int], Search] = {}  # by place and hidden size
        self.trainees: dict[tuple[Recipe, int], Trainee] = {}  # by recipe and split

    @property
    def learners(self) -> range:
        """The splits whose networks go into the model: all but a companion."""
        return range(len(self.splits) if self.settings.inner_folds > 1 else 1)

    def train(self, pool: Executor, control: Control, on_step: Callable[[], None]) -> None:
        """Run to the end, or until stopped. `on_step` is called while no worker is busy."""
        places = [
            _Place(view, split)
            for view in range(len(self.data))
            for split in range(len(self.splits))
        ]
        list(pool.map(self._start_searches, places))
        _finish(list(self._searches.values()), pool, control, on_step)
        by_place = pool.map(partial(self._start_descents, live=control.live), places)
        descents = [descent for each in by_place for descent in each]
        _finish(descents, pool, control, on_step)
        self._refuse_divergence()

    def shape(self, recipe: Recipe) -> Architecture:
        return Architecture(
            inputs=self._inputs(recipe).shape[1],
            hidden=recipe.hidden,
            activation=self.settings.activation,
            output=self.settings.output,
            censored=self._objective.censored,
        )

    def search(self, recipe: Recipe, split: int) -> Search:
        return self._searches[_Place(recipe.view, split), recipe.hidden]

    def weights(self, recipe: Recipe, split: int) -> Singles:
        """Those to keep. A network that was stopped keeps its best so far."""
        trainee = self.trainees[recipe, split]
        if trainee.finished and self.settings.keep == "last":
            return trainee.last
        return trainee.best

    def held_out(self, recipe: Recipe, limit: int | None = None) -> Floats:
        """The recipe's output for each split's held-out rows in turn, up to `limit` of each."""
        inputs = self._inputs(recipe)
        shape = self.shape(recipe)
        outputs = [
            shape.forward(self.weights(recipe, at), inputs[split.held[:limit]])
            for at, split in enumerate(self.splits)
        ]
        return np.concatenate(outputs)

    def _inputs(self, recipe: Recipe) -> Singles:
        return self.data[recipe.view].by_row[:, :-1]  # without the constant that feeds the biases

    def _start_searches(self, place: _Place) -> None:
        settings = self.settings
        rows = self.splits[place.split].learn
        if 0 < settings.swarm_rows < len(rows):
            rng = random_stream(settings.seed, Stream.SCORED_ROWS, *place)
            rows = rng.choice(rows, settings.swarm_rows, replace=False)
        sample = sample_of(self.data[place.view], rows)
        method = _SEARCHES[settings.search]
        for shape in {self.shape(recipe) for recipe in self.recipes if recipe.view == place.view}:
            rng = random_stream(settings.seed, Stream.SEARCH, *place)
            self._searches[place, shape.hidden] = method(self.search_rules, shape, sample, rng)

    def _start_descents(self, place: _Place, live: bool) -> list[Descent]:
        data = self.data[place.view]
        rows = self.splits[place.split].learn
        descents = []
        for rank, (penalty, trainees) in enumerate(self._hand_over(place).items()):
            rules = descent_rules(self.settings, self._objective, self.epochs, penalty)
            trainees.sort(key=lambda trainee: -trainee.shape.hidden)  # like sizes waste few lanes
            pack_size = REGISTER if rules.can_share else 1
            for first in range(0, len(trainees), pack_size):
                pack = trainees[first : first + pack_size]
                rng = random_stream(self.settings.seed, Stream.DESCENT, *place, rank)
                descents.append(Descent(rules, pack, data, rows, rng, live))
        return descents

    def _hand_over(self, place: _Place) -> dict[Penalty, list[Trainee]]:
        """Recipes that share a search start from its best particles, one for each penalty."""
        data = self.data[place.view]
        split = self.splits[place.split]
        held = sample_of(data, split.held[:_CURVE_ROWS]) if len(split.held) else None
        learnt = sample_of(data, split.learn[evenly(len(split.learn), _CURVE_ROWS)])
        recipes = [recipe for recipe in self.recipes if recipe.view == place.view]
        penalties = list(dict.fromkeys(recipe.penalty for recipe in recipes))
        by_penalty = defaultdict(list)
        for recipe in recipes:
            ranked = self.search(recipe, place.split).ranked()
            start = ranked[penalties.index(recipe.penalty) % len(ranked)]
            trainee = Trainee(self.shape(recipe), start, held)
            trainee.start_error = float(mean_losses(trainee.shape, learnt, start[None])[0])
            self.trainees[recipe, place.split] = trainee
            by_penalty[recipe.penalty].append(trainee)
        return by_penalty

    def _refuse_divergence(self) -> None:
        ceiling = self._objective.diverged_loss(self.data[0].outcomes.target)
        if any(_has_diverged(trainee, ceiling) for trainee in self.trainees.values()):
            raise Refusal(
                "diverged",
                "Training diverged: the error grew instead of falling. Lower the learning rate "
                "({rate:g}) or the momentum ({momentum:g}).",
                rate=self.settings.learning_rate,
                momentum=self.settings.momentum,
            )


def _finish(
    work: Sequence[_Work], pool: Executor, control: Control, on_step: Callable[[], None]
) -> None:
    """Advance all in short steps, the longest first, so that the cores end each step together."""

    def advance(item: _Work) -> None:
        if control.proceed():
            item.advance()

    while control.proceed():
        unfinished = [item for item in work if not item.finished]
        if not unfinished:
            return
        on_step()
        list(pool.map(advance, sorted(unfinished, key=lambda item: -item.work)))


def _has_diverged(trainee: Trainee, ceiling: float) -> bool:
    if not np.isfinite(trainee.last).all():
        return True
    if not (trainee.finished and len(trainee.errors)):
        return False
    last_error = trainee.errors[-1]
    return bool(np.isnan(last_error) or last_error >= ceiling)

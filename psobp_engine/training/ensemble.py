"""Many networks trained side by side: searches for starting weights, then BP for each recipe."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.backpropagation import Penalty
from psobp_engine.network.descent import Descent
from psobp_engine.network.examples import Examples, Sample, sample_of
from psobp_engine.network.fitness import mean_losses
from psobp_engine.network.lanes import REGISTER
from psobp_engine.network.rivals import AntColony, GeneticAlgorithm
from psobp_engine.network.search import Search
from psobp_engine.network.swarm import Swarm
from psobp_engine.network.trainee import Trainee
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.training.design import Recipe, Split, descent_rules, search_rules

_Item = TypeVar("_Item", Search, Descent)
_SEARCHES: dict[str, type[Search]] = {
    "swarm": Swarm,
    "random": Swarm,
    "genetic": GeneticAlgorithm,
    "ants": AntColony,
}
_MAX_HELD_ROWS = 2048  # for the validation curve; the blend and the range use all


class _Place(NamedTuple):
    view: int
    split: int


class Ensemble:
    def __init__(
        self,
        data: list[Examples],
        recipes: list[Recipe],
        splits: list[Split],
        censored: bool,
        settings: Settings,
    ) -> None:
        self.data, self.recipes, self.splits, self.settings = data, recipes, splits, settings
        self._censored = censored
        self.learners = range(len(splits) if settings.inner_folds > 1 else 1)  # not the companion
        self.search_rules = search_rules(settings, censored)
        self.epochs = descent_rules(settings, len(splits[0].learn), Penalty(), censored).epochs
        self._searches: dict[tuple[_Place, int], Search] = {}  # by place and hidden size
        self.trainees: dict[tuple[Recipe, int], Trainee] = {}  # by recipe and split

    def train(self, pool: Executor, control: Control, on_step: Callable[[], None]) -> None:
        """Run to the end, or until stopped. `on_step` is called while no worker is busy."""

        def advance(item: _Item) -> None:
            if control.proceed():
                item.advance()

        def finish(items: Sequence[_Item]) -> None:
            while control.proceed() and (busy := [item for item in items if not item.finished]):
                on_step()
                list(pool.map(advance, sorted(busy, key=lambda item: -item.work)))

        places = [
            _Place(view, at) for view in range(len(self.data)) for at in range(len(self.splits))
        ]
        list(pool.map(self._start_searches, places))
        finish(list(self._searches.values()))
        packs = pool.map(partial(self._hand_over, live=control.live), places)
        finish([descent for descents in packs for descent in descents])
        self._refuse_divergence()

    def shape(self, recipe: Recipe) -> Architecture:
        inputs, settings = self.data[recipe.view].by_row.shape[1] - 1, self.settings
        return Architecture(
            inputs, recipe.hidden, settings.activation, settings.output, self._censored
        )

    def search(self, recipe: Recipe, split: int) -> Search:
        return self._searches[_Place(recipe.view, split), recipe.hidden]

    def weights(self, recipe: Recipe, split: int) -> Singles:
        trainee = self.trainees[recipe, split]
        return (
            trainee.best if self.settings.keep == "best" or not trainee.finished else trainee.last
        )

    def held_out(self, recipe: Recipe, limit: int | None = None) -> Floats:
        """The recipe's output for each split's held-out rows in turn."""
        inputs, shape = self.data[recipe.view].by_row, self.shape(recipe)
        return np.concatenate(
            [
                shape.forward(self.weights(recipe, at), inputs[split.held[:limit], :-1])
                for at, split in enumerate(self.splits)
            ]
        )

    def _rng(self, *key: int) -> np.random.Generator:
        """Each network has its own stream, so the number of threads changes nothing."""
        return np.random.default_rng([self.settings.seed, *key])

    def _start_searches(self, place: _Place) -> None:
        rows, settings = self.splits[place.split].learn, self.settings
        if 0 < settings.swarm_rows < len(rows):
            rows = self._rng(1, *place).choice(rows, settings.swarm_rows, replace=False)
        sample = sample_of(self.data[place.view], rows)
        for shape in {self.shape(recipe) for recipe in self.recipes if recipe.view == place.view}:
            search = _SEARCHES[settings.search](
                self.search_rules, shape, sample, self._rng(2, *place)
            )
            self._searches[place, shape.hidden] = search

    def _hand_over(self, place: _Place, live: bool) -> list[Descent]:
        """Recipes that share a search start from its best particles, one each."""
        data, split = self.data[place.view], self.splits[place.split]
        held: Sample | None = (
            sample_of(data, split.held[:_MAX_HELD_ROWS]) if len(split.held) else None
        )
        own = sample_of(data, split.learn[:: -(-len(split.learn) // _MAX_HELD_ROWS)])
        by_penalty = defaultdict(list)
        for recipe in self.recipes:
            if recipe.view == place.view:
                by_penalty[recipe.penalty].append(recipe)
        descents = []
        for rank, (penalty, recipes) in enumerate(by_penalty.items()):
            for recipe in recipes:
                ranked = self.search(recipe, place.split).ranked()
                self.trainees[recipe, place.split] = Trainee(
                    self.shape(recipe), ranked[rank % len(ranked)], held
                )
            trainees = [self.trainees[recipe, place.split] for recipe in recipes]
            for trainee in trainees:
                trainee.start_error = float(mean_losses(trainee.shape, own, trainee.last[None])[0])
            rules = descent_rules(self.settings, len(self.splits[0].learn), penalty, self._censored)
            trainees.sort(key=lambda trainee: -trainee.shape.hidden)  # like sizes waste few lanes
            pack = REGISTER if rules.can_share else 1
            for k in range(0, len(trainees), pack):
                rng = self._rng(3, *place, rank)
                descents.append(
                    Descent(rules, trainees[k : k + pack], data, split.learn, rng, live)
                )
        return descents

    def _refuse_divergence(self) -> None:
        ceiling = 10.0 if self._censored else 10 * float(self.data[0].target.var())
        for trainee in self.trainees.values():
            blown = trainee.finished and len(trainee.errors) and not trainee.errors[-1] < ceiling
            if blown or not np.isfinite(trainee.last).all():
                raise Refusal(
                    "diverged",
                    "Training diverged: the error grew instead of falling. Lower the learning rate "
                    "({rate:g}) or the momentum ({momentum:g}).",
                    rate=self.settings.learning_rate,
                    momentum=self.settings.momentum,
                )

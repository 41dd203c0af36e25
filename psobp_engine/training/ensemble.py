"""Many networks trained side by side: searches for starting weights, then BP for each recipe."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import Descent
from psobp_engine.network.examples import Examples, ScoringRows, sample_of
from psobp_engine.network.fitness import mean_losses
from psobp_engine.network.lanes import REGISTER
from psobp_engine.network.penalties import Penalty
from psobp_engine.network.recordings import DescentRecording
from psobp_engine.network.rivals import AntColony, GeneticAlgorithm
from psobp_engine.network.search import Search
from psobp_engine.network.swarm import Swarm
from psobp_engine.network.trainee import Trainee
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.sampling import evenly
from psobp_engine.runtime.streams import Stream, random_stream
from psobp_engine.settings.settings import Settings
from psobp_engine.training.divergence import diverged_at
from psobp_engine.training.objectives import Objective
from psobp_engine.training.recipes import Recipe
from psobp_engine.training.rules import descent_rules, epochs_for, search_rules
from psobp_engine.training.splits import Split

# What each value of the setting `search` runs. Random starts are a swarm that never moves.
_SEARCHES: dict[str, type[Search]] = {
    "swarm": Swarm,
    "random": Swarm,
    "genetic": GeneticAlgorithm,
    "ants": AntColony,
}
_CURVE_ROWS = 2048  # for the plotted errors and the best epoch. The blend and range use more


class _Place(NamedTuple):
    """Networks of one place share their rows, and those of one size their search."""

    view: int
    split: int


class Ensemble:
    """A network for each recipe and split. `examples_of` lays out the rows as a view reads them."""

    def __init__(
        self,
        examples_of: Callable[[int], Examples],
        planned: list[Recipe],
        splits: list[Split],
        objective: Objective,
        settings: Settings,
        recorded: bool = False,
    ) -> None:
        self._examples_of = examples_of
        self._data = {0: examples_of(0)}  # by view
        self.planned = planned
        self.recipes = [recipe for recipe in planned if not recipe.is_reserve]  # those that count
        self.splits = splits
        self.settings = settings
        self._objective = objective
        self._recorded = recorded
        self.diverged_loss = objective.diverged_loss(self._data[0].outcomes.target)
        self._curve_rows: dict[_Place, ScoringRows] = {}
        self.search_rules = search_rules(settings, objective)
        self.epochs = epochs_for(settings, len(splits[0].learn), objective.censored)
        self._searches: dict[tuple[_Place, int], Search] = {}  # by place and hidden size
        self.trainees: dict[tuple[Recipe, int], Trainee] = {}  # by recipe and split

    @property
    def learners(self) -> range:
        """The splits whose networks go into the model: all but a companion."""
        return range(len(self.splits) if self.settings.inner_folds > 1 else 1)

    @property
    def training_rows(self) -> int:
        return len(self.splits[0].learn)

    @property
    def swarm_rows(self) -> int:
        return min(self.settings.swarm_rows or self.training_rows, self.training_rows)

    @property
    def fitness_is_training_loss(self) -> bool:
        """Whether the search judges by what BP does: the same rows, and no penalty."""
        return self.swarm_rows == self.training_rows and not self.settings.swarm_penalty

    def train(self, pool: Executor, control: Control, on_step: Callable[[], None]) -> None:
        """Run to the end, or until stopped. `on_step` is called while no worker is busy."""
        self._train(self.recipes, pool, control, on_step)

    def add(self, reserves: list[Recipe], pool: Executor, control: Control) -> None:
        """Train further recipes of the plan. They count only if they reach the end."""
        self._train(reserves, pool, control, on_step=lambda: None)
        if not control.stopped:
            counting = {*self.recipes, *reserves}
            self.recipes = [recipe for recipe in self.planned if recipe in counting]

    def of_size(self, hidden: int) -> list[Recipe]:
        return [recipe for recipe in self.recipes if recipe.hidden == hidden]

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

    def starting_rank(self, recipe: Recipe) -> int:
        """Recipes that share a search start from its best particles, one for each penalty."""
        return self._penalties(recipe.view).index(recipe.penalty) % self.search_rules.particles

    def curve_rows(self, view: int, split: int) -> ScoringRows:
        """The rows that a split learns from, or an even share of them if they are many."""
        place = _Place(view, split)
        if place in self._curve_rows:
            return self._curve_rows[place]
        learn = self.splits[split].learn
        rows = sample_of(self._data[view], learn[evenly(len(learn), _CURVE_ROWS)])
        if self._recorded:
            self._curve_rows[place] = rows
        return rows

    def divergences(self) -> dict[Recipe, int]:
        """The recipes of which a network has diverged, each with the first epoch of that."""
        epochs: dict[Recipe, int] = {}
        for recipe in self.recipes:
            for split in range(len(self.splits)):
                epoch = diverged_at(self.trainees[recipe, split], self.diverged_loss)
                if epoch is not None:
                    epochs[recipe] = min(epoch, epochs.get(recipe, epoch))
        return epochs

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
        return self._data[recipe.view].by_row[:, :-1]  # without the constant that feeds the biases

    def _penalties(self, view: int) -> list[Penalty]:
        return list(dict.fromkeys(each.penalty for each in self.planned if each.view == view))

    def _train(
        self, recipes: list[Recipe], pool: Executor, control: Control, on_step: Callable[[], None]
    ) -> None:
        views = sorted({recipe.view for recipe in recipes})
        new_views = [view for view in views if view not in self._data]
        self._data.update(zip(new_views, pool.map(self._examples_of, new_views), strict=True))
        places = [_Place(view, split) for view in views for split in range(len(self.splits))]
        list(pool.map(partial(self._start_searches, recipes), places))
        _finish(list(self._searches.values()), pool, control, on_step)
        for search in self._searches.values():
            search.end_recording()
        by_place = pool.map(partial(self._start_descents, recipes, live=control.live), places)
        descents = [descent for each in by_place for descent in each]
        _finish(descents, pool, control, on_step)

    def _start_searches(self, recipes: list[Recipe], place: _Place) -> None:
        settings = self.settings
        rows = self.splits[place.split].learn
        if 0 < settings.swarm_rows < len(rows):
            rng = random_stream(settings.seed, Stream.SCORED_ROWS, *place)
            rows = rng.choice(rows, settings.swarm_rows, replace=False)
        sample = sample_of(self._data[place.view], rows)
        method = _SEARCHES[settings.search]
        for shape in {self.shape(recipe) for recipe in recipes if recipe.view == place.view}:
            if (place, shape.hidden) in self._searches:
                continue
            rng = random_stream(settings.seed, Stream.SEARCH, *place)
            search = method(self.search_rules, shape, sample, rng)
            if self._recorded and place.split in self.learners:
                search.start_recording()
            self._searches[place, shape.hidden] = search

    def _start_descents(self, recipes: list[Recipe], place: _Place, live: bool) -> list[Descent]:
        data = self._data[place.view]
        rows = self.splits[place.split].learn
        descents = []
        for penalty, trainees in self._hand_over(recipes, place).items():
            rank = self._penalties(place.view).index(penalty)
            rules = descent_rules(self.settings, self._objective, self.epochs, penalty)
            trainees.sort(key=lambda trainee: -trainee.shape.hidden)  # like sizes waste few lanes
            pack_size = REGISTER if rules.can_share else 1
            for first in range(0, len(trainees), pack_size):
                pack = trainees[first : first + pack_size]
                rng = random_stream(self.settings.seed, Stream.DESCENT, *place, rank)
                descents.append(Descent(rules, pack, data, rows, rng, live))
        return descents

    def _hand_over(self, recipes: list[Recipe], place: _Place) -> dict[Penalty, list[Trainee]]:
        data = self._data[place.view]
        split = self.splits[place.split]
        held = sample_of(data, split.held[:_CURVE_ROWS]) if len(split.held) else None
        learnt = self.curve_rows(*place)
        by_penalty = defaultdict(list)
        for recipe in recipes:
            if recipe.view != place.view:
                continue
            ranked = self.search(recipe, place.split).ranked()
            start = ranked[self.starting_rank(recipe)]
            trainee = Trainee(self.shape(recipe), start, held)
            trainee.start_error = float(mean_losses(trainee.shape, learnt, start[None])[0])
            if self._recorded and place.split == 0:
                trainee.recording = DescentRecording(start, self.epochs)
            self.trainees[recipe, place.split] = trainee
            by_penalty[recipe.penalty].append(trainee)
        return by_penalty


def _finish[Work: (Search, Descent)](
    work: Sequence[Work], pool: Executor, control: Control, on_step: Callable[[], None]
) -> None:
    """Advance all in short steps, the longest first, so that the cores end each step together."""

    def advance(item: Work) -> None:
        if control.proceed():
            item.advance()

    while control.proceed():
        unfinished = [item for item in work if not item.finished]
        if not unfinished:
            return
        on_step()
        list(pool.map(advance, sorted(unfinished, key=lambda item: -item.work)))

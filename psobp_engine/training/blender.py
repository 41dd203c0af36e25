"""Judge a trained ensemble's recipes by the rows that were held out from them."""

from concurrent.futures import Executor

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.survival.outcome import Outcome
from psobp_engine.training.blend import Blends, HeldOutLoss, choose_blends
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.recipes import Recipe
from psobp_engine.training.scale import Scale


class Blender:
    """Each recipe's outputs, and each choice among recipes, are worked out once."""

    def __init__(self, ensemble: Ensemble, outcome: Outcome, scale: Scale, pool: Executor) -> None:
        self.held = outcome.take(np.concatenate([split.held for split in ensemble.splits]))
        self._ensemble = ensemble
        self._scale = scale
        self._pool = pool
        self._outputs: dict[Recipe, Floats] = {}
        self._blends: dict[tuple[Recipe, ...], Blends] = {}

    def outputs(self, recipes: list[Recipe]) -> Floats:
        """[recipe, held-out row]"""
        new = [recipe for recipe in recipes if recipe not in self._outputs]
        self._outputs.update(zip(new, self._pool.map(self._ensemble.held_out, new), strict=True))
        return np.array([self._outputs[recipe] for recipe in recipes])

    def blends(self, recipes: list[Recipe]) -> Blends:
        key = tuple(recipes)
        if key not in self._blends:
            weights = [self._ensemble.weights(recipe, 0) for recipe in recipes]
            loss = HeldOutLoss(self.held, self._scale, weights)
            reduced = np.array([recipe.reduced for recipe in recipes])
            self._blends[key] = choose_blends(self.outputs(recipes), reduced, loss)
        return self._blends[key]

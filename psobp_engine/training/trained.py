"""Make predictors of a trained ensemble: blend its networks, and fit the spread around them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.encoding import Input, View
from psobp_engine.model.predictor import Predictor
from psobp_engine.model.scorers import Linear, Member, Networks
from psobp_engine.model.spreads import Residuals, Spread
from psobp_engine.runtime.arrays import Floats
from psobp_engine.training.attribute_sets import AttributeSets
from psobp_engine.training.blender import Blender
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.first_visits import FirstVisits
from psobp_engine.training.linear_path import LinearPath, Mixture, mix
from psobp_engine.training.recipes import Recipe
from psobp_engine.training.scale import Scale
from psobp_engine.training.trace import Trace
from psobp_engine.training.tracing import Tracer

_WEIGHT_PLACES = 7  # as many as a float32 holds
_NO_SPREAD = Residuals(quantiles=(0, 0))


@dataclass(frozen=True)
class Fit:
    attributes: list[int]  # those that the predictor reads, in its order
    reduct: list[int]
    predictor: Predictor
    trace: Trace

    def score(self, people: People) -> Floats:
        return self.predictor.scorer.score(people.values[:, self.attributes])


class _Choices(NamedTuple):
    """All that held-out rows decide."""

    shares: dict[Recipe, float]  # of the recipes that count
    mixture: Mixture | None
    spread: Spread


@dataclass(frozen=True)
class Trained:
    ensemble: Ensemble
    linear_path: LinearPath | None
    first_visits: FirstVisits | None
    blender: Blender
    scale: Scale
    views: list[View]
    fills: tuple[float, ...]
    sets: AttributeSets
    tracer: Tracer

    def fit_of(self, hidden: int) -> Fit:
        recipes = self.ensemble.of_size(hidden)
        shares, mixture, spread = self._choose(recipes)
        of_path = [each.attribute for each in mixture.view] if mixture else []
        attributes = sorted({*self._read_by(shares), *of_path})

        def renumbered(each: Input) -> Input:
            return each.but(attribute=attributes.index(each.attribute))

        networks = self._networks(shares, hidden)
        if mixture:
            networks = _with_linear_path(networks, mixture)
        fills = tuple(self.fills[at] for at in attributes)
        scorer = networks.with_inputs(renumbered).with_fills(fills)
        return Fit(
            attributes=attributes,
            reduct=sorted(self.sets.reduct),
            predictor=Predictor(scorer=scorer, spread=spread),
            trace=self.tracer.trace(recipes, finished=True),
        )

    def _choose(self, recipes: list[Recipe]) -> _Choices:
        ensemble = self.ensemble
        held = self.blender.held
        if not len(held):
            return _Choices({recipes[0]: 1.0}, None, _NO_SPREAD)
        outputs = self.blender.outputs(recipes)
        all_shares = self.blender.blends(recipes).shares
        pairs = zip(recipes, all_shares.tolist(), strict=True)
        shares = {recipe: share for recipe, share in pairs if share}
        scores = self.scale.score(all_shares @ outputs)
        mixture = None
        if self.linear_path:
            mixture = mix(self.linear_path, scores, held, self._read_by(shares))
        if self.first_visits:
            mixture = self.first_visits.calibrated(mixture or Mixture.of_networks(scores), held)
        spread = self.scale.objective.fit_spread(
            mixture.held_out if mixture else scores, held, lone_network=len(ensemble.learners) == 1
        )
        return _Choices(shares, mixture, spread)

    def _read_by(self, shares: dict[Recipe, float]) -> list[int]:
        is_reduced = all(recipe.reduced for recipe in shares)
        return self.sets.reduct if is_reduced else self.sets.rival

    def _networks(self, shares: dict[Recipe, float], hidden: int) -> Networks:
        """Over all of the cohort's attributes."""
        ensemble = self.ensemble
        used_views = sorted({recipe.view for recipe in shares})
        members = []
        for recipe, share in shares.items():
            for split in ensemble.learners:
                weights = ensemble.weights(recipe, split).astype(np.float64).round(_WEIGHT_PLACES)
                member = Member(
                    view=used_views.index(recipe.view),
                    share=share / len(ensemble.learners),
                    weights=tuple(weights.tolist()),
                )
                members.append(member)
        return Networks(
            fills=self.fills,
            views=tuple(self.views[view] for view in used_views),
            hidden=hidden,
            activation=ensemble.settings.activation,
            output=ensemble.settings.output,
            censored=self.scale.objective.censored,
            members=tuple(members),
            offset=self.scale.offset,
            scale=self.scale.size,
        )


def _with_linear_path(networks: Networks, mixture: Mixture) -> Networks:
    linear = Linear(
        fills=networks.fills,
        view=mixture.view,
        coefficients=tuple(mixture.coefficients.tolist()),
        offset=mixture.offset,
    )
    share = mixture.network_share
    return networks.but(offset=share * networks.offset, scale=share * networks.scale, linear=linear)

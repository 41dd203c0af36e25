"""Which networks to train: their inputs and their penalties."""

from dataclasses import dataclass
from typing import NamedTuple

from psobp_engine.cohort.people import People
from psobp_engine.model.encoding import View
from psobp_engine.network.penalties import Penalty
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.training.attribute_sets import AttributeSets
from psobp_engine.training.views import minmax_view, standard_view

# From nearly linear to nearly free. Held-out rows decide the blend.
PLAIN_PENALTIES = (
    Penalty(decay=30),
    Penalty(decay=0.1, selection=4),
    Penalty(decay=0.02, selection=0.3),
)
_RAMP_PENALTIES = (
    Penalty(decay=0.1, sparsity=3),
    Penalty(decay=0.1, selection=3),
    Penalty(decay=0.02, sparsity=0.3, selection=0.5),
)


@dataclass(frozen=True)
class Recipe:
    view: int
    penalty: Penalty
    reduced: bool  # whether it reads only the reduct
    ramped: bool  # whether it reads numbers as ramps
    hidden: int

    @property
    def is_reserve(self) -> bool:
        """Whether it is trained only when called up: see `reserves`."""
        return not self.reduced and (self.ramped or self.penalty == PLAIN_PENALTIES[-1])


class RecipePlan(NamedTuple):
    views: list[View]
    recipes: list[Recipe]


class _Encoding(NamedTuple):
    inputs: View  # of all attributes
    penalties: tuple[Penalty, ...]
    ramped: bool = False


def plan_recipes(
    people: People,
    values: Floats,
    effects: View,
    sets: AttributeSets,
    settings: Settings,
    sizes: list[int],
) -> RecipePlan:
    """For each hidden size, recipes on the reduct and on its rival. `values` are complete.

    `effects` are the inputs for categories of many levels.
    """
    plan = RecipePlan([], [])
    encodings = _encodings(people, values, effects, settings)
    candidates = [sets.reduct, sets.rival] if sets.has_rival else [sets.reduct]
    for attributes in candidates:
        reduced = attributes is sets.reduct
        for encoding in encodings:
            view = tuple(each for each in encoding.inputs if each.attribute in attributes)
            if not view:
                continue
            plan.recipes.extend(
                Recipe(len(plan.views), penalty, reduced, encoding.ramped, hidden=size)
                for penalty in encoding.penalties
                for size in sizes
            )
            plan.views.append(view)
    if not plan.recipes:
        raise Refusal("nothing_varies", "No attribute varies among the training rows.")
    return plan


def penalties_for(settings: Settings, automatic: tuple[Penalty, ...]) -> tuple[Penalty, ...]:
    if settings.weight_decay is None:
        return automatic
    return (Penalty(decay=settings.weight_decay),)


def _encodings(
    people: People, values: Floats, effects: View, settings: Settings
) -> list[_Encoding]:
    plain_penalties = penalties_for(settings, PLAIN_PENALTIES)
    if settings.scaling == "minmax":
        return [_Encoding(minmax_view(people, values), plain_penalties)]
    plain = standard_view(people, values) + effects
    encodings = [_Encoding(plain, plain_penalties)]
    if settings.ramps > 1:
        ramped = standard_view(people, values, settings.ramps) + effects
        if len(ramped) > len(plain):  # else no number has enough values to bend
            ramp_penalties = penalties_for(settings, _RAMP_PENALTIES)
            encodings.append(_Encoding(ramped, ramp_penalties, ramped=True))
    return encodings

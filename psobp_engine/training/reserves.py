"""Decide which of the rival's costly recipes are worth training.

The rival reads every attribute, so its freest recipes take most of a fit's time, and they seldom
count in the blend. They wait in reserve until the other recipes' held-out rows give them cause.
"""

from psobp_engine.training.blend import Blends
from psobp_engine.training.blender import Blender
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.recipes import Recipe


def reserves_to_train(ensemble: Ensemble, blender: Blender) -> list[Recipe]:
    """Each hidden size is judged on its own."""
    reserves = [recipe for recipe in ensemble.planned if recipe.is_reserve]
    chosen = []
    for hidden in sorted({recipe.hidden for recipe in reserves}):
        trained = ensemble.of_size(hidden)
        waiting = [recipe for recipe in reserves if recipe.hidden == hidden]
        chosen += _called_up(waiting, trained, blender.blends(trained))
    return chosen


def _called_up(reserves: list[Recipe], trained: list[Recipe], blends: Blends) -> list[Recipe]:
    """None if the reduct does as well as its rival. Else those whose like served the reduct."""
    if blends.reduct_suffices:
        return []
    rivals = [recipe for recipe in trained if not recipe.reduced]
    leader = trained[int(blends.of_rival.shares.argmax())]
    if leader == rivals[-1]:
        return reserves  # the freest so far leads, so the reduct has missed something curved
    pairs = zip(trained, blends.of_reduct.shares, strict=True)
    proven = {(recipe.ramped, recipe.penalty) for recipe, share in pairs if share}
    return [recipe for recipe in reserves if (recipe.ramped, recipe.penalty) in proven]

"""Cut a fit's iterations and epochs to what a preview has time for."""

from psobp_engine.cohort.people import People
from psobp_engine.network.lanes import WIDTH, padded
from psobp_engine.settings.settings import Settings
from psobp_engine.training.recipes import PLAIN_PENALTIES, penalties_for
from psobp_engine.training.rules import epochs_for

# Work is counted in rows shown to a small network: one set of lanes, and eight attributes.
_SMALL_NETWORK_ATTRIBUTES = 8
_BUDGET = 8e6  # for the search, and again for BP
_MOVE_COST = 128  # of moving a particle
_FEWEST_STEPS = 2  # that make a curve
_FEWEST_SPLITS = 2  # a lone network has its companion


def shortened(settings: Settings, people: People) -> Settings:
    """No setting of BP's changes how far the swarm gets."""
    row_cost = _row_cost(settings, people)
    scored_rows = min(settings.swarm_rows or len(people), len(people))
    iteration_cost = row_cost * settings.particles * (scored_rows + _MOVE_COST)
    penalties = len(penalties_for(settings, PLAIN_PENALTIES))
    with_updates = 1 + 1 / settings.batch
    epoch_cost = row_cost * len(people) * penalties * with_updates
    epochs = epochs_for(settings, len(people), people.study.censored)
    return settings.but(
        iterations=min(settings.iterations, _affordable(iteration_cost)),
        epochs=min(epochs, _affordable(epoch_cost)),
    )


def _row_cost(settings: Settings, people: People) -> float:
    """Of showing one row to one network of every view and split."""
    encodings = 2 if settings.ramps and settings.scaling == "standard" else 1
    attribute_sets = 2 if settings.reducer == "stable" else 1
    width = padded(settings.hidden) / WIDTH
    height = max(len(people.attributes) / _SMALL_NETWORK_ATTRIBUTES, 1)
    splits = max(settings.inner_folds, _FEWEST_SPLITS)
    return width * height * encodings * attribute_sets * splits


def _affordable(step_cost: float) -> int:
    return max(int(_BUDGET / step_cost), _FEWEST_STEPS)

"""The settings as the search and the descent take them."""

from psobp_engine.network.descent import DescentRules
from psobp_engine.network.penalties import Penalty
from psobp_engine.network.search import SearchRules
from psobp_engine.settings.settings import Settings
from psobp_engine.training.objectives import Objective

_ROWS_SHOWN = 4000  # × √rows: how many rows a network is shown when epochs are automatic
_CENSORED_ROWS_SHOWN = 2000  # a wait says less than an age, so there is less to learn from it
_FEWEST_EPOCHS = 10


def search_rules(settings: Settings, objective: Objective) -> SearchRules:
    return SearchRules(
        particles=settings.particles,
        iterations=0 if settings.search == "random" else settings.iterations,
        inertia=settings.inertia,
        k1=settings.k1,
        k2=settings.k2,
        drift=settings.drift,
        start_range=settings.start_range,
        max_velocity=settings.max_velocity,
        max_position=settings.max_position,
        penalty=settings.swarm_penalty,
        target_error=objective.stopping_loss(settings.target_error),
    )


def descent_rules(
    settings: Settings, objective: Objective, epochs: int, penalty: Penalty
) -> DescentRules:
    return DescentRules(
        epochs=epochs,
        learning_rate=settings.learning_rate,
        momentum=settings.momentum,
        batch=settings.batch,
        schedule=settings.schedule,
        penalty=penalty,
        target_error=objective.stopping_loss(settings.target_error),
    )


def epochs_for(settings: Settings, rows: int, censored: bool) -> int:
    return automatic_epochs(rows, censored) if settings.epochs is None else settings.epochs


def automatic_epochs(rows: int, censored: bool) -> int:
    rows_shown = _CENSORED_ROWS_SHOWN if censored else _ROWS_SHOWN
    epochs: int = round(rows_shown / rows**0.5)
    return max(epochs, _FEWEST_EPOCHS)

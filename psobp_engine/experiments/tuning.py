"""An automatic search over the main parameters, within a time budget."""

import time
from typing import TYPE_CHECKING

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.experiments.confirmation import SEARCH_SHARE, confirm, reserve
from psobp_engine.experiments.trials import try_sizes
from psobp_engine.results.searches import Tried, Tuning
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.fit import is_divergence
from psobp_engine.training.rules import automatic_epochs

if TYPE_CHECKING:
    import optuna

_RANDOM_TRIALS = 6  # before the sampler learns from results: a minute allows few trials
_DIVERGED_ERROR = 2  # times the worst so far, which steers the sampler away

# Where the search looks. The rate and the epochs stay near those that it starts from.
_HIDDEN = (3, 32)
_MOMENTUM = (0.5, 0.95)
_INERTIA = (0.4, 0.75)  # above this the swarm is unstable
_WEIGHT_DECAY = (1e-4, 100.0)
_RATE_LIMITS = (1e-6, 2.0)
_RATE_SLOWER = 30
_RATE_FASTER = 3
_FEW_EPOCHS = 20
_MANY_EPOCHS = 1000


def tune(cohort: Cohort, settings: Settings, seconds: float, control: Control) -> Tuning:
    """Optuna's tree-structured Parzen estimator. No trial starts after `seconds`."""
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    reservation = reserve(cohort, settings)
    choosers = reservation.choosers
    sampler = optuna.samplers.TPESampler(seed=settings.seed, n_startup_trials=_RANDOM_TRIALS)
    search = optuna.create_study(sampler=sampler)
    tried: list[Tried] = []
    started = time.monotonic()
    with start_workers() as workers:
        while not tried or time.monotonic() - started < seconds:
            spent = min((time.monotonic() - started) / seconds, 1)
            stage = Message("trial", "Trying settings: trial {n}", n=len(tried) + 1)
            control.report(stage, SEARCH_SHARE * spent)
            asked = search.ask()
            candidate = _suggest(asked, settings, choosers) if tried else settings
            try:
                (trial,) = try_sizes(choosers, candidate, [candidate.hidden], workers, control)
            except Refusal as refusal:
                if not is_divergence(refusal) or not tried:
                    raise
                search.tell(asked, _DIVERGED_ERROR * max(each.error for each in tried))
                continue
            search.tell(asked, trial.error)
            tried.append(Tried(candidate, trial.error))
        best = min(tried, key=lambda each: each.error).settings
        return Tuning(tried, best, confirm(reservation, best, settings, workers, control))


def _suggest(asked: optuna.Trial, start: Settings, people: People) -> Settings:
    def real(name: str, low: float, high: float, log: bool = False) -> float:
        return float(f"{asked.suggest_float(name, low, high, log=log):.3g}")

    least_rate, most_rate = _RATE_LIMITS
    slowest = max(start.learning_rate / _RATE_SLOWER, least_rate)
    fastest = min(start.learning_rate * _RATE_FASTER, most_rate)
    epochs = start.epochs or automatic_epochs(len(people), people.study.censored)
    fewest_epochs = min(_FEW_EPOCHS, epochs)
    most_epochs = max(epochs, min(2 * epochs, _MANY_EPOCHS))
    suggested = start.but(
        hidden=asked.suggest_int("hidden", *_HIDDEN, log=True),
        learning_rate=real("learning_rate", slowest, fastest, log=True),
        momentum=real("momentum", *_MOMENTUM),
        epochs=asked.suggest_int("epochs", fewest_epochs, most_epochs, log=True),
        inertia=real("inertia", *_INERTIA),
    )
    if start.weight_decay is None:
        return suggested
    return suggested.but(weight_decay=real("weight_decay", *_WEIGHT_DECAY, log=True))

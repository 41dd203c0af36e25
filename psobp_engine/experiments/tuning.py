"""An automatic search over the main parameters, within a time budget."""

import time
from dataclasses import dataclass
from typing import Any

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.experiments.trials import Confirmation, confirm, reserve, try_sizes
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import Sheet
from psobp_engine.training.design import automatic_epochs

TUNED = ("hidden", "learning_rate", "momentum", "epochs", "inertia", "weight_decay")


@dataclass(frozen=True)
class Tuning:
    tried: list[tuple[Settings, float]]  # the first is the starting point
    best: Settings
    confirmation: Confirmation

    def sheets(self) -> dict[str, Sheet]:
        rows = [
            (number, *(getattr(settings, name) for name in TUNED), round(error, 5))
            for number, (settings, error) in enumerate(self.tried, start=1)
        ]
        return {"trials": Sheet.of_rows(["trial", *TUNED, "search_error"], rows)}


def tune(cohort: Cohort, settings: Settings, seconds: float, control: Control) -> Tuning:
    """No trial starts after `seconds`."""
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    choosers, reserved = reserve(cohort, settings)
    study = optuna.create_study(
        sampler=optuna.samplers.TPESampler(seed=settings.seed, n_startup_trials=6)
    )
    started, tried = time.monotonic(), list[tuple[Settings, float]]()
    with start_workers() as workers:
        while (spent := time.monotonic() - started) < seconds or not tried:
            control.report(
                Message("trial", "Trying settings: trial {n}", n=len(tried) + 1),
                0.95 * min(spent / seconds, 1),
            )
            trial = study.ask()
            candidate = _suggest(trial, settings, len(choosers)) if tried else settings
            try:
                error = try_sizes(choosers, candidate, [candidate.hidden], workers, control)[
                    0
                ].error
            except Refusal as refusal:
                if refusal.message.code != "diverged" or not tried:
                    raise
                study.tell(trial, 2 * max(error for _, error in tried))
                continue
            study.tell(trial, error)
            tried.append((candidate, error))
        best = min(tried, key=lambda pair: pair[1])[0]
        return Tuning(tried, best, confirm(choosers, reserved, best, workers, control))


def _suggest(trial: Any, start: Settings, rows: int) -> Settings:
    def real(name: str, low: float, high: float, log: bool = False) -> float:
        return float(f"{trial.suggest_float(name, low, high, log=log):.3g}")

    epochs, rate = start.epochs or automatic_epochs(rows), start.learning_rate
    return start.but(
        hidden=trial.suggest_int("hidden", 3, 32, log=True),
        learning_rate=real("learning_rate", max(rate / 30, 1e-6), min(rate * 3, 2), log=True),
        momentum=real("momentum", 0.5, 0.95),
        epochs=trial.suggest_int(
            "epochs", min(20, epochs), max(epochs, min(2 * epochs, 1000)), log=True
        ),
        inertia=real("inertia", 0.4, 0.75),
        weight_decay=None
        if start.weight_decay is None
        else real("weight_decay", 1e-4, 100, log=True),
    )

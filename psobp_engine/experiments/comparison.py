"""The paper's question, on the user's data: does the swarm help?"""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np

from psobp_engine.cohort.cohort import Cohort, require_trainable
from psobp_engine.cohort.roles import Study
from psobp_engine.experiments.trials import Trial, try_sizes
from psobp_engine.model.wording import error_name
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet
from psobp_engine.training.design import automatic_epochs

_EPOCH_COST = 3  # in forward passes: forward, the gradient, and the update
_CURVE_POINTS = 200
# Student's t at 97.5%, for 1 to 9 degrees of freedom.
_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)

METHODS: dict[str, tuple[Message, dict[str, Any]]] = {
    "bp": (Message("bp", "Traditional BP"), {"search": "random", "momentum": 0.0}),
    "momentum_bp": (Message("momentum_bp", "Momentum BP"), {"search": "random"}),
    "adaptive_bp": (
        Message("adaptive_bp", "Adaptive-rate BP"),
        {"search": "random", "schedule": "adaptive"},
    ),
    "basic_pso_bp": (
        Message("basic_pso_bp", "Basic PSO-BP"),
        {"search": "swarm", "inertia": 1.0, "k1": 2.0, "k2": 2.0, "drift": 0.0},
    ),
    "inertia_pso_bp": (
        Message("inertia_pso_bp", "Inertia PSO-BP"),
        {"search": "swarm", "drift": 0.0},
    ),
    "improved_pso_bp": (Message("improved_pso_bp", "Improved PSO-BP"), {"search": "swarm"}),
    "ga_bp": (Message("ga_bp", "GA-BP"), {"search": "genetic"}),
    "aco_bp": (Message("aco_bp", "ACO-BP"), {"search": "ants"}),
}


@dataclass(frozen=True)
class Showing:
    """How one method did."""

    errors: Floats  # held out, for each seed
    epochs: float
    seconds: float  # for one seed's folds
    curve: Floats  # [(compute in epochs, training error), point]
    predicted: Floats  # for the first seed


@dataclass(frozen=True)
class Comparison:
    cohort: Cohort
    methods: dict[str, Showing]

    @property
    def verdict(self) -> Message:
        gaps = self.methods["improved_pso_bp"].errors - self.methods["momentum_bp"].errors
        values = {"metric": error_name(self.cohort.roles.study), "gap": gaps.mean()}
        margin = (
            _T[min(len(gaps) - 2, 8)] * gaps.std(ddof=1) / len(gaps) ** 0.5
            if len(gaps) > 1
            else np.inf
        )
        if abs(gaps.mean()) <= margin:
            text = (
                "The improved swarm makes no clear difference from random starts here ({metric}: "
                "{gap:+.3g})."
            )
            return Message("swarm_ties", text, **values)
        if gaps.mean() < 0:
            return Message(
                "swarm_wins",
                "The improved swarm beats random starts here ({metric}: {gap:+.3g}).",
                **values,
            )
        return Message(
            "swarm_loses",
            "Random starts beat the improved swarm here ({metric}: {gap:+.3g}).",
            **values,
        )

    def sheets(self) -> dict[str, Sheet]:
        methods, people = self.methods, self.cohort.people
        summary = [
            (
                name,
                *np.round([m.errors.mean(), m.errors.min(), m.errors.max()], 4).tolist(),
                round(m.epochs),
                round(m.seconds, 2),
            )
            for name, m in methods.items()
        ]
        columns = {"row": self.cohort.table.source_rows[people.rows], "actual": people.outcome.end}
        cases = self.cohort.roles.study == Study.CASES
        if not cases:
            columns["onset"] = people.outcome.seen.astype(float)
        columns |= {
            name if cases else f"{name}_risk": m.predicted.round(1 if cases else 3)
            for name, m in methods.items()
        }
        cells = [Cells.of_numbers(np.asarray(column, float)) for column in columns.values()]
        curves = [
            (name, *point) for name, m in methods.items() for point in m.curve.T.round(4).tolist()
        ]
        return {
            "summary": Sheet.of_rows(
                ["method", "error", "best_seed", "worst_seed", "epochs", "seconds"], summary
            ),
            "predictions": Sheet(list(columns), cells, [True] * len(cells)),
            "curves": Sheet.of_rows(["method", "compute_in_epochs", "training_error"], curves),
        }


def compare(cohort: Cohort, settings: Settings, seeds: int, control: Control) -> Comparison:
    """Methods share each seed's folds. One without a search gets that compute as more epochs."""
    require_trainable(cohort)
    people = cohort.people
    rows = len(people) * (1 - 1 / (settings.folds or 5)) * (1 - 1 / settings.inner_folds or 1)
    epochs = automatic_epochs(round(rows)) if settings.epochs is None else settings.epochs
    scored = min(settings.swarm_rows or rows, rows) / rows
    search_cost = settings.particles * settings.iterations * scored / _EPOCH_COST
    # Where several penalties start from one search, each has paid only its share.
    search_cost /= 3 if settings.weight_decay is None else 1
    methods: dict[str, Showing] = {}
    with start_workers() as workers:
        for name, (title, changes) in METHODS.items():
            spare = search_cost if changes["search"] == "random" else 0
            own = settings.but(epochs=epochs + round(spare), **changes)
            started, trials = time.perf_counter(), list[Trial]()
            for seed in range(settings.seed, settings.seed + seeds):
                stage = Message(
                    "comparing",
                    "{method}, seed {n} of {seeds}",
                    method=title,
                    n=len(trials) + 1,
                    seeds=seeds,
                )
                control.report(stage, (len(methods) + len(trials) / seeds) / len(METHODS))
                trials += try_sizes(people, own.but(seed=seed), [own.hidden], workers, control)
            methods[name] = _showing(
                trials, search_cost - spare, (time.perf_counter() - started) / seeds
            )
    return Comparison(cohort, methods)


def _showing(trials: list[Trial], search_cost: float, seconds: float) -> Showing:
    traces = [trace for trial in trials for trace in trial.traces]
    compute = np.linspace(0, search_cost + traces[0].epochs, _CURVE_POINTS)
    curves = []
    for trace in traces:
        best = trace.best_fitness
        searched = np.arange(len(best)) * search_cost / max(trace.iterations, 1)
        refined = searched[-1] + np.arange(1, len(trace.training))
        curves.append(
            np.interp(compute, np.append(searched, refined), np.append(best, trace.training[1:]))
        )
    return Showing(
        np.array([trial.error for trial in trials]),
        float(np.mean([len(trace.training) - 1 for trace in traces])),
        seconds,
        np.array([compute, np.mean(curves, axis=0)]),
        trials[0].predicted,
    )

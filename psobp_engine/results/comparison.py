"""What the comparison of methods found."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet
from psobp_engine.validation.scoring import Scoring
from psobp_engine.validation.significance import differs_from_zero

_ERROR_PLACES = 4


@dataclass(frozen=True)
class MethodResult:
    errors: Floats  # held out, for each seed
    epochs: float
    seconds: float  # for one seed's folds
    curve: Floats  # [(compute in epochs, training error), point]
    forecasts: Floats  # for the first seed


@dataclass(frozen=True)
class Comparison:
    source_rows: Ints  # where each forecast's row is in the table's file
    outcome: Outcome
    scoring: Scoring
    methods: dict[str, MethodResult]

    @property
    def error_name(self) -> Message:
        return self.scoring.error_name

    @property
    def verdict(self) -> Message:
        """The improved swarm against the same BP from random starts, paired by seed."""
        swarm = self.methods["improved_pso_bp"].errors
        random_starts = self.methods["momentum_bp"].errors
        return Message(
            "swarm_verdict",
            "{judgement} Improved PSO-BP has {swarm:.4g} ({metric}), against {random:.4g} for "
            "Momentum BP: the same BP from a random start.",
            judgement=_judgement(swarm - random_starts),
            metric=self.error_name,
            swarm=swarm.mean(),
            random=random_starts.mean(),
        )

    def sheets(self) -> dict[str, Sheet]:
        return {
            "summary": self._summary(),
            "predictions": self._predictions(),
            "curves": self._curves(),
        }

    def _summary(self) -> Sheet:
        rows = []
        for name, result in self.methods.items():
            errors = [result.errors.mean(), result.errors.min(), result.errors.max()]
            rounded = np.round(errors, _ERROR_PLACES).tolist()
            rows.append((name, *rounded, round(result.epochs), round(result.seconds, 2)))
        names = ["method", "error", "best_seed", "worst_seed", "epochs", "seconds"]
        return Sheet.of_rows(names, rows)

    def _predictions(self) -> Sheet:
        forecasts = {name: result.forecasts for name, result in self.methods.items()}
        columns = {"row": self.source_rows.astype(np.float64)}
        columns |= self.scoring.columns(self.outcome, forecasts)
        cells = [Cells.of_numbers(column) for column in columns.values()]
        return Sheet(list(columns), cells, numeric=[True for _ in cells])

    def _curves(self) -> Sheet:
        rows = [
            (name, *point)
            for name, result in self.methods.items()
            for point in result.curve.T.round(_ERROR_PLACES).tolist()
        ]
        return Sheet.of_rows(["method", "compute_in_epochs", "training_error"], rows)


def _judgement(gaps: Floats) -> Message:
    """`gaps` are the swarm's errors less those from random starts, for each seed."""
    if len(gaps) == 1:
        return Message("swarm_untested", "One seed cannot tell whether the swarm helps.")
    if not differs_from_zero(gaps):
        return Message("swarm_ties", "The swarm makes no clear difference here.")
    if gaps.mean() < 0:
        return Message("swarm_wins", "The swarm beats random starts here.")
    return Message("swarm_loses", "Random starts beat the swarm here.")

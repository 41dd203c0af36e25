"""Between a score and a network's output."""

from dataclasses import dataclass

from psobp_engine.cohort.extremes import expected_span
from psobp_engine.network.outcomes import Targets
from psobp_engine.runtime.arrays import Floats
from psobp_engine.settings.settings import Settings
from psobp_engine.survival.outcome import Outcome
from psobp_engine.training.objectives import Objective


@dataclass(frozen=True)
class Scale:
    objective: Objective
    offset: float
    size: float

    @staticmethod
    def fitted(objective: Objective, outcome: Outcome, settings: Settings) -> Scale:
        """From 0 to 1 as in the paper, which a sigmoid output needs; or standard scores."""
        target = objective.rough_scores(outcome)
        if settings.scaling == "minmax" or settings.output == "sigmoid":
            low, high = expected_span(target)
            return Scale(objective, low, high - low or 1.0)
        return Scale(objective, float(target.mean()), float(target.std()) or 1.0)

    def targets(self, outcome: Outcome) -> Targets:
        lower, upper = self.objective.bounds(outcome)
        return Targets(self.output(upper), (upper - lower) / self.size, outcome.seen)

    def output(self, score: Floats) -> Floats:
        return (score - self.offset) / self.size

    def score(self, output: Floats) -> Floats:
        return self.offset + self.size * output

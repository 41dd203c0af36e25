"""How forecasts are judged: as ages where everyone had the onset, and otherwise as risks."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.kaplan_meier import KaplanMeier
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.study import Study
from psobp_engine.model.predictor import MEDIAN, Predictor
from psobp_engine.model.scorers import Linear
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.validation.metrics import Metrics, case_metrics, censored_metrics
from psobp_engine.validation.status import known_status

_STILL_FOLLOWED = 0.1  # past the time when fewer are, censoring weights exceed 10
_WITHIN_FOLLOW_UP = 0.99  # keeps a horizon short of the last censoring
_QUARTILES = (0.25, 0.5, 0.75)
_AGE_PLACES = 1
_RISK_PLACES = 3

Losses = Callable[[Floats], Floats]  # from forecasts, [..., row, column], to each row's loss


class Scoring(ABC):
    horizons: tuple[float, ...]  # the times at which risks are judged; the first is reported
    error_name: Message  # of the one figure that searches and comparisons go by
    needs_spread: bool  # whether that figure depends on more than the score

    @abstractmethod
    def forecasts(self, predictor: Predictor, score: Floats) -> Floats:
        """[row, column]: all that is judged of a forecast."""

    @abstractmethod
    def losses(self, outcome: Outcome) -> Losses: ...

    @abstractmethod
    def error(self, mean_loss: float) -> float:
        """A mean loss as the figure of `error_name`."""

    @abstractmethod
    def metrics(self, forecasts: Floats, outcome: Outcome, ranks_people: bool) -> Metrics: ...

    @abstractmethod
    def columns(self, outcome: Outcome, forecasts: dict[str, Floats]) -> dict[str, Floats]:
        """For a spreadsheet: what happened, then the main forecast of each method."""

    @property
    def horizon(self) -> float | None:
        """The time at which figures are reported."""
        return self.horizons[0] if self.horizons else None


@dataclass(frozen=True)
class AgeScoring(Scoring):
    """Forecasts are [row, quantile], and the loss is the median's squared error."""

    horizons = ()
    error_name = Message("rmse", "RMSE, years")
    needs_spread = False

    def forecasts(self, predictor: Predictor, score: Floats) -> Floats:
        ages = predictor.times(score)
        if isinstance(predictor.scorer, Linear):  # a baseline gets its best shot at RMSE: the mean
            ages[:, MEDIAN] = score
        return ages

    def losses(self, outcome: Outcome) -> Losses:
        return lambda forecasts: (forecasts[..., MEDIAN] - outcome.end) ** 2

    def error(self, mean_loss: float) -> float:
        return float(max(mean_loss, 0) ** 0.5)

    def metrics(self, forecasts: Floats, outcome: Outcome, ranks_people: bool) -> Metrics:
        return case_metrics(forecasts, outcome.end)

    def columns(self, outcome: Outcome, forecasts: dict[str, Floats]) -> dict[str, Floats]:
        ages = {name: each[:, MEDIAN].round(_AGE_PLACES) for name, each in forecasts.items()}
        return {"actual": outcome.end, **ages}


@dataclass(frozen=True)
class RiskScoring(Scoring):
    """Forecasts are [row, horizon], and the loss is the Brier score averaged over the horizons."""

    horizons: tuple[float, ...]
    error_name = Message("mean_brier", "Mean Brier score")
    needs_spread = True

    def forecasts(self, predictor: Predictor, score: Floats) -> Floats:
        return np.column_stack([predictor.risks(score, time) for time in self.horizons])

    def losses(self, outcome: Outcome) -> Losses:
        status = known_status(outcome, np.array(self.horizons))
        return lambda risks: (status.weight * (status.onset - risks) ** 2).mean(axis=-1)

    def error(self, mean_loss: float) -> float:
        return float(mean_loss)

    def metrics(self, forecasts: Floats, outcome: Outcome, ranks_people: bool) -> Metrics:
        return censored_metrics(forecasts[:, 0], outcome, self.horizons[0], ranks_people)

    def columns(self, outcome: Outcome, forecasts: dict[str, Floats]) -> dict[str, Floats]:
        risks = {f"{name}_risk": each[:, 0].round(_RISK_PLACES) for name, each in forecasts.items()}
        return {"actual": outcome.end, "onset": outcome.seen.astype(float), **risks}


def scoring_for(study: Study, outcome: Outcome, longest: float = np.inf) -> Scoring:
    """`longest` is the last time that the forecasts reach."""
    if study.censored:
        return RiskScoring(_horizons(study, outcome, longest))
    return AgeScoring()


def _horizons(study: Study, outcome: Outcome, longest: float) -> tuple[float, ...]:
    """A round time that the follow-up allows, then the quartiles of the onset times."""
    curve = KaplanMeier(outcome.wait, outcome.seen)
    well_followed = int(np.sum(curve.still_followed() >= _STILL_FOLLOWED))
    longest = min(longest, float(curve.times[min(well_followed, len(curve.times) - 1)]))
    onsets = outcome.wait[outcome.seen]
    quartiles = np.minimum(np.quantile(onsets, _QUARTILES), _WITHIN_FOLLOW_UP * longest).tolist()
    median = quartiles[_QUARTILES.index(0.5)]
    allowed = (time for time in study.round_times(median) if onsets.min() <= time < longest)
    reported = next(allowed, float(f"{median:.3g}"))
    return (float(reported), *quartiles)

"""How forecasts are judged: as ages where everyone had the onset, and otherwise as risks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.horizons import KnownTimes, known_times
from psobp_engine.cohort.people import People
from psobp_engine.model.figures import NO_ATTRIBUTES
from psobp_engine.model.predictor import MEDIAN, Predictor
from psobp_engine.model.scorers import Linear
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.turnbull import Turnbull
from psobp_engine.validation.metrics import Metrics, case_metrics, horizon_metrics, ranking_metrics

_ROUND_AGE = 5  # years
_WITHIN_FOLLOW_UP = 0.99  # keeps a horizon short of the last censoring
_QUARTILES = (0.25, 0.5, 0.75)
# Somewhat before a tenth of the onsets: where these heap at a first round, that is before it.
_FIRST_ONSETS = 0.1
_SOMEWHAT_BEFORE = 0.8
_AGE_PLACES = 1
_RISK_PLACES = 3

Losses = Callable[[Floats], Floats]  # from forecasts, [..., row, column], to each row's loss


class Scoring(ABC):
    horizons: tuple[float, ...]  # the times at which risks are judged
    reported: int  # how many of them, from the first, have figures of their own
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
    def metrics(
        self, forecasts: Mapping[str, Floats], outcome: Outcome
    ) -> list[dict[str, Metrics]]:
        """Each contender's: first the main figures, then those at each other reported horizon."""

    @abstractmethod
    def columns(self, outcome: Outcome, forecasts: dict[str, Floats]) -> dict[str, Floats]:
        """For a spreadsheet: what happened, then the main forecast of each method."""

    @property
    def horizon(self) -> float | None:
        """The time of the main figures."""
        return self.horizons[0] if self.horizons else None


@dataclass(frozen=True)
class AgeScoring(Scoring):
    """Forecasts are [row, quantile], and the loss is the median's squared error."""

    horizons = ()
    reported = 0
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

    def metrics(
        self, forecasts: Mapping[str, Floats], outcome: Outcome
    ) -> list[dict[str, Metrics]]:
        return [{name: case_metrics(each, outcome.end) for name, each in forecasts.items()}]

    def columns(self, outcome: Outcome, forecasts: dict[str, Floats]) -> dict[str, Floats]:
        ages = {name: each[:, MEDIAN].round(_AGE_PLACES) for name, each in forecasts.items()}
        return {"actual": outcome.end, **ages}


@dataclass(frozen=True)
class RiskScoring(Scoring):
    """Forecasts are [row, horizon], and the loss is the Brier score averaged over the horizons."""

    horizons: tuple[float, ...]
    reported: int
    error_name = Message("mean_brier", "Mean Brier score")
    needs_spread = True

    def forecasts(self, predictor: Predictor, score: Floats) -> Floats:
        return np.column_stack([predictor.risks(score, time) for time in self.horizons])

    def losses(self, outcome: Outcome) -> Losses:
        onset, healthy = Turnbull(outcome, self.horizons).status(self.horizons)
        return lambda risks: (onset * (1 - risks) ** 2 + healthy * risks**2).mean(axis=-1)

    def error(self, mean_loss: float) -> float:
        return float(mean_loss)

    def metrics(
        self, forecasts: Mapping[str, Floats], outcome: Outcome
    ) -> list[dict[str, Metrics]]:
        onset, healthy = Turnbull(outcome, self.horizons).status(self.horizons[: self.reported])
        sets: list[dict[str, Metrics]] = [{} for _ in range(self.reported)]
        for name, risks in forecasts.items():
            ranked = ranked_risks(name, risks)
            for at, metrics in enumerate(sets):
                metrics[name] = horizon_metrics(
                    risks[:, at], ranked[:, at], onset[:, at], healthy[:, at]
                )
            sets[0][name] = _both(ranking_metrics(ranked[:, 0], outcome), sets[0][name])
        return sets

    def columns(self, outcome: Outcome, forecasts: dict[str, Floats]) -> dict[str, Floats]:
        risks = {f"{name}_risk": each[:, 0].round(_RISK_PLACES) for name, each in forecasts.items()}
        return {"actual": outcome.end, "onset": outcome.seen.astype(float), **risks}


def ranked_risks(contender: str, risks: Floats) -> Floats:
    """Without attributes, risks differ only between folds, which is no ranking of people."""
    return np.zeros_like(risks) if contender == NO_ATTRIBUTES else risks


def scoring_for(people: People, longest: float = np.inf) -> Scoring:
    """Risks are judged at the horizons that clinicians are shown, and at the onsets' quartiles.

    A follow-up's are also judged early on, where taking visits for dates shows most.
    `longest` is the last time that a saved model's forecasts reach.
    """
    if not people.study.censored:
        return AgeScoring()
    outcome = people.outcome
    known = known_times(outcome).shared_with(KnownTimes(0.0, longest))
    onsets = outcome.middle_wait[outcome.seen]

    def within_known(time: float) -> float:
        return float(np.clip(time, known.shortest, _WITHIN_FOLLOW_UP * known.longest))

    quartiles = [within_known(time) for time in np.quantile(onsets, _QUARTILES)]
    if not people.horizons:
        age = _round_age(quartiles[_QUARTILES.index(0.5)], outcome, known)
        return RiskScoring((age, *quartiles), reported=1)
    early = within_known(_SOMEWHAT_BEFORE * float(np.quantile(onsets, _FIRST_ONSETS)))
    reported = sorted(people.horizons, reverse=True)
    return RiskScoring((*reported, early, *quartiles), len(reported))


def _round_age(median: float, outcome: Outcome, known: KnownTimes) -> float:
    age = float(_ROUND_AGE * round(median / _ROUND_AGE))
    if outcome.wait[outcome.seen].min() <= age < known.longest:
        return age
    return float(f"{median:.3g}")


def _both(first: Metrics, second: Metrics) -> Metrics:
    return lambda weights: first(weights) | second(weights)

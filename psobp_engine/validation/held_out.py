"""Forecasts for rows that their models never saw, beside what happened."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from psobp_engine.cohort.horizons import KnownTimes, known_times
from psobp_engine.cohort.people import People
from psobp_engine.model.figures import MODEL
from psobp_engine.model.predictor import Predictor
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Refusal
from psobp_engine.survival.outcome import Outcome
from psobp_engine.validation.distributions import Distributions
from psobp_engine.validation.importance import importance_losses
from psobp_engine.validation.scoring import RiskScoring, Scoring

_ONSETS_TO_JUDGE = 10  # with fewer by then, no curve can be drawn of them


@dataclass(frozen=True)
class HeldOut:
    rows: Ints  # in the table
    person: Ints
    outcome: Outcome
    scoring: Scoring
    forecasts: Mapping[str, Floats]  # by contender, in the scoring's form
    shuffled: Floats  # [row, attribute]: the rise in loss with that attribute shuffled, or NaN
    # Runs that earlier versions saved have neither folds nor distributions.
    fold: Ints | None = None  # from 0. None for a test on another table
    distributions: Mapping[str, Distributions] = field(default_factory=dict)  # by contender
    reach: tuple[float, ...] = ()  # the first and last time that a saved model's forecasts hold for

    @staticmethod
    def joined(folds: Sequence[HeldOut]) -> HeldOut:
        """The folds as one, in the table's order."""
        whole = HeldOut(
            rows=np.concatenate([fold.rows for fold in folds]),
            person=np.concatenate([fold.person for fold in folds]),
            outcome=Outcome.joined([fold.outcome for fold in folds]),
            scoring=folds[0].scoring,
            forecasts={
                name: np.concatenate([fold.forecasts[name] for fold in folds])
                for name in folds[0].forecasts
            },
            shuffled=np.concatenate([fold.shuffled for fold in folds]),
            fold=np.repeat(np.arange(len(folds)), [len(fold.rows) for fold in folds]),
            distributions={
                name: Distributions.joined([fold.distributions[name] for fold in folds])
                for name in folds[0].distributions
            },
        )
        return whole.take(np.argsort(whole.rows))

    def take(self, rows: Ints | Flags) -> HeldOut:
        return replace(
            self,
            rows=self.rows[rows],
            person=self.person[rows],
            outcome=self.outcome.take(rows),
            forecasts={name: each[rows] for name, each in self.forecasts.items()},
            shuffled=self.shuffled[rows],
            fold=None if self.fold is None else self.fold[rows],
            distributions={name: each.take(rows) for name, each in self.distributions.items()},
        )

    def known_horizons(self) -> KnownTimes | None:
        """The times at which risks can be judged. None if only the scoring's can, or none."""
        reported = self.scoring.horizons[: self.scoring.reported]
        if not (reported and self.distributions):
            return None
        known = known_times(self.outcome)
        if self.reach:
            known = known.shared_with(KnownTimes(*self.reach))
        first_onsets = np.sort(self.outcome.middle_wait[self.outcome.seen])[:_ONSETS_TO_JUDGE]
        enough_onsets = math.ceil(10 * first_onsets.max(initial=0)) / 10
        shortest = max(known.shortest, enough_onsets)
        return KnownTimes(min(shortest, *reported), max(known.longest, *reported))

    def risks(self, horizon: float, contender: str = MODEL) -> Floats:
        """Each row's chance of an onset by then."""
        if horizon in self.scoring.horizons:
            return self.forecasts[contender][:, self.scoring.horizons.index(horizon)]
        if contender not in self.distributions:
            raise Refusal(
                "horizon_not_kept",
                "This run kept no forecasts for {years:g} years. Train again to get them.",
                years=horizon,
            )
        return self.distributions[contender].risks(horizon)

    def ages(self) -> Floats | None:
        """[row, quantile]: the model's onset ages, infinite beyond the follow-up, if kept."""
        if self.scoring.horizon is None:
            return self.forecasts[MODEL]
        if MODEL not in self.distributions:
            return None
        return self.outcome.start[:, None] + self.distributions[MODEL].times()

    def at(self, horizon: float) -> HeldOut:
        """The same rows, judged at this time alone."""
        forecasts = {name: self.risks(horizon, name)[:, None] for name in self.forecasts}
        return replace(self, scoring=RiskScoring((horizon,), reported=1), forecasts=forecasts)


def predict_held_out(
    people: People,
    scoring: Scoring,
    predictor: Predictor,
    attributes: list[int],
    baselines: Mapping[str, Predictor],
) -> HeldOut:
    """`predictor` reads the people's `attributes`, and the baselines read all of them."""
    score = predictor.scorer.score(people.values[:, attributes])
    forecasts = {MODEL: scoring.forecasts(predictor, score)}
    distributions = {MODEL: Distributions.of(score, predictor.spread)}
    for name, baseline in baselines.items():
        score = baseline.scorer.score(people.values)
        forecasts[name] = scoring.forecasts(baseline, score)
        distributions[name] = Distributions.of(score, baseline.spread)
    shuffled = importance_losses(predictor, attributes, people, scoring)
    return HeldOut(
        rows=people.rows,
        person=people.person,
        outcome=people.outcome,
        scoring=scoring,
        forecasts=forecasts,
        shuffled=shuffled,
        distributions=distributions,
    )

"""Forecasts for rows that their models never saw, beside what happened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.figures import MODEL
from psobp_engine.model.predictor import Predictor
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.survival.outcome import Outcome
from psobp_engine.validation.importance import importance_losses
from psobp_engine.validation.scoring import Scoring


@dataclass(frozen=True)
class HeldOut:
    rows: Ints  # in the table
    person: Ints
    outcome: Outcome
    scoring: Scoring
    forecasts: Mapping[str, Floats]  # by contender, in the scoring's form
    shuffled: Floats  # [row, attribute]: the rise in loss with that attribute shuffled, or NaN

    @staticmethod
    def joined(folds: Sequence["HeldOut"]) -> "HeldOut":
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
        )
        return whole.take(np.argsort(whole.rows))

    def take(self, rows: Ints | Flags) -> "HeldOut":
        return replace(
            self,
            rows=self.rows[rows],
            person=self.person[rows],
            outcome=self.outcome.take(rows),
            forecasts={name: each[rows] for name, each in self.forecasts.items()},
            shuffled=self.shuffled[rows],
        )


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
    for name, baseline in baselines.items():
        forecasts[name] = scoring.forecasts(baseline, baseline.scorer.score(people.values))
    shuffled = importance_losses(predictor, attributes, people, scoring)
    return HeldOut(people.rows, people.person, people.outcome, scoring, forecasts, shuffled)

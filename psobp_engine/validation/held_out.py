"""Forecasts for rows that their models never saw, beside what happened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.cohort import People
from psobp_engine.cohort.kaplan_meier import KaplanMeier
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.roles import Study
from psobp_engine.model.model import Predictor
from psobp_engine.model.scorers import Linear
from psobp_engine.runtime.arrays import Flags, Floats, Ints

_STILL_FOLLOWED = 0.1


@dataclass(frozen=True)
class HeldOut:
    """Forecasts are by "model", "linear" and "none".

    For cases they are [row, (low, prediction, high)]; if censored, [row, risk by each horizon].
    """

    rows: Ints
    person: Ints
    outcome: Outcome
    horizons: Floats  # the first is the one reported
    forecasts: Mapping[str, Floats]
    shuffled: Floats  # [row, attribute]: the rise in loss with that attribute shuffled, or NaN

    def take(self, rows: Ints | Flags) -> "HeldOut":
        forecasts = {name: each[rows] for name, each in self.forecasts.items()}
        outcome = self.outcome.take(rows)
        return HeldOut(
            self.rows[rows],
            self.person[rows],
            outcome,
            self.horizons,
            forecasts,
            self.shuffled[rows],
        )


def horizons_for(outcome: Outcome, limit: float = np.inf) -> Floats:
    """Ten or five years where the follow-up allows, or a round age; then three quartile times."""
    if outcome.study == Study.CASES:
        return np.empty(0)
    curve = KaplanMeier(outcome.wait, outcome.seen)
    followed = curve.survival(of_censoring=True) >= _STILL_FOLLOWED
    longest = min(limit, float(curve.times[min(followed.sum(), len(followed) - 1)]))
    onsets = outcome.wait[outcome.seen]
    quartiles = np.minimum(np.quantile(onsets, (0.25, 0.5, 0.75)), 0.99 * longest)
    round_times = (10, 5) if outcome.study == Study.FOLLOW_UP else (5 * round(quartiles[1] / 5),)
    usable = (t for t in round_times if onsets.min() <= t < longest)
    return np.append(next(usable, float(f"{quartiles[1]:.3g}")), quartiles)


def forecasts_of(predictor: Predictor, score: Floats, horizons: Floats) -> Floats:
    if len(horizons):
        return np.column_stack([1 - predictor.spread.survival(score, time) for time in horizons])
    ages = predictor.times(score)
    if isinstance(predictor.scorer, Linear):  # a baseline gets its best shot at RMSE: the mean
        ages[:, 1] = score
    return ages


def predict_held_out(
    people: People,
    scored: Mapping[str, tuple[Predictor, Floats]],
    horizons: Floats,
    shuffled: Floats,
) -> HeldOut:
    forecasts = {name: forecasts_of(*pair, horizons) for name, pair in scored.items()}
    return HeldOut(people.rows, people.person, people.outcome, horizons, forecasts, shuffled)


def join(parts: Sequence[HeldOut]) -> HeldOut:
    """The folds as one, in the table's order."""

    def gather(name: str) -> Floats:
        return np.concatenate([getattr(part.outcome, name) for part in parts])

    first = parts[0]
    whole = HeldOut(
        np.concatenate([part.rows for part in parts]),
        np.concatenate([part.person for part in parts]),
        Outcome(first.outcome.study, gather("start"), gather("end"), gather("seen").astype(bool)),
        first.horizons,
        {
            name: np.concatenate([part.forecasts[name] for part in parts])
            for name in first.forecasts
        },
        np.concatenate([part.shuffled for part in parts]),
    )
    return whole.take(np.argsort(whole.rows))


def known_status(outcome: Outcome, horizons: Floats) -> tuple[Flags, Floats]:
    """[row, horizon]: whether the onset had come, and the row's inverse-censoring weight."""
    curve = KaplanMeier(outcome.wait, outcome.seen)
    followed = curve.survival(of_censoring=True)
    wait = outcome.wait[:, None]
    onset = outcome.seen[:, None] & (wait <= horizons)
    # An onset had only to be followed until just before it.
    chance = np.where(onset, curve.at(followed, wait - 1e-9), curve.at(followed, horizons))
    return onset, (onset | (wait > horizons)) / np.maximum(chance, 1e-6)


def losses(forecasts: Floats, outcome: Outcome, status: tuple[Flags, Floats]) -> Floats:
    """Each row's squared error, or its Brier score averaged over the horizons."""
    if outcome.study == Study.CASES:
        return np.asarray((forecasts[..., 1] - outcome.end) ** 2)
    onset, weight = status
    return np.asarray((weight * (onset - forecasts) ** 2).mean(axis=-1))

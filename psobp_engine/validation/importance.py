"""How much worse held-out forecasts get when one attribute is shuffled."""

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.predictor import Predictor
from psobp_engine.model.scorers import Networks
from psobp_engine.runtime.arrays import Floats
from psobp_engine.validation.scoring import Scoring

_WORK = 12_000  # rows × attributes in each fold, which keeps this a small part of a run
_LEAST_ROWS = 50


def importance_losses(
    predictor: Predictor, attributes: list[int], held: People, scoring: Scoring
) -> Floats:
    """Permutation importance, [row, attribute]: the rise in loss, or NaN outside a sample of rows.

    Attributes that say the same thing cover for each other, so each of them looks unimportant.
    """
    rng = np.random.default_rng(len(held))
    rows = rng.permutation(len(held))[: max(_WORK // len(attributes), _LEAST_ROWS)]
    sample = held.take(rows)
    copies = _shuffled_copies(sample.values[:, attributes])
    scores = _rough_scores(predictor, copies.reshape(-1, len(attributes)))
    forecasts = scoring.forecasts(predictor, scores).reshape(len(copies), len(rows), -1)
    losses = scoring.losses(sample.outcome)(forecasts)
    rises = np.full(held.values.shape, np.nan, np.float32)
    rises[rows] = 0  # for an attribute that this fold's model dropped
    rises[rows[:, None], attributes] = (losses[1:] - losses[0]).T
    return rises.astype(np.float64)


def _rough_scores(predictor: Predictor, values: Floats) -> Floats:
    """To six digits, far more than a sample of rows can tell."""
    if isinstance(predictor.scorer, Networks):
        return predictor.scorer.score(values, precision=np.float32)
    return predictor.scorer.score(values)


def _shuffled_copies(values: Floats) -> Floats:
    """The rows as they are, then once for each attribute with its values passed to the next row."""
    attributes = values.shape[1]
    copies = np.tile(values, (1 + attributes, 1, 1))
    for at in range(attributes):
        copies[1 + at, :, at] = np.roll(values[:, at], 1)
    return copies

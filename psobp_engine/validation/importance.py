"""How much worse held-out forecasts get when one attribute is shuffled."""

import numpy as np

from psobp_engine.cohort.cohort import People
from psobp_engine.model.model import Predictor
from psobp_engine.runtime.arrays import Floats
from psobp_engine.validation.held_out import forecasts_of, known_status, losses

_WORK = 12_000  # rows × attributes in each fold


def importance_losses(
    predictor: Predictor, attributes: list[int], held: People, horizons: Floats
) -> Floats:
    """[row, attribute]: the rise in loss. In a large table, only a sample of rows has one."""
    rng = np.random.default_rng(len(held))
    rows = rng.permutation(len(held))[: max(_WORK // len(attributes), 50)]
    some = held.take(rows)
    values = np.tile(some.values[:, attributes], (len(attributes) + 1, 1, 1))
    for at in range(len(attributes)):
        values[at + 1, :, at] = np.roll(values[0, :, at], 1)
    scores = predictor.scorer.score(values.reshape(-1, len(attributes)))
    forecasts = forecasts_of(predictor, scores, horizons).reshape(len(values), len(rows), -1)
    loss = losses(forecasts, some.outcome, known_status(some.outcome, horizons))
    rises = np.full(held.values.shape, np.nan, np.float32)
    rises[rows] = 0  # an attribute that this fold's model dropped
    rises[rows[:, None], attributes] = (loss[1:] - loss[0]).T
    return rises.astype(np.float64)

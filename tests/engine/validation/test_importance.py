import numpy as np
import pytest


def test_importance_tells_a_strong_signal_from_a_weak_one_and_both_from_noise(cases_run):
    importance = cases_run.model.validation.importance
    assert importance["weight"].low > importance["sex"].high
    assert importance["sex"].high > importance["sex"].low
    assert importance["sex"].low > importance["noise"].high


def test_the_single_precision_scores_that_it_uses_are_right_to_five_digits(cases_run):
    scorer = cases_run.model.predictor.scorer
    values = np.random.default_rng(0).normal(scorer.fills, 5, (100, len(scorer.fills)))
    assert scorer.score(values, np.float32) == pytest.approx(scorer.score(values), rel=1e-5)

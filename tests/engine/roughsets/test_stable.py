import numpy as np
import pytest
from engine.roughsets.examples import discretised, numbered

from psobp_engine.roughsets.reduction import find_reducts
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings

ROWS = 1162


def kept_names(columns, seed=0):
    data = discretised(columns)
    [reduct] = find_reducts(data, Settings(reducer="stable", seed=seed), Control())
    return {data.table.attributes[at].name for at in reduct}


def noisy_columns(seed, categorical):
    """A line number and eight attributes, of which x1, x4 and x6 bear on the decision."""
    rng = np.random.default_rng(seed)
    if categorical:
        x = rng.integers(0, 3, (8, ROWS))
        attributes = np.array(["p", "q", "r"])[x]
    else:
        x = rng.normal(size=(8, ROWS)).round(3)
        attributes = x
    onset = 50 + 4 * x[1] - 3 * x[4] + 3 * (x[6] - 1) ** 2 + rng.normal(0, 6, ROWS)
    return {"line": range(1, ROWS + 1), **numbered(attributes), "y": onset.round(1)}


@pytest.mark.parametrize("categorical", [False, True])
def test_it_finds_exactly_the_real_attributes_in_nine_noisy_tables_of_ten(categorical):
    reducts = [kept_names(noisy_columns(seed, categorical), seed) for seed in range(10)]
    assert reducts.count({"x1", "x4", "x6"}) >= 9


@pytest.mark.parametrize("nominal", [False, True])
def test_it_finds_a_pair_that_matters_only_together(nominal):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(7, ROWS)).round(3)
    score = np.sign(x[2] * x[5]) + rng.normal(size=ROWS)
    decision = np.where(score > 0, "hi", "lo") if nominal else score.round(3)
    assert kept_names(numbered(x) | {"y": decision}) == {"x2", "x5"}


def test_a_kept_category_of_many_levels_brings_no_noise_with_it():
    exact = 0
    for seed in range(20):
        rng = np.random.default_rng(seed)
        clinic = rng.integers(150, size=ROWS)
        onset = rng.normal(size=150)[clinic] + rng.normal(size=ROWS)
        noise = numbered(rng.normal(size=(6, ROWS)).round(3))
        columns = {**noise, "clinic": [f"c{number}" for number in clinic], "y": onset.round(3)}
        exact += kept_names(columns, seed) == {"clinic"}
    assert exact >= 18

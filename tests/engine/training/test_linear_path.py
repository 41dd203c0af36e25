import numpy as np
import pytest
from engine.survival.clinic import every, found_at, seen_at
from invent import run_on, table_of

from psobp_engine.training import trained


@pytest.fixture
def mixtures(monkeypatch):
    """Each mixture that training makes. A model keeps its share only within other numbers."""
    made = []
    mix = trained.mix

    def recording(*arguments):
        made.append(mix(*arguments))
        return made[-1]

    monkeypatch.setattr(trained, "mix", recording)
    return made


def visits_table(log_hazard, attributes):
    """Two-yearly visits to people with these hazards."""
    rng = np.random.default_rng(1)
    rows = len(log_hazard)
    waits = 14 * rng.exponential(size=rows) / np.exp(log_hazard)
    visits = np.tile(every(2.0, 12), (rows, 1))
    outcome = found_at(visits, waits, start=rng.integers(30, 60, rows))
    onset = np.where(outcome.seen, 1, 0)
    return table_of(attributes, age_at_exam=outcome.start, age_at_end=outcome.end, onset=onset)


def attributes_of(names, rows):
    rng = np.random.default_rng(0)
    return {name: rng.normal(size=rows).round(2) for name in names}


@pytest.mark.parametrize("seed", range(3))
def test_on_a_linear_truth_the_mixture_is_mostly_linear(mixtures, seed):
    run_on(seen_at(every(2, 12), rows=400, seed=seed).table(), folds=0)
    assert mixtures[0].network_share < 0.5


def test_on_a_curved_truth_the_mixture_is_mostly_networks(mixtures):
    attributes = attributes_of("abc", 1500)
    log_hazard = 0.6 * attributes["a"] ** 2 + 0.8 * attributes["b"] * attributes["c"] - 0.6
    run_on(visits_table(log_hazard, attributes), folds=0)
    assert mixtures[0].network_share > 0.8


def test_noise_does_not_lengthen_the_form_of_a_large_cohort():
    attributes = attributes_of("abcdefghij", 6000)
    log_hazard = 0.8 * attributes["a"] - 0.6 * attributes["b"]
    model = run_on(visits_table(log_hazard, attributes), folds=0).model
    assert model.predictor.scorer.linear is not None
    assert model.names == ["a", "b", "age_at_exam"]


def test_the_papers_network_has_no_linear_path():
    table = seen_at(every(2, 12), rows=200).table()
    model = run_on(table, "paper", folds=0, iterations=20, epochs=30).model
    assert model.predictor.scorer.linear is None

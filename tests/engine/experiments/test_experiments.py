import numpy as np
import pytest
from invent import cases_columns, cases_table, cohort_of, simulated_follow_up, table_of

from psobp_engine.experiments.comparison import compare
from psobp_engine.experiments.confirmation import reserve
from psobp_engine.experiments.hidden_nodes import search_hidden
from psobp_engine.experiments.methods import METHODS
from psobp_engine.experiments.trials import try_sizes
from psobp_engine.experiments.tuning import tune
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import PRESETS

PAPER = PRESETS["paper"].but(iterations=10, epochs=20, folds=2)


@pytest.mark.parametrize("settings", [PAPER, PRESETS["recommended"].but(epochs=10, folds=2)])
def test_sizes_tried_together_give_what_each_gives_alone(settings):
    people = cohort_of(cases_table(150)).people
    with start_workers() as workers:
        together = try_sizes(people, settings, [3, 9, 18], workers, Control())
        alone = try_sizes(people, settings, [9], workers, Control())
    assert np.allclose(together[1].forecasts[:, 1], alone[0].forecasts[:, 1], rtol=0, atol=1e-3)


def test_the_reported_rows_take_no_part_in_the_choice():
    columns = cases_columns(200)
    cohort = cohort_of(table_of(columns))
    shifted = columns["onset_age"] + 30 * np.isin(np.arange(200), reserve(cohort, PAPER)[1].rows)
    first, second = (
        search_hidden(c, PAPER, Control())
        for c in (cohort, cohort_of(table_of(columns, onset_age=shifted)))
    )
    assert first.sizes == list(range(3, 21))
    assert [trial.error for trial in first.trials] == [trial.error for trial in second.trials]
    assert second.confirmation.error.low > first.confirmation.error.high


def test_tuning_starts_from_the_given_settings_and_picks_the_least_error():
    result = tune(cohort_of(cases_table(150)), PAPER, 0.5, Control())
    assert result.tried[0][0] == PAPER
    assert result.best == min(result.tried, key=lambda pair: pair[1])[0]


@pytest.mark.parametrize("table", [cases_table(150), table_of(simulated_follow_up(200, 0)[0])])
def test_methods_are_compared_at_equal_compute(table):
    result = compare(cohort_of(table), PAPER.but(target_error=0), 2, Control())
    assert list(result.methods) == list(METHODS)
    assert (result.methods["bp"].epochs, result.methods["ga_bp"].epochs) == (20 + 30 * 10 / 3, 20)
    assert {method.curve[0, -1] for method in result.methods.values()} == {120}
    assert len({method.errors[0] for method in result.methods.values()}) == 8
    assert len(result.sheets()["predictions"]) == len(table)

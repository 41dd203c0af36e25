import pytest
from invent import figure


@pytest.mark.parametrize("run_fixture", ["cases_run", "follow_up_run"])
def test_every_figure_has_an_interval_and_both_baselines(request, run_fixture):
    validation = request.getfixturevalue(run_fixture).model.validation
    for by_contender in validation.figures.values():
        assert list(by_contender) == ["model", "linear", "none"]
        estimate = by_contender["model"]
        assert estimate.low < estimate.value < estimate.high


def test_without_attributes_people_are_ranked_by_chance(follow_up_run):
    assert figure(follow_up_run, "c_index", "none") == 0.5

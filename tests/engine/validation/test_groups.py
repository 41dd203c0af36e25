import numpy as np
import pytest

from psobp_engine.validation.groups import calibration, risk_curves, summarise_by

HORIZON = 10


def test_figures_split_by_a_category(follow_up_run, sample):
    groups = summarise_by(follow_up_run.held_out, sample["sex"])
    assert list(groups) == ["female", "male"]
    assert sum(group.rows for group in groups.values()) == len(sample)


def test_held_out_risks_are_calibrated(follow_up_run):
    groups = calibration(follow_up_run.held_out, HORIZON)
    assert groups.observed == pytest.approx(groups.predicted, abs=0.1)


def test_fewer_stay_healthy_in_each_higher_third_of_risk(follow_up_run):
    curves = risk_curves(follow_up_run.held_out)
    lowest, middle, highest = [np.interp(HORIZON, times, healthy) for times, healthy in curves]
    assert lowest > middle > highest

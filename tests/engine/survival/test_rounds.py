import numpy as np
import pytest
from engine.survival.clinic import dated_exactly, every, seen_at

from psobp_engine.survival.rounds import find_rounds, previous_visits
from psobp_engine.survival.turnbull import Turnbull


def onsets_of(clinic):
    return clinic.outcome.take(clinic.outcome.seen)


@pytest.mark.parametrize("gap", [0.5, 1, 2, 4, 7])
@pytest.mark.parametrize("scatter", [0, 0.1], ids=["punctual", "scattered"])
def test_regular_rounds_are_found(gap, scatter):
    onsets = onsets_of(seen_at(every(gap, 21.0), scatter=scatter * gap, drop_out=0.05))
    rounds = find_rounds(onsets.wait)
    assert rounds.gap == pytest.approx(gap, rel=0.05)
    # The error holds the scatter of two visits, and so is 1.13 of one's on average.
    error = np.abs(rounds.previous - onsets.healthy_wait).mean()
    assert error <= (0.01 + 1.2 * scatter) * gap


@pytest.mark.parametrize("times", [[2, 4, 8, 10], [2, 6, 9, 13, 15], [3, 5, 10]], ids=str)
def test_irregular_rounds_are_found(times):
    onsets = onsets_of(seen_at(times, scatter=0.1))
    assert np.abs(find_rounds(onsets.wait).previous - onsets.healthy_wait).mean() < 0.1


@pytest.mark.parametrize("scatter", [0, 0.4])
def test_before_a_single_round_there_was_only_the_exam(scatter):
    rounds = find_rounds(onsets_of(seen_at([5.0], scatter=scatter)).wait)
    assert rounds.gap == pytest.approx(5, abs=0.1)
    assert not rounds.previous.any()


def test_widely_scattered_rounds_give_the_true_risk_just_after_one():
    clinic = seen_at(every(4, 12), rows=10_000, scatter=0.5, drop_out=0.1)
    outcome = clinic.outcome
    healthy = outcome.wait
    healthy[outcome.seen] = find_rounds(onsets_of(clinic).wait).previous
    risk = 1 - Turnbull(outcome.healthy_for(healthy), [5]).at(5)
    assert risk == pytest.approx(clinic.true_risks(5).mean(), rel=0.07)


@pytest.mark.parametrize("rows", [100, 3000])
@pytest.mark.parametrize("years", [4, 20])
@pytest.mark.parametrize("steps_a_year", [365, 12, 1], ids=["days", "months", "whole years"])
def test_waits_that_are_only_rounded_are_not_taken_for_rounds(steps_a_year, years, rows):
    waits = onsets_of(dated_exactly(years, rows)).wait
    assert find_rounds(np.round(waits * steps_a_year) / steps_a_year) is None


def test_without_onsets_there_are_no_rounds():
    assert find_rounds(np.empty(0)) is None


def test_a_stated_gap_reaches_back_to_the_exam_from_a_late_first_visit():
    assert previous_visits(np.array([1.0, 2.5, 4.5]), gap=2).tolist() == [0, 0, 2.5]

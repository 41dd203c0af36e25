import numpy as np
import pytest
from engine.survival.clinic import dated_exactly, every, seen_at

from psobp_engine.survival.rounds import find_rounds, previous_visits
from psobp_engine.survival.turnbull import Turnbull


def onsets_of(clinic):
    return clinic.outcome.take(clinic.outcome.seen)


def rounds_of(outcome):
    return find_rounds(outcome.wait, outcome.seen)


@pytest.mark.parametrize("gap", [0.5, 1, 2, 4, 7])
@pytest.mark.parametrize("scatter", [0, 0.1], ids=["punctual", "scattered"])
def test_regular_rounds_are_found(gap, scatter):
    onsets = onsets_of(seen_at(every(gap, 21.0), scatter=scatter * gap, drop_out=0.05))
    rounds = rounds_of(onsets)
    assert rounds.gap == pytest.approx(gap, rel=0.05)
    # The error is the scatter of that visit, which is 0.8 of its standard deviation on average.
    error = np.abs(rounds.previous - onsets.healthy_wait).mean()
    assert error <= (0.01 + 0.9 * scatter) * gap


@pytest.mark.parametrize("times", [[2, 4, 8, 10], [2, 6, 9, 13, 15], [3, 5, 10]], ids=str)
def test_irregular_rounds_are_found(times):
    onsets = onsets_of(seen_at(times, scatter=0.1))
    assert np.abs(rounds_of(onsets).previous - onsets.healthy_wait).mean() < 0.1


@pytest.mark.parametrize("scatter", [0, 0.4])
def test_before_a_single_round_there_was_only_the_exam(scatter):
    rounds = rounds_of(onsets_of(seen_at([5.0], scatter=scatter)))
    assert rounds.gap == pytest.approx(5, abs=0.1)
    assert not rounds.previous.any()


@pytest.mark.parametrize(("gap", "scatter"), [(4, 0.5), (6, 0.8)])
def test_widely_scattered_rounds_give_the_true_risk_near_one(gap, scatter):
    clinic = seen_at(every(gap, 3 * gap), rows=20_000, scatter=scatter, drop_out=0.1)
    rounds = rounds_of(clinic.outcome)
    outcome = clinic.outcome.at_visits(rounds.previous, rounds.last)
    risk = 1 - Turnbull(outcome, [5]).at(5)
    assert risk == pytest.approx(clinic.true_risks(5).mean(), rel=0.03)


def test_moving_visits_to_their_rounds_keeps_the_person_years():
    outcome = seen_at(every(3, 12), scatter=0.3, drop_out=0.1).outcome
    assert rounds_of(outcome).last.sum() == pytest.approx(outcome.wait.sum(), rel=0.005)


def test_a_round_about_an_anniversary_is_dated_on_it():
    outcome = seen_at([4.98, 9.98], scatter=0.1).outcome
    assert np.median(rounds_of(outcome).last[~outcome.seen]) == 10


def test_a_follow_up_that_ends_between_rounds_keeps_its_date():
    outcome = seen_at(every(3, 9), scatter=0.05).outcome
    waits = np.where(outcome.seen, outcome.wait, 10.0)
    rounds = find_rounds(waits, outcome.seen)
    assert np.unique(rounds.last) == pytest.approx([3, 6, 9, 10], abs=0.02)


@pytest.mark.parametrize("rows", [100, 3000])
@pytest.mark.parametrize("years", [4, 20])
@pytest.mark.parametrize("steps_a_year", [365, 12, 1], ids=["days", "months", "whole years"])
def test_waits_that_are_only_rounded_are_not_taken_for_rounds(steps_a_year, years, rows):
    outcome = dated_exactly(years, rows).outcome
    rounded = np.round(outcome.wait * steps_a_year) / steps_a_year
    assert find_rounds(rounded, outcome.seen) is None


def test_without_onsets_there_are_no_rounds():
    assert find_rounds(np.ones(9), np.zeros(9, bool)) is None


def test_a_stated_gap_reaches_back_to_the_exam_from_a_late_first_visit():
    assert previous_visits(np.array([1.0, 2.5, 4.5]), gap=2).tolist() == [0, 0, 2.5]

"""The derivatives against finite differences, on every kind of row at once."""

import numpy as np
import pytest
from engine.survival.clinic import dated_exactly, every, seen_at

from psobp_engine.survival.likelihood import IntervalLikelihood, SplineRows
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.spline import Spline

pytestmark = pytest.mark.parametrize("frailty", [0.0, 0.5, 1.0, 2.0])

CLINICS = [seen_at(every(2, 10), rows=100, scatter=0.2, missed=0.2), dated_exactly(10, rows=100)]
INPUTS = np.vstack([clinic.inputs for clinic in CLINICS])
OUTCOME = Outcome.joined([clinic.outcome for clinic in CLINICS])
ROWS = SplineRows.of(OUTCOME, Spline(np.log([1, 3, 5, 9])))
PARAMETERS = np.array([-3, 1.2, 0.05, -0.03, 0.5, -0.2])
NUDGE = 1e-5


def differences(function):
    nudges = NUDGE * np.eye(len(PARAMETERS))
    rises = [function(PARAMETERS + nudge) - function(PARAMETERS - nudge) for nudge in nudges]
    return np.array(rises) / (2 * NUDGE)


def curvature_of(likelihood, parameters=PARAMETERS):
    return likelihood.curvature(likelihood.at(parameters))


def test_the_gradient_follows_finite_differences(frailty):
    likelihood = IntervalLikelihood(ROWS, INPUTS, frailty)
    expected = differences(lambda parameters: likelihood.at(parameters).value)
    assert curvature_of(likelihood).gradient == pytest.approx(expected, abs=1e-4)


def test_the_information_follows_finite_differences(frailty):
    likelihood = IntervalLikelihood(ROWS, INPUTS, frailty)
    expected = -differences(lambda parameters: curvature_of(likelihood, parameters).gradient)
    assert curvature_of(likelihood).information == pytest.approx(expected, abs=1e-3)


def test_the_rows_pulls_and_weights_add_up_to_those_of_the_constant_term(frailty):
    curvature = curvature_of(IntervalLikelihood(ROWS, INPUTS, frailty))
    assert curvature.pull.sum() == pytest.approx(curvature.gradient[0])
    assert curvature.weight.sum() == pytest.approx(curvature.information[0, 0])

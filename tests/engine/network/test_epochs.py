import numpy as np
from engine.network.reference import descend, invent_problem

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import DescentRules
from psobp_engine.network.trainee import Trainee


def test_bp_stops_at_the_first_epoch_that_meets_the_target_error():
    shape = Architecture(6, 15, "sigmoid", "sigmoid", censored=False)
    rows, start = invent_problem(shape, count=200)
    learnable = rows._replace(target=0.5 + 0.3 * np.tanh(rows.inputs[:, 0]))
    trainee = Trainee(shape, start)
    rules = DescentRules(epochs=10_000, learning_rate=0.15, momentum=0.9, target_error=0.005)
    descend(rules, [trainee], learnable)
    assert trainee.errors[-1] <= rules.target_error
    assert (trainee.errors[:-1] > rules.target_error).all()

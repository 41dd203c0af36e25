import numpy as np
from engine.network.reference import descend, invent_problem

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import DescentRules
from psobp_engine.network.penalties import Penalty
from psobp_engine.network.trainee import Trainee


def test_the_selection_penalty_drops_idle_inputs():
    shape = Architecture(5, 8, "tanh", "linear", censored=False)
    rows, start = invent_problem(shape, count=400)
    only_the_first_matters = rows._replace(target=np.sin(rows.inputs[:, 0]))
    trainee = Trainee(shape, start)
    rules = DescentRules(
        epochs=300,
        learning_rate=0.003,
        momentum=0.9,
        batch=16,
        schedule="cosine",
        penalty=Penalty(decay=0.1, selection=4),
    )
    descend(rules, [trainee], only_the_first_matters)
    input_weights = trainee.last[: shape.inputs * shape.hidden].reshape(shape.inputs, shape.hidden)
    lengths = np.linalg.norm(input_weights, axis=1)
    assert lengths[0] > 30 * lengths[1:].max()

import numpy as np
import pytest
from engine.network.reference import descend, invent_problem

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import DescentRules
from psobp_engine.network.trainee import Trainee


def untrained(shape):
    _, start = invent_problem(shape)
    return Trainee(shape, start)


@pytest.mark.parametrize("censored", [False, True])
@pytest.mark.parametrize("sizes", [(3, 4), (3, 16, 20), range(5, 21), (70, 2, 9, 9, 1)], ids=str)
def test_a_pack_trains_each_network_as_if_alone(censored, sizes):
    shapes = [Architecture(4, hidden, "sigmoid", "sigmoid", censored) for hidden in sizes]
    rows, _ = invent_problem(shapes[0])
    target_error = -np.inf if censored else 0.075
    rules = DescentRules(epochs=60, learning_rate=0.02, momentum=0.9, target_error=target_error)
    packed = [untrained(shape) for shape in shapes]
    descend(rules, packed, rows)
    for together in packed:
        alone = untrained(together.shape)
        descend(rules, [alone], rows)
        assert alone.last == pytest.approx(together.last, abs=1e-4)  # sums differ in order
        assert alone.errors == pytest.approx(together.errors, abs=1e-5)

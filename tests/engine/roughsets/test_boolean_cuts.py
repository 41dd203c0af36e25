import numpy as np
from engine.roughsets.examples import discretised

from psobp_engine.roughsets.partitions import dependency, partition


def test_boolean_reasoning_tells_all_rows_apart_with_few_cuts():
    across, up, noise = np.random.default_rng(0).uniform(0, 10, (3, 200)).round(2)
    quadrant = np.where(across > 5, 2, 0) + np.where(up > 5, 1, 0)
    data = discretised({"a": across, "b": up, "c": noise, "d": quadrant}, discretiser="boolean")
    assert dependency(partition(data.codes), data.table.decision) == 1
    assert [len(cuts.points) for cuts in data.cuts] == [1, 1, 0]

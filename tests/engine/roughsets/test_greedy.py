from engine.roughsets.examples import analysed


def test_approximate_johnson_stops_at_its_coverage():
    # The decision follows `a` in all rows but the last, which only `b` tells apart.
    columns = {
        "a": [0] * 50 + [1] * 50,
        "b": [0] * 99 + [1],
        "d": [0] * 50 + [1] * 49 + [0],
    }
    assert analysed(columns, reducer="greedy").reduct == [0]
    assert analysed(columns, reducer="greedy", coverage=1).reduct == [0, 1]

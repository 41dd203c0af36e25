def test_importance_tells_a_strong_signal_from_a_weak_one_and_both_from_noise(cases_run):
    importance = cases_run.model.validation.importance
    assert importance["weight"].low > importance["sex"].high
    assert importance["sex"].high > importance["sex"].low
    assert importance["sex"].low > importance["noise"].high

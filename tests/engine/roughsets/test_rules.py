import pytest
from engine.roughsets.examples import analysed


def test_rules_count_support_accuracy_and_coverage():
    rules = analysed({"a": list("xxxxyy"), "d": list("pppqqq")}, reducer="none").rules
    assert rules.support.tolist() == [4, 2]
    assert rules.accuracy.tolist() == [0.75, 1]
    assert rules.coverage == pytest.approx([1, 2 / 3])

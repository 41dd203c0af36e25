import numpy as np
import pytest

from psobp_engine.roughsets.splits import SHIFTS, Splits

ROWS = 400
MEMBERS = {"alone": [[0], [1], [2], [3]], "pairs": [[0, 1], [1, 2], [0, 3]]}


def partitions():
    """Four classes, three that overlap those, a rare class, and thirty classes."""
    rng = np.random.default_rng(0)
    four = rng.integers(4, size=ROWS)
    overlapping = np.where(rng.random(ROWS) < 0.5, four % 3, rng.integers(3, size=ROWS))
    rare = rng.random(ROWS) < 0.03
    return np.array([four, overlapping, rare, rng.integers(30, size=ROWS)], np.uint16)


def skewed_decision(columns):
    decision = np.random.default_rng(1).exponential(size=(ROWS, columns))
    return decision - decision.mean(axis=0)


def explained(block, decision):
    classes = [decision[block == number] for number in np.unique(block)]
    return sum(len(rows) * np.sum(rows.mean(axis=0) ** 2) for rows in classes)


@pytest.mark.parametrize("shift", [0, SHIFTS - 1])
def test_a_pair_gains_what_its_classes_explain_beyond_each_member(shift):
    codes = partitions()
    decision = skewed_decision(2)
    shifted = np.roll(decision, -shift, axis=0)
    first = explained(codes[0], shifted)
    second = explained(codes[3], shifted)
    together = explained(codes[0] * 30 + codes[3], shifted)
    alone = Splits(codes, np.array([[0], [3]])).gains(decision)
    pair = Splits(codes, np.array([[0, 3]])).gains(decision)
    assert alone[:, shift] == pytest.approx([first, second], rel=1e-4)
    assert pair[0, shift] == pytest.approx(together - first - second, rel=1e-4)


@pytest.mark.parametrize("columns", [1, 3])
@pytest.mark.parametrize("members", MEMBERS.values(), ids=MEMBERS)
def test_the_gain_by_chance_is_that_of_many_shuffles(members, columns):
    splits = Splits(partitions(), np.array(members))
    decision = skewed_decision(columns)
    rng = np.random.default_rng(2)
    gains = np.hstack([splits.gains(rng.permutation(decision)) for _ in range(500)])
    chance = splits.chance_gain(decision)
    assert chance.mean == pytest.approx(gains.mean(axis=1), rel=0.05)
    assert chance.spread == pytest.approx(gains.std(axis=1), rel=0.07)

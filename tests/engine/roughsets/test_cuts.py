import numpy as np

from psobp_engine.roughsets.cuts import Cuts, entropy, equal_frequency


def test_equal_frequency_cuts_at_midpoints():
    assert equal_frequency(np.arange(9.0), bins=3).points == (2.5, 5.5)


def test_equal_frequency_never_splits_equal_values():
    mostly_ones = np.array([1.0] * 7 + [2, 3])
    assert equal_frequency(mostly_ones, bins=3).points == (1.5,)
    assert equal_frequency(np.ones(5), bins=3).points == ()


def test_intervals_close_on_the_left():
    cuts = Cuts(points=(2.0,))
    assert cuts.apply(np.array([1.9, 2.0])).tolist() == [0, 1]


def test_entropy_cuts_where_the_class_changes():
    decision = np.repeat([0, 1, 0], 100)
    assert entropy(np.arange(300.0), decision).points == (99.5, 199.5)


def test_entropy_does_not_cut_noise():
    decision = np.random.default_rng(0).integers(0, 2, 300)
    assert entropy(np.arange(300.0), decision).points == ()


def test_few_cuts_and_many_number_their_intervals_alike():
    values = np.arange(-1, 40, 0.5)
    for count in (0, 3, 30):
        cuts = Cuts(tuple(range(count)))
        assert cuts.apply(values).tolist() == np.digitize(values, cuts.points).tolist()

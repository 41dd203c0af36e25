import pytest

from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import changed, swarm_is_stable
from psobp_engine.settings.settings import PRESETS, Settings


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("learning_rate", "1e6"),
        ("inertia", "1.9"),
        ("hidden", "2.5"),
        ("reducer", "best"),
        ("folds", "1"),
        ("momentum", "nan"),
    ],
)
def test_a_bad_setting_is_refused_with_its_name_range_and_value(name, value):
    with pytest.raises(Refusal, match=f"{name} must be .*, not “{value}”"):
        changed(Settings(), {name: value})


def test_a_number_may_have_a_decimal_comma():
    assert changed(Settings(), {"momentum": "0,5"}).momentum == 0.5


def test_auto_leaves_a_value_to_the_data():
    assert changed(PRESETS["paper"], {"epochs": "auto"}).epochs is None


def test_lists_are_split_at_commas():
    settings = changed(Settings(), {"cuts.w": "1, 2.5", "force_in": "a,b"})
    assert settings.cuts == {"w": (1, 2.5)}
    assert settings.force_in == ("a", "b")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_keeps_the_swarm_stable(preset):
    assert swarm_is_stable(PRESETS[preset])


def test_basic_pso_is_unstable():
    assert not swarm_is_stable(Settings(inertia=0.9, k1=2, k2=2))


def test_an_unknown_preset_is_refused_with_the_known_ones():
    with pytest.raises(Refusal, match="preset must be one of recommended, paper, not “fast”"):
        changed(Settings(), {"preset": "fast"})

import pytest

from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import PRESETS
from psobp_engine.storage.settings_file import load_settings, save_settings


def test_settings_are_the_same_after_saving(tmp_path):
    settings = PRESETS["paper"].but(
        momentum=0.5, epochs=None, cuts={"w": (1.0, 2.5)}, force_in=("a", "b")
    )
    path = tmp_path / "settings.json"
    save_settings(settings, path)
    assert load_settings(path) == settings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"preset": "paper",\n}', "line 2"),
        ('{"hidden": 4}', "“preset” must be one of recommended, paper"),
        ("age,sex", "not a settings file"),
    ],
)
def test_a_slip_of_the_hand_is_named(tmp_path, text, cause):
    path = tmp_path / "settings.json"
    path.write_text(text)
    with pytest.raises(Refusal, match=cause):
        load_settings(path)

from psobp_engine.settings.settings import PRESETS
from psobp_engine.storage.settings_file import load_settings, save_settings


def test_settings_are_the_same_after_saving(tmp_path):
    settings = PRESETS["paper"].but(
        momentum=0.5, epochs=None, cuts={"w": (1.0, 2.5)}, force_in=("a", "b")
    )
    path = tmp_path / "settings.json"
    save_settings(settings, path)
    assert load_settings(path) == settings

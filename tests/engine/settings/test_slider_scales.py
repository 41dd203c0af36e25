import pytest

from psobp_engine.settings.parameters import PARAMETERS, changed
from psobp_engine.settings.settings import PRESETS, Settings

WITH_SLIDERS = [name for name, parameter in PARAMETERS.items() if parameter.slider]


@pytest.mark.parametrize("name", WITH_SLIDERS)
def test_every_stop_is_an_allowed_value(name):
    for stop in PARAMETERS[name].slider_stops():
        assert getattr(changed(Settings(), {name: stop}), name) == stop


@pytest.mark.parametrize("name", WITH_SLIDERS)
def test_a_slider_can_return_to_each_preset(name):
    for preset in PRESETS.values():
        assert getattr(preset, name) in PARAMETERS[name].slider_stops()

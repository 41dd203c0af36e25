import pytest
from PySide6.QtCore import QSize

from psobp_desktop.runtime.resources import LUCIDE
from psobp_desktop.shell.application import prepare
from psobp_desktop.widgets.icons import icon


@pytest.fixture(autouse=True)
def application():
    prepare()


def solid_colours(drawn):
    image = drawn.pixmap(32).toImage()
    pixels = [image.pixelColor(x, y) for x in range(32) for y in range(32)]
    return {pixel.name() for pixel in pixels if pixel.alpha() == 255}


def test_every_icon_is_drawn_in_the_colour_asked_for():
    for path in LUCIDE.glob("*.svg"):
        assert solid_colours(icon(path.stem, "#ff0000")) == {"#ff0000"}, path.name


@pytest.mark.parametrize("scale", [1.0, 1.25, 1.5, 2.0])
def test_an_icon_has_a_pixel_for_each_of_the_screens(scale):
    assert icon("stop").pixmap(QSize(16, 16), scale).width() == 16 * scale

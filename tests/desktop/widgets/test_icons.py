import re
from pathlib import Path

import pytest
from PySide6.QtCore import QSize

import psobp_desktop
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


def test_no_glyph_stands_in_for_an_icon():
    """A font may lack them, and then they are drawn as boxes."""
    glyph = re.compile("[\u2190-\u21ff\u2295-\u22a1\u22ee\u22ef\u2300-\u2bff\U0001f300-\U0001faff]")
    sources = Path(psobp_desktop.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if glyph.search(path.read_text("utf-8"))] == []

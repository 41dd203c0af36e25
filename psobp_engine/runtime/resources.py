"""Where the fonts and translations are. Reports need them as well as the window."""

from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
# The wheel carries them inside the window's package, so that it installs no top-level `resources`.
_PACKAGED = CHECKOUT / "psobp_desktop" / "resources"
IS_INSTALLED = (_PACKAGED / "fonts").is_dir()
RESOURCES = _PACKAGED if IS_INSTALLED else CHECKOUT / "resources"

FONTS = RESOURCES / "fonts"
TRANSLATIONS = RESOURCES / "translations"

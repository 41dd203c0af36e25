"""Where the fonts, icons, translations and manual are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_CHECKOUT = _PACKAGE.parent
# The wheel carries them inside the package, so that it installs no top-level `resources`.
_IS_INSTALLED = (_PACKAGE / "resources" / "fonts").is_dir()
_RESOURCES = _PACKAGE / "resources" if _IS_INSTALLED else _CHECKOUT / "resources"

FONTS = _RESOURCES / "fonts"
ICONS = _RESOURCES / "icons"
TRANSLATIONS = _RESOURCES / "translations"
MANUAL = _RESOURCES / "manual" if _IS_INSTALLED else _CHECKOUT

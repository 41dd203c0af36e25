"""Where the icons and the manual are."""

from psobp_engine.runtime.resources import CHECKOUT, IS_INSTALLED, RESOURCES

ICONS = RESOURCES / "icons"
LUCIDE = ICONS / "lucide"
MANUAL = RESOURCES / "manual" if IS_INSTALLED else CHECKOUT

"""One accent colour, in light and dark. Curves use Okabe and Ito's colour-blind-safe set."""

from dataclasses import asdict, dataclass, replace
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from psobp_desktop.widgets.style_sheet import STYLE_SHEET
from psobp_engine.runtime.resources import FONTS

CHINESE_FONT = "WenQuanYi Micro Hei"
_SMALLEST_FONT = 9.5  # points; Chinese characters blur below it

SERIES = (
    "#0072B2",  # blue
    "#E69F00",  # orange
    "#009E73",  # bluish green
    "#CC79A7",  # reddish purple
    "#56B4E9",  # sky blue
    "#D55E00",  # vermilion
    "#999999",  # grey, in place of their black, which a dark window would hide
    "#B5A800",  # their yellow, darkened to show on white
)


@dataclass(frozen=True)
class Colours:
    window: str  # behind everything
    card: str  # behind panels, fields and plots
    line: str  # borders and axes
    text: str
    muted: str  # text of less importance
    accent: str
    on_accent: str  # text on the accent colour
    tint: str  # a pale accent, as a background
    second: str  # the curve that is set against the accent's
    warning: str
    warning_tint: str
    error: str
    error_tint: str


LIGHT = Colours(
    window="#f3f5f7",
    card="#ffffff",
    line="#d5dbe1",
    text="#1b242c",
    muted="#5a6773",
    accent="#0b6ba8",
    on_accent="#ffffff",
    tint="#e2eff8",
    second="#d97f00",
    warning="#7d5200",
    warning_tint="#fdf2d9",
    error="#b3261e",
    error_tint="#fce8e6",
)
DARK = Colours(
    window="#171b20",
    card="#21272e",
    line="#3a434d",
    text="#e6eaee",
    muted="#9eaab6",
    accent="#5cb3ec",
    on_accent="#0c1c28",
    tint="#203848",
    second="#f0a830",
    warning="#f2c66d",
    warning_tint="#3b3118",
    error="#f5a59f",
    error_tint="#452321",
)
# For a printer without colour.
PAPER = replace(LIGHT, text="#000000", accent="#000000", muted="#333333", second="#666666")

_current = LIGHT


def colours() -> Colours:
    """The colours that were last applied."""
    return _current


def faded(colour: str, opacity: float) -> QColor:
    translucent = QColor(colour)
    translucent.setAlphaF(opacity)
    return translucent


def apply(appearance: str) -> None:
    """`appearance` is "light", "dark", or empty to follow the system."""
    global _current
    _load_font_and_style()
    _current = DARK if _is_dark(appearance) else LIGHT
    QApplication.setPalette(_palette(_current))
    application = QApplication.instance()
    if isinstance(application, QApplication):
        application.setStyleSheet(STYLE_SHEET.format(**asdict(_current)))
    # Last, since a new style gives tables and menus the system's own small fonts again.
    QApplication.setFont(_readable_font())


def _is_dark(appearance: str) -> bool:
    if appearance:
        return appearance == "dark"
    return QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


@cache  # once is enough
def _load_font_and_style() -> None:
    # Qt draws boxes, and raises nothing, where no installed font has Chinese.
    QFontDatabase.addApplicationFont(str(FONTS / "wqy-microhei.ttc"))
    QApplication.setStyle("Fusion")


@cache  # it starts from the system's font, which it then replaces
def _readable_font() -> QFont:
    font = QApplication.font()
    font.setFamilies([font.family(), "Microsoft YaHei UI", CHINESE_FONT])
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_FONT))
    return font


def _palette(scheme: Colours) -> QPalette:
    """The colours of whatever the style sheet leaves to Qt."""
    role = QPalette.ColorRole
    colour_of_role = {
        role.WindowText: scheme.text,
        role.Text: scheme.text,
        role.ButtonText: scheme.text,
        role.ToolTipText: scheme.text,
        role.Base: scheme.card,
        role.ToolTipBase: scheme.card,
        role.AlternateBase: scheme.window,
        role.Highlight: scheme.accent,
        role.Link: scheme.accent,
        role.Accent: scheme.accent,
        role.HighlightedText: scheme.on_accent,
        role.PlaceholderText: scheme.muted,
    }
    palette = QPalette(QColor(scheme.card), QColor(scheme.window))
    for colour_role, colour in colour_of_role.items():
        palette.setColor(colour_role, QColor(colour))
    for text_role in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, text_role, QColor(scheme.muted))
    return palette

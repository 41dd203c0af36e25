"""One accent colour, in light and dark. Curves use Okabe and Ito's colour-blind-safe set."""

from dataclasses import asdict, dataclass
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from psobp_desktop.runtime.resources import FONTS

CHINESE_FONT = "WenQuanYi Micro Hei"
SERIES = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#999999", "#B5A800")


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    tint: str
    second: str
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
PAPER = Colours(
    **asdict(LIGHT)
    | dict.fromkeys(("text", "accent"), "#000000")
    | {"muted": "#333333", "second": "#666666"}
)

_STYLE = """
QFrame#card {{ background: {card}; border: 1px solid {line}; border-radius: 6px; }}
QFrame#rail {{ background: {card}; border-right: 1px solid {line}; }}
QScrollArea, QWidget#scrolled {{ background: transparent; border: none; }}
QLabel#muted {{ color: {muted}; }}
QLabel#caution {{ color: {warning}; }}
QLabel#wrong {{ color: {error}; }}
QLabel#heading {{ font-weight: bold; }}
QLabel#title {{ font-size: 13pt; font-weight: bold; }}
QLabel#large {{ font-size: 12pt; }}
QLabel#huge {{ font-size: 28pt; font-weight: bold; color: {accent}; }}
QFrame#info {{ background: {tint}; border-radius: 4px; }}
QFrame#warning {{ background: {warning_tint}; border-radius: 4px; }}
QFrame#error {{ background: {error_tint}; border-radius: 4px; }}
QPushButton {{ background: {card}; border: 1px solid {line}; border-radius: 4px; padding: 5px 12px; }}
QPushButton:hover, QPushButton:checked {{ background: {tint}; }}
QPushButton:focus {{ border-color: {accent}; outline: none; }}
QPushButton:disabled {{ color: {muted}; background: {window}; }}
QPushButton::menu-indicator {{ width: 0; }}
QPushButton#primary:enabled {{ background: {accent}; color: {on_accent}; border-color: {accent}; font-weight: bold; }}
QPushButton#primary:focus {{ border-color: {text}; }}
QPushButton#link {{ background: transparent; border-color: transparent; color: {accent}; padding: 2px 4px; text-align: left; }}
QPushButton#link:focus, QPushButton#link:checked:focus {{ border-color: {accent}; }}
QPushButton#link:disabled {{ color: {muted}; }}
QPushButton#step {{ border-color: transparent; text-align: left; padding: 9px 8px; }}
QPushButton#step:checked {{ color: {accent}; }}
QPushButton#step:focus {{ border-color: {line}; }}
QLineEdit {{ background: {card}; border: 1px solid {line}; border-radius: 4px; padding: 3px 5px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QLineEdit[wrong="true"] {{ border-color: {error}; background: {error_tint}; }}
QTableView QLineEdit {{ padding: 0; border-radius: 0; }}
QTableView, QListView {{ border: 1px solid {line}; gridline-color: {line}; }}
QCheckBox::indicator:unchecked {{ border: 1px solid {muted}; border-radius: 2px; background: {card}; width: 12px; height: 12px; }}
QTableView::item {{ padding: 0 5px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QHeaderView {{ background: {window}; }}
QHeaderView::section, QTableCornerButton::section {{ background: {window}; color: {muted}; padding: 2px 6px; border: none; border-right: 1px solid {line}; border-bottom: 1px solid {line}; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ padding: 6px 14px; color: {muted}; border-bottom: 2px solid transparent; margin-bottom: 6px; }}
QTabBar::tab:selected {{ color: {accent}; border-bottom-color: {accent}; }}
QTabBar::tab:focus {{ background: {tint}; }}
QProgressBar {{ background: {line}; border: none; border-radius: 4px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 4px; }}
QStatusBar::item {{ border: none; }}
"""  # noqa: E501

_current = [LIGHT]


def colours() -> Colours:
    return _current[0]


@cache
def _load_fonts() -> None:
    """Qt draws boxes, and raises nothing, where no installed font has Chinese."""
    QFontDatabase.addApplicationFont(str(FONTS / "wqy-microhei.ttc"))
    font = QApplication.font()
    font.setFamilies([font.family(), "Microsoft YaHei UI", CHINESE_FONT])
    font.setPointSizeF(max(font.pointSizeF(), 9.5))
    QApplication.setFont(font)
    QApplication.setStyle("Fusion")


def apply(appearance: str) -> None:
    """`appearance` is "light", "dark", or empty to follow the system."""
    _load_fonts()
    system_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    c = _current[0] = DARK if appearance == "dark" or (not appearance and system_dark) else LIGHT
    palette, role = QPalette(QColor(c.card), QColor(c.window)), QPalette.ColorRole
    for colour, roles in (
        (c.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (c.card, (role.Base, role.ToolTipBase)),
        (c.window, (role.AlternateBase,)),
        (c.accent, (role.Highlight, role.Link, role.Accent)),
        (c.on_accent, (role.HighlightedText,)),
        (c.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.muted))
    QApplication.setPalette(palette)
    if isinstance(app := QApplication.instance(), QApplication):
        app.setStyleSheet(_STYLE.format(**asdict(c)))

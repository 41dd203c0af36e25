"""How widgets look. `#name` picks those given that style; `{name}` is one of a theme's colours."""

STYLE_SHEET = """
/* Panels */
QFrame#card {{ background: {card}; border: 1px solid {line}; border-radius: 6px; }}
QFrame#rail {{ background: {card}; border-right: 1px solid {line}; }}
QScrollArea, QWidget#scrolled {{ background: transparent; border: none; }}

/* Labels */
QLabel#muted {{ color: {muted}; }}
QLabel#caution {{ color: {warning}; }}
QLabel#wrong {{ color: {error}; }}
QLabel#heading {{ font-weight: bold; }}
QLabel#title {{ font-size: 13pt; font-weight: bold; }}
QLabel#large {{ font-size: 12pt; }}
QLabel#huge {{ font-size: 28pt; font-weight: bold; color: {accent}; }}

/* Notices */
QFrame#info {{ background: {tint}; border-radius: 4px; }}
QFrame#warning {{ background: {warning_tint}; border-radius: 4px; }}
QFrame#error {{ background: {error_tint}; border-radius: 4px; }}

/* Buttons */
QPushButton {{
    background: {card};
    border: 1px solid {line};
    border-radius: 4px;
    padding: 5px 12px;
}}
QPushButton:hover, QPushButton:checked {{ background: {tint}; }}
QPushButton:focus {{ border-color: {accent}; outline: none; }}
QPushButton:disabled {{ color: {muted}; background: {window}; }}
QPushButton::menu-indicator {{ subcontrol-position: right center; right: 5px; }}
QPushButton#primary:enabled {{
    background: {accent};
    color: {on_accent};
    border-color: {accent};
    font-weight: bold;
}}
QPushButton#primary:focus {{ border-color: {text}; }}
QPushButton#link {{
    background: transparent;
    border-color: transparent;
    color: {accent};
    padding: 2px 4px;
    text-align: left;
}}
QPushButton#link:focus, QPushButton#link:checked:focus {{ border-color: {accent}; }}
QPushButton#link:disabled {{ color: {muted}; }}
QPushButton#step {{
    border-color: transparent;
    text-align: left;
    padding: 6px 8px;
    min-height: 36px;
}}
QPushButton#step:checked {{ color: {accent}; }}
QPushButton#step:focus {{ border-color: {line}; }}

QPushButton#menu {{ padding-right: 22px; }}

/* Fields and tables */
QLineEdit {{ background: {card}; border: 1px solid {line}; border-radius: 4px; padding: 3px 5px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QLineEdit[wrong="true"] {{ border-color: {error}; background: {error_tint}; }}
QTableView QLineEdit {{ padding: 0; border-radius: 0; }}
QTableView, QListView {{ border: 1px solid {line}; gridline-color: {line}; }}
QCheckBox::indicator:unchecked {{
    border: 1px solid {muted};
    border-radius: 2px;
    background: {card};
    width: 12px;
    height: 12px;
}}
QTableView::item {{ padding: 0 5px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QHeaderView {{ background: {window}; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {window};
    color: {muted};
    padding: 2px 6px;
    border: none;
    border-right: 1px solid {line};
    border-bottom: 1px solid {line};
}}

/* Tabs */
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{
    padding: 6px 14px;
    color: {muted};
    border-bottom: 2px solid transparent;
    margin-bottom: 6px;
}}
QTabBar::tab:selected {{ color: {accent}; border-bottom-color: {accent}; }}
QTabBar::tab:focus {{ background: {tint}; }}

/* Scroll bars */
QScrollBar, QAbstractScrollArea::corner {{ border: none; background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {line}; border-radius: 4px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}

/* The status bar */
QProgressBar {{ background: {line}; border: none; border-radius: 4px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 4px; }}
QStatusBar::item {{ border: none; }}
"""

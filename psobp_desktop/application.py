"""The Qt application: its look, its language and its one window."""

import sys
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from psobp_desktop.language import RESOURCES, use_language
from psobp_desktop.preferences import recall
from psobp_desktop.widgets import theme
from psobp_desktop.window import Window


def prepare() -> QApplication:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(["psobp-desktop"])
    app.setApplicationName("PSO-BP Desktop")
    app.setDesktopFileName("psobp-desktop")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    use_language(recall("language"))
    theme.apply(recall("appearance"))
    # Python in a worker then holds up a repaint for a millisecond at a time, not five.
    sys.setswitchinterval(0.001)
    return app


def run(path: Path | None) -> int:
    app = prepare()
    window = Window()
    sys.excepthook = lambda _type, error, _traceback: window.report_error(error)
    window.start(path)
    window.show()
    return app.exec()

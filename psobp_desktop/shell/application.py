"""The Qt application: its look, its language and its one window."""

import gc
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from psobp_desktop.runtime.language import use_language
from psobp_desktop.runtime.preferences import recall
from psobp_desktop.runtime.resources import ICONS
from psobp_desktop.shell.window import Window
from psobp_desktop.widgets import theme

# Python in a worker then holds up a repaint for a millisecond at a time, not five.
_THREAD_SWITCH_SECONDS = 0.001
# Python's usual thresholds, but for the last: a full collection holds the window for 100 ms.
_COLLECTION_THRESHOLDS = (700, 10, 1000)
_COLLECTION_SECONDS = 0.1


@cache  # which makes one collector, and keeps it alive
def _collect_on_this_thread() -> object:
    """A worker that collects a Qt object takes Qt's locks, and can deadlock with the window."""
    from pyqtgraph.util.garbage_collector import GarbageCollector  # PySide6 must come first

    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    return GarbageCollector(interval=_COLLECTION_SECONDS)


def prepare() -> QApplication:
    """Set up the application, which is made only if there is none yet."""
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(["psobp-desktop"])
    app.setApplicationName("PSO-BP Desktop")
    app.setDesktopFileName("psobp-desktop")
    app.setWindowIcon(QIcon(str(ICONS / "icon.png")))
    use_language(recall("language"))
    theme.apply(recall("appearance"))
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    _collect_on_this_thread()
    return app


def run(paths: Sequence[Path]) -> int:
    """Show the window until it is closed, and return the exit status."""
    app = prepare()
    window = Window()
    sys.excepthook = lambda _type, error, _traceback: window.report_error(error)
    window.fill_small_screen()
    window.start(paths)
    window.show()
    return app.exec()

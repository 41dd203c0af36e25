"""The manual, read offline, in the window's language."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from psobp_desktop.predict.page import PredictPage
from psobp_desktop.runtime.language import is_chinese, tr
from psobp_desktop.runtime.resources import MANUAL
from psobp_desktop.shell.workspace import Workspace
from psobp_desktop.widgets.basics import STRETCH, button, column, row
from psobp_desktop.widgets.fitting import resize_within_screen

_CONTENTS = "README.md"


class Manual(QDialog):
    """Opens at the guide to what `parent` is showing."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        resize_within_screen(self, QSize(960, 680))
        self._folder = _folder()
        self.browser = QTextBrowser()
        self.browser.document().setDocumentMargin(20)
        self._show_page(_page_for(parent))
        buttons = row(
            button(tr("Back"), self.browser.backward),
            button(tr("Contents"), self.show_contents),
            STRETCH,
        )
        self.setLayout(column(buttons, self.browser, margin=12))

    def show_contents(self) -> None:
        self._show_page(_CONTENTS)

    def _show_page(self, name: str) -> None:
        self.browser.setSource(QUrl.fromLocalFile(self._folder / name))


def _folder() -> Path:
    english = MANUAL / "docs"
    return english / "zh-CN" if is_chinese() else english


def _page_for(window: QWidget) -> str:
    if _is_showing(window, PredictPage):
        return "clinician.md"
    if _is_showing(window, Workspace):
        return "analyst.md"
    return _CONTENTS


def _is_showing(window: QWidget, kind: type[QWidget]) -> bool:
    return any(page.isVisibleTo(window) for page in window.findChildren(kind))

"""The manual, read offline."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.resources import MANUAL
from psobp_desktop.widgets.basics import STRETCH, button, column, row


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(960, 680)
        self.browser = QTextBrowser()
        self.browser.document().setDocumentMargin(20)
        self.browser.setSource(QUrl.fromLocalFile(MANUAL / "docs" / "README.md"))
        buttons = row(
            button(tr("Back"), self.browser.backward),
            button(tr("Contents"), self.browser.home),
            STRETCH,
        )
        self.setLayout(column(buttons, self.browser, margin=12))

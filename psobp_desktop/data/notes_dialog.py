"""All the remarks on a table, where there are more than fit above it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, column, scrolled
from psobp_desktop.widgets.fitting import resize_within_screen
from psobp_desktop.widgets.notice import Notices
from psobp_engine.runtime.messages import Message


class NotesDialog(QDialog):
    def __init__(self, parent: QWidget, notes: Sequence[Message]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Notes on this table"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        resize_within_screen(self, QSize(720, 400))
        self.notes = Notices()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(scrolled(column(self.notes, STRETCH)), buttons, margin=16))
        self.notes.set(list(notes), "info")

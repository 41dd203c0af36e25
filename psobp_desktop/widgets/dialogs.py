"""File choosers and the few questions that must interrupt."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QStatusTipEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLayout,
    QMessageBox,
    QWidget,
)

from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import recall, remember
from psobp_desktop.widgets.basics import column
from psobp_engine.tables.table import Table

_Button = QMessageBox.StandardButton


def sheet_kinds() -> dict[str, str]:
    return {".xlsx": tr("Excel workbook"), ".csv": tr("CSV text")}


def table_title(table: Table) -> str:
    return (
        tr("Sample of invented people") if table.invented and "." not in table.name else table.name
    )


def ask_open(parent: QWidget, title: str, private: bool = False) -> Path | None:
    """The folder of a `private` file is not remembered."""
    name, _ = QFileDialog.getOpenFileName(parent, title, recall("folder"))
    return _chosen(name, private)


def ask_save(
    parent: QWidget, title: str, stem: str, kinds: Mapping[str, str], private: bool = False
) -> Path | None:
    """`kinds` names each suffix. The path always ends in one of them."""
    filters = {f"{text} (*{suffix})": suffix for suffix, text in kinds.items()}
    start = Path(recall("folder") or Path.home()) / f"{stem}{next(iter(kinds))}"
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(start), ";;".join(filters))
    if name and Path(name).suffix.lower() not in kinds:
        name += filters.get(chosen, start.suffix)
        # The chooser asked about the name as typed, not about this one.
        question = tr("{file} exists. Replace it?", file=Path(name).name)
        if Path(name).exists() and ask(parent, question, _Button.Yes | _Button.No) != _Button.Yes:
            return None
    return _chosen(name, private)


def _chosen(name: str, private: bool) -> Path | None:
    if name and not private:
        remember("folder", str(Path(name).parent))
    return Path(name) if name else None


def ask(
    parent: QWidget, text: str, buttons: _Button, icon: QMessageBox.Icon = QMessageBox.Icon.Question
) -> int:
    box = QMessageBox(icon, "PSO-BP Desktop", text, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    try:
        return box.exec()
    finally:
        box.deleteLater()


def tell(parent: QWidget, icon: QMessageBox.Icon, text: str) -> None:
    ask(parent, text, _Button.Ok, icon)


class FormDialog(QDialog):
    """A dialog with one button that does the job, and Cancel."""

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(460)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = self._buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok.setObjectName("primary")
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def announce(self, text: str) -> None:
        """Show a line in the main window's status bar."""
        QApplication.sendEvent(self.parent().window(), QStatusTipEvent(text))  # type: ignore[union-attr]

    def lay_out(self, *parts: QWidget | QLayout) -> None:
        self.setLayout(column(*parts, self._buttons, margin=16, spacing=12))

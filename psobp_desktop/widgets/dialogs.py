"""File choosers and the few questions that must interrupt."""

import os
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QShowEvent, QStatusTipEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLayout,
    QMessageBox,
    QWidget,
)

from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import recall, remember
from psobp_desktop.widgets.basics import column, holder
from psobp_desktop.widgets.fitting import Overflow, resize_within_screen, room_for
from psobp_engine.tables.table import Table

_Button = QMessageBox.StandardButton
_NARROWEST_DIALOG = 460  # pixels; a sentence then wraps once or twice


def sheet_kinds() -> dict[str, str]:
    """The formats that a sheet of results is saved in, as `ask_save` takes them."""
    return {".xlsx": tr("Excel workbook"), ".csv": tr("CSV text")}


def table_title(table: Table) -> str:
    """The table's file name. The built-in sample has none, so it gets a translated title."""
    is_from_a_file = "." in table.name
    if table.invented and not is_from_a_file:
        return tr("Sample of invented people")
    return table.name


def ask_open(parent: QWidget, title: str, private: bool = False) -> Path | None:
    """The folder of a `private` file is not remembered."""
    name, _ = QFileDialog.getOpenFileName(parent, title, _starting_folder())
    if not name:
        return None
    path = Path(name)
    if not private:
        remember("folder", str(path.parent))
    return path


def ask_open_several(parent: QWidget, title: str, private: bool = False) -> list[Path]:
    """Empty if the user cancels. The folder of `private` files is not remembered."""
    names, _ = QFileDialog.getOpenFileNames(parent, title, _starting_folder())
    paths = sorted(map(Path, names))
    if paths and not private:
        remember("folder", str(paths[0].parent))
    return paths


def ask_save(
    parent: QWidget, title: str, stem: str, kinds: Mapping[str, str], private: bool = False
) -> Path | None:
    """`kinds` names each suffix, the usual one first. The path always ends in one of them."""
    suffix_of_filter = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    usual_suffix = next(iter(kinds))
    proposed = Path(_starting_folder()) / f"{stem}{usual_suffix}"
    filters = ";;".join(suffix_of_filter)
    name, chosen_filter = QFileDialog.getSaveFileName(parent, title, str(proposed), filters)
    if not name:
        return None
    path = Path(name)
    if path.suffix.lower() not in kinds:
        path = Path(name + suffix_of_filter.get(chosen_filter, usual_suffix))
        # The chooser asked about the name as typed, not about this one.
        if path.exists() and not _may_replace(parent, path):
            return None
    if not private:
        remember("folder", str(path.parent))
    return path


def _starting_folder() -> str:
    """The last one used, if it is still there. Qt would fall back on the program's own folder."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    for folder in (recall("folder"), documents):
        if os.path.isdir(folder):  # noqa: PTH112 (Path takes "" for ".", and raises if denied)
            return folder
    return str(Path.home())


def _may_replace(parent: QWidget, path: Path) -> bool:
    question = tr("{file} exists. Replace it?", file=path.name)
    return ask(parent, question, _Button.Yes | _Button.No) == _Button.Yes


def ask(
    parent: QWidget, text: str, buttons: _Button, icon: QMessageBox.Icon = QMessageBox.Icon.Question
) -> int:
    """Wait for an answer, and return the button that gave it."""
    box = QMessageBox(icon, "PSO-BP Desktop", text, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    try:
        return box.exec()
    finally:
        box.deleteLater()


def tell(parent: QWidget, icon: QMessageBox.Icon, text: str) -> None:
    """Show a message, and wait until it is dismissed."""
    ask(parent, text, _Button.Ok, icon)


class FormDialog(QDialog):
    """A dialog with one button that does the job, and Cancel."""

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(_NARROWEST_DIALOG)
        self._body: QWidget | None = None  # until it is laid out, and once it scrolls
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = self._buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok.setObjectName("primary")
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def announce(self, text: str) -> None:
        """Show a line in the main window's status bar."""
        if owner := self.parentWidget():
            QApplication.sendEvent(owner.window(), QStatusTipEvent(text))

    def lay_out(self, *parts: QWidget | QLayout) -> None:
        """Stack the parts above the buttons."""
        self._body = holder(column(*parts, spacing=12))
        self.setLayout(column(self._body, self._buttons, margin=16, spacing=12))

    def showEvent(self, event: QShowEvent) -> None:
        self._scroll_if_too_large()
        resize_within_screen(self, self.size())
        super().showEvent(event)  # which centres it, at that size

    def _scroll_if_too_large(self) -> None:
        """The parts scroll, and the buttons stay in sight."""
        needed = self.minimumSizeHint()
        fits = needed.boundedTo(room_for(self).size()) == needed
        layout = self.layout()
        if fits or self._body is None or not isinstance(layout, QBoxLayout):
            return
        layout.insertWidget(0, Overflow(self._body))
        self._body = None
        self.setMinimumSize(_NARROWEST_DIALOG, 0)
        layout.activate()

"""Ask for a project's password, or for a new one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import label
from psobp_desktop.widgets.dialogs import FormDialog
from psobp_desktop.widgets.notice import Notices
from psobp_engine.runtime.messages import Message


class PasswordDialog(FormDialog):
    def __init__(self, parent: QWidget, title: str, verb: str, explanation: str) -> None:
        super().__init__(parent, title, verb)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # it is read once closed
        self.notices = Notices()
        self._form = QFormLayout()
        self.password = self._add_field(tr("Password"))
        self.lay_out(label(explanation), self._form, self.notices)
        self.ok.setDefault(True)

    def answer(self) -> str | None:
        """Wait for the password. None if the user cancels."""
        try:
            is_accepted = self.exec() == QDialog.DialogCode.Accepted
            return self.password.text() if is_accepted else None
        finally:
            self.deleteLater()

    def _add_field(self, title: str) -> QLineEdit:
        field = QLineEdit()
        field.setEchoMode(QLineEdit.EchoMode.Password)
        self._form.addRow(title, field)
        return field


class NewPasswordDialog(PasswordDialog):
    """Its answer is empty for no password."""

    def __init__(self, parent: QWidget, has_password: bool) -> None:
        explanation = tr(
            "A project holds your patients' records. With a password, nobody can read the file "
            "without it. Leave both boxes empty for no password."
        )
        super().__init__(parent, tr("Project password"), "", explanation)
        self._has_password = has_password
        self.repeated = self._add_field(tr("Password again"))
        self.setTabOrder(self.password, self.repeated)  # it was added after the buttons
        self.notices.add(
            tr("A lost password cannot be recovered, and the project is lost with it."), "warning"
        )
        self._mismatch = label("", "muted")
        self._form.addRow("", self._mismatch)
        self.password.textChanged.connect(self._follow_typing)
        self.repeated.textChanged.connect(self._follow_typing)
        self._follow_typing()

    def _follow_typing(self) -> None:
        is_confirmed = self.password.text() == self.repeated.text()
        self.ok.setEnabled(is_confirmed)
        self._mismatch.setText("" if is_confirmed else tr("Type the same password in both boxes."))
        if self.password.text():
            self.ok.setText(tr("Save with this password"))
        elif self._has_password:
            self.ok.setText(tr("Remove the password"))
        else:
            self.ok.setText(tr("Save without a password"))


def start_with_password(
    parent: QWidget,
    path: Path,
    start: Callable[[str, Callable[[Message], object]], object],
    refused: Callable[[Message], object],
    name: str = "",
) -> None:
    """Start a job that reads `path`, asking for its password until that is right, if it has one.

    `start` takes the password and what to call on a refusal. `name` stands for the file's own.
    """
    from psobp_engine.storage.project_file import is_protected  # late: it loads the table readers

    def ask(problem: str = "") -> None:
        explanation = tr("{file} has a password.", file=name or path.name)
        dialog = PasswordDialog(parent, tr("Project password"), tr("Open"), explanation)
        if problem:
            dialog.notices.add(problem, "error")
        password = dialog.answer()
        if password is not None:
            start(password, ask_again_or_refuse)

    def ask_again_or_refuse(message: Message) -> None:
        if message.code in ("wrong_password", "needs_password"):
            ask(tr("That password is wrong. Check Caps Lock, and try again."))
        else:
            refused(message)

    if is_protected(path):
        ask()
    else:
        start("", refused)

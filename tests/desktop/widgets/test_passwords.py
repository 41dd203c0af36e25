from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from psobp_desktop.widgets.passwords import NewPasswordDialog


def test_tab_leads_from_a_new_password_to_its_repetition(app):
    dialog = NewPasswordDialog(app.window, has_password=False)
    dialog.show()
    dialog.password.setFocus()
    QTest.keyClick(dialog.password, Qt.Key.Key_Tab)
    focused = dialog.focusWidget()
    dialog.reject()
    assert focused is dialog.repeated

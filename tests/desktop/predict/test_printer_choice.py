import pytest
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QLabel

from psobp_desktop.predict.printer_choice import ask_printer
from psobp_desktop.widgets.notice import Notices


@pytest.fixture
def notices(app):
    notices = Notices()
    yield notices
    notices.deleteLater()


def said(notices):
    return " ".join(label.text() for label in notices.findChildren(QLabel))


def test_a_computer_without_a_printer_is_pointed_to_pdf(app, notices, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    assert ask_printer(app.window, notices) is None
    assert "No printer was found" in said(notices)


@pytest.mark.parametrize("is_accepted", [True, False])
def test_a_printer_is_used_only_once_it_is_accepted(app, notices, monkeypatch, is_accepted):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Front desk"])
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: is_accepted)
    printer = ask_printer(app.window, notices)
    assert (printer is not None) == is_accepted
    assert said(notices) == ""

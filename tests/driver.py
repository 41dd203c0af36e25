"""Drives the real window as a user would, with file choosers and questions answered in advance."""

import time
from contextlib import ExitStack
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEventLoop, QLocale, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QPushButton,
)

from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import Jobs
from psobp_desktop.shell.application import prepare
from psobp_desktop.shell.probes import wait_until
from psobp_desktop.shell.window import Window
from psobp_desktop.widgets import dialogs
from psobp_engine.settings.settings import PRESETS

# One entry for each field of the sample's form, in order. "?" is Unknown.
PATIENT_KEYS = ["47", "m", "c", "83,25", "h", "n", "d", "131", "?", "y"]
_SETTLING_ROUNDS = 3  # a finished job may start another, and the layout follows that


def until(condition):
    """Run the real event loop until the condition holds. Returns the longest stall, in ms."""
    loop = QEventLoop()
    ticks = [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if condition():
            loop.quit()

    timer = QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return 1000 * np.diff(ticks).max()


def press(widget, text):
    """Click the visible button with this text."""
    buttons = [button for button in widget.findChildren(QPushButton) if button.isVisible()]
    next(button for button in buttons if button.text() == text).click()


def retype(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def type_patient(page):
    """Fill in the sample's form with the keyboard alone."""
    for keys in PATIENT_KEYS:
        QTest.keyClicks(page.window().focusWidget(), keys)
        QTest.keyClick(page.window().focusWidget(), Qt.Key.Key_Tab)


def start_long_run(app):
    """Start a run that no test waits out. Returns the Training step, once it is drawing."""
    app.document.set_settings(PRESETS["paper"].but(iterations=600, epochs=200_000, folds=10))
    step = app.step("training")
    step.start.click()
    wait_until(lambda: step.plots.fitness.item("best"))
    return step


def pdf_text(path):
    """The words of every page, with one space between each two."""
    from pypdf import PdfReader  # late, so that it weighs on no benchmark

    text = " ".join(page.extract_text() for page in PdfReader(path).pages)
    return " ".join(text.split())


class Driver:
    def __init__(self, path=None):
        self.file = None  # what the next file chooser picks: a path, or a list of them
        self.reply = QMessageBox.StandardButton.Discard  # the answer to the next question
        self.questions = []  # those asked so far
        self.passwords = []  # typed in turn; after them, none is set and none is known
        self.password_notices = []  # what the password dialogs have shown
        self._patches = ExitStack()
        self._patches.enter_context(
            patch(
                "psobp_desktop.widgets.passwords.PasswordDialog.exec",
                lambda dialog: self._type_password(dialog),
            )
        )
        for name in ("getOpenFileName", "getSaveFileName"):
            self._patches.enter_context(patch.object(QFileDialog, name, self._choose))
        several = patch.object(QFileDialog, "getOpenFileNames", self._choose_several)
        self._patches.enter_context(several)
        self._patches.enter_context(patch.object(dialogs, "ask", self._answer))
        # Windows ignores LANGUAGE, and the tests read English on a Chinese one too.
        self._patches.enter_context(patch.object(QLocale, "system", lambda: QLocale("en_US")))
        prepare()
        self.window = Window()
        self.window.resize(1366, 740)
        self.window.start([path] if path else [])
        self.window.show()
        self.window.activateWindow()
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.reply = QMessageBox.StandardButton.Discard
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        self.window.close()
        self.window.deleteLater()
        wait_until(lambda: True)  # one turn of the loop, which deletes the window
        self._patches.close()

    def _choose(self, *_):
        return str(self.file or ""), ""

    def _choose_several(self, *_):
        paths = self.file if isinstance(self.file, list) else [self.file]
        return [str(path) for path in paths if path], ""

    def _answer(self, _parent, text, *_):
        self.questions.append(text)
        return self.reply

    def _type_password(self, dialog):
        self.password_notices += dialog.notices.texts
        if not self.passwords and not hasattr(dialog, "repeated"):
            return QDialog.DialogCode.Rejected
        password = self.passwords.pop(0) if self.passwords else ""
        for field in dialog.findChildren(QLineEdit):
            field.setText(password)
        dialog.ok.click()
        return dialog.result()

    @property
    def document(self):
        return self.window.workspace.document

    @property
    def dialog(self):
        return next(dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible())

    def settle(self):
        """Wait for every job, and for the layout that follows."""
        for _ in range(_SETTLING_ROUNDS):
            wait_until(lambda: all(jobs.idle for jobs in self.window.findChildren(Jobs)))

    def open(self, path=None):
        """Open a file, or else the sample with one row a person. Returns the page."""
        if path:
            self.window.opener.open(path)
        else:
            # Late, since a test checks that the clinician's form loads no table readers.
            from psobp_desktop.shell.project_sources import OpenedProject
            from psobp_engine.cohort.proposal import propose_roles
            from psobp_engine.storage.project import Project
            from psobp_engine.tables.sample import sample_table

            table = sample_table()
            self.window.show_project(OpenedProject(Project(table, propose_roles(table))))
        self.settle()
        return self.window.page

    def drop(self, *paths):
        """Drop files on the window."""
        dragged = QMimeData()
        dragged.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        event = QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            dragged,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        self.window.dropEvent(event)
        self.settle()

    def click_step(self, name):
        """Go to a step, by its StepName or that name's value, without waiting for its jobs."""
        workspace = self.window.workspace
        workspace.rail.buttons[StepName(name)].click()
        return workspace.step(StepName(name))

    def step(self, name):
        """Go to a step, and wait for its jobs."""
        step = self.click_step(name)
        self.settle()
        return step

    def set(self, **changes):
        self.document.set_settings(self.document.settings.but(**changes))

    def train(self, **changes):
        self.set(**changes)
        self.step("training").start.click()
        self.settle()
        return self.document.run

    def save_model(self, path):
        self.step("results").save.click()
        self.file = path
        self.dialog.ok.click()
        self.settle()

    def action(self, text):
        """The first entry in the menus that starts with this text."""
        menus = [title.menu() for title in self.window.menuBar().actions()]
        entries = [entry for menu in menus for entry in menu.actions()]
        return next(entry for entry in entries if entry.text().startswith(text))

    def menu(self, text):
        self.action(text).trigger()
        self.settle()

    def shot(self, path, widget=None):
        self.settle()
        QApplication.processEvents()
        (widget or self.window).grab().save(str(path))

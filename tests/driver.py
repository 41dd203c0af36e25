"""Drives the real window as a user would, with file choosers and questions answered in advance."""

import time
from contextlib import ExitStack
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox

from psobp_desktop.document.step_name import StepName
from psobp_desktop.shell.application import prepare
from psobp_desktop.shell.probes import wait_until
from psobp_desktop.shell.window import Window
from psobp_desktop.widgets import dialogs


def until(condition):
    """Run the real event loop until the condition holds. Returns the longest stall, in ms."""
    loop, timer, ticks = (
        QEventLoop(),
        QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer),
        [time.perf_counter()],
    )
    timer.timeout.connect(
        lambda: ticks.append(time.perf_counter()) or (condition() and loop.quit())
    )
    timer.start()
    loop.exec()
    timer.stop()
    return 1000 * np.diff(ticks).max()


class Driver:
    def __init__(self, path=None):
        self.file, self.reply, self.questions = None, QMessageBox.StandardButton.Discard, []
        self._patches = ExitStack()
        for name in ("getOpenFileName", "getSaveFileName"):
            self._patches.enter_context(patch.object(QFileDialog, name, self._choose))
        self._patches.enter_context(patch.object(dialogs, "ask", self._answer))
        prepare()
        self.window = Window()
        self.window.resize(1366, 740)
        self.window.start(path)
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
        wait_until(lambda: True)
        self._patches.close()

    def _choose(self, *_):
        return str(self.file or ""), ""

    def _answer(self, _parent, text, *_):
        self.questions.append(text)
        return self.reply

    @property
    def document(self):
        return self.window.workspace.document

    @property
    def dialog(self):
        return next(d for d in self.window.findChildren(QDialog) if d.isVisible())

    def settle(self):
        """Wait for every job, and for the layout that follows."""
        from psobp_desktop.runtime.jobs import Jobs

        for _ in range(3):
            wait_until(lambda: all(jobs.idle for jobs in self.window.findChildren(Jobs)))

    def open(self, path=None):
        self.window.opener.open(path) if path else self.window.opener.open_sample()
        self.settle()
        return self.window.page

    def step(self, name):
        self.window.workspace.rail.buttons[StepName(name)].click()
        self.settle()
        return self.window.workspace.step(StepName(name))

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

    def menu(self, text):
        menus = (each.menu() for each in self.window.menuBar().actions())
        next(a for menu in menus for a in menu.actions() if a.text().startswith(text)).trigger()
        self.settle()

    def shot(self, path, widget=None):
        self.settle()
        QApplication.processEvents()
        (widget or self.window).grab().save(str(path))

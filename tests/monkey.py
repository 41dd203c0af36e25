"""Random start, pause, stop, edit, undo, open and close, and random use of every screen."""

import threading
import weakref
from collections import Counter
from contextlib import contextmanager

from invent import CASES
from prodding import prod, turn_to_any_tab
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.preferences import remember
from psobp_desktop.shell.probes import wait_until
from psobp_engine.settings.settings import PRESETS

MOVES_A_ROUND = 6
SCREENS_A_ROUND = 2
CONTROLS_A_SCREEN = 2
CHANCE_OF_VISITS = 0.3  # in place of a table with a row for each person
CHANCE_TO_OPEN = 0.3  # before a round
CHANCE_TO_CLOSE = 0.1  # after a round
CHANCE_TO_RESTYLE = 0.01  # in place of a move; it is slow
PAUSES_MS = [0, 5, 40]  # after a move, so that jobs are met at different stages
ROUNDS_A_REPORT = 25
ANSWER_MS = 20  # how long a dialog may wait for its answer
QUICK_SETTINGS = PRESETS["recommended"].but(epochs=3, folds=2)


def play(app, folder, rounds, rng):
    """Returns the number of runs that finished."""
    monkey = Monkey(app, folder, rng)
    with answering_dialogs(rng):
        for number in range(1, rounds + 1):
            monkey.play_round()
            if number % ROUNDS_A_REPORT == 0:
                print(f"round {number}: {dict(monkey.screens)}")
        app.window.show_start()
    app.settle()
    wait_until(lambda: not any(table() for table in monkey.closed_tables), seconds=10)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("psobp")]
    return monkey.finished_runs


@contextmanager
def answering_dialogs(rng):
    """Press any button of any dialog that blocks the window, until it goes away."""

    def answer():
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            return
        buttons = dialog.findChildren(QPushButton)
        answers = [button.click for button in buttons if button.isVisible()]
        # From a timer of its own, so that this one is free to answer a dialog that follows.
        QTimer.singleShot(0, dialog, rng.choice([*answers, dialog.close]))

    timer = QTimer(interval=ANSWER_MS)
    timer.timeout.connect(answer)
    timer.start()
    try:
        yield
    finally:
        timer.stop()


class Monkey:
    def __init__(self, app, folder, rng):
        self.app = app
        self.rng = rng
        self.finished_runs = 0
        self.screens = Counter()
        self.closed_tables = []  # weak references, which must all die
        app.file = folder / "p.psobproj"

    def play_round(self):
        app = self.app
        can_train = app.window.workspace and app.document.cohort
        if not can_train or self.rng.random() < CHANCE_TO_OPEN:
            self.open_something()
        runs_before = len(app.document.project.runs)
        for _ in range(MOVES_A_ROUND):
            self.move()
            QTest.qWait(self.rng.choice(PAUSES_MS))
        self.let_jobs_finish()
        self.finished_runs += len(app.document.project.runs) - runs_before
        self.check_results()
        for _ in range(SCREENS_A_ROUND):
            self.use_any_screen()
        self.check_results()
        if self.rng.random() < CHANCE_TO_CLOSE:
            app.window.show_start()

    def open_something(self):
        app = self.app
        if app.window.workspace:
            self.closed_tables.append(weakref.ref(app.document.table))
        sample = None
        project = app.file if app.file.exists() else sample
        if self.rng.random() < CHANCE_OF_VISITS:
            app.window.opener.open_sample()
            app.settle()
        else:
            app.open(self.rng.choice([sample, CASES / "tables" / "clean.csv", project]))
        app.set(epochs=self.rng.choice([3, 30]), folds=2)

    def move(self):
        app = self.app
        rng = self.rng
        if rng.random() < CHANCE_TO_RESTYLE:
            remember("appearance", rng.choice(["light", "dark"]))
            app.window.restyle()
            return
        # A move that is listed more often is made more often.
        moves = [
            self.start_training,
            self.start_training,
            self.start_training,
            self.start_training,
            lambda: app.click_step("training").pause.click(),
            lambda: app.click_step("training").stop.click(),
            lambda: app.click_step("training").retrain.toggle(),
            lambda: app.click_step(rng.choice(list(StepName))),
            lambda: app.set(hidden=rng.randint(2, 20)),
            app.window.status.cancel.click,
            app.document.undo.undo,
            app.window.workspace.saving.save_project,
            self.edit_table,
            self.edit_table,
        ]
        rng.choice(moves)()

    def use_any_screen(self):
        app = self.app
        name = self.rng.choice(list(StepName))
        step = app.step(name)
        self.screens[" > ".join([name.value, *turn_to_any_tab(step, self.rng)])] += 1
        for _ in range(CONTROLS_A_SCREEN):
            prod(step, self.rng)
            QTest.qWait(self.rng.choice(PAUSES_MS))
        wait_until(lambda: QApplication.activeModalWidget() is None)
        app.document.jobs.cancel(JobName.EXPERIMENT, JobName.TRAIN)  # they may now take minutes
        app.document.set_settings(QUICK_SETTINGS)
        self.let_jobs_finish()

    def start_training(self):
        self.app.click_step("training").start.click()

    def edit_table(self):
        grid = self.app.click_step("data").grid
        grid.go_to(self.rng.randrange(30), self.rng.randrange(1, 7))
        edits = [
            grid.clear_cells,
            grid.delete_rows,
            lambda: grid.insert_row(False),
            lambda: grid.sort(True),
        ]
        self.rng.choice(edits)()

    def let_jobs_finish(self):
        self.app.click_step("training").retrain.setChecked(False)
        for job in self.app.document.jobs.running:
            job.control.resume()
        self.app.settle()

    def check_results(self):
        """They say that they are out of date exactly when they are."""
        document = self.app.document
        assert document.is_reviewed
        if document.run:
            cohort = document.review.cohort
            is_stale = cohort is None or not document.run.is_of(cohort)
            notices = "".join(self.app.click_step("results").notices.texts)
            assert ("Out of date" in notices) == is_stale

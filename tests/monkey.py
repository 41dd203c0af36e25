"""Random start, pause, stop, edit, undo, open and close."""

import threading
import weakref
from pathlib import Path

from invent import CASES
from PySide6.QtTest import QTest

from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.preferences import remember


def play(app, folder, rounds, rng):
    """Returns the number of runs that finished."""
    window, finished, closed = app.window, 0, []
    app.file = folder / "p.psobproj"

    def step(name):
        window.workspace.rail.buttons[StepName(name)].click()
        return window.workspace.step(StepName(name))

    def edit():
        grid = step("data").grid
        grid.go_to(rng.randrange(30), rng.randrange(1, 7))
        rng.choice(
            [
                grid.clear_cells,
                grid.delete_rows,
                lambda: grid.insert_row(False),
                lambda: grid.sort(True),
            ]
        )()

    def restyle():
        remember("appearance", rng.choice(["light", "dark"]))
        window.restyle()

    moves = [
        *[lambda: step(StepName.TRAINING).start.click()] * 4,
        lambda: step(StepName.TRAINING).pause.click(),
        lambda: step(StepName.TRAINING).stop.click(),
        lambda: step(StepName.TRAINING).retrain.toggle(),
        lambda: step(rng.choice(list(StepName))),
        lambda: app.set(hidden=rng.randint(2, 20)),
        lambda: window.status.cancel.click(),
        lambda: app.document.undo.undo(),
        lambda: window.workspace.saving.save_project(),
        edit,
        edit,
    ]
    for number in range(rounds):
        if window.workspace is None or rng.random() < 0.3:
            if window.workspace:
                closed.append(weakref.ref(app.document.table))
            app.open(
                rng.choice(
                    [None, CASES / "tables" / "clean.csv", app.file if app.file.exists() else None]
                )
            )
            app.set(epochs=rng.choice([3, 30]), folds=2)
        before = len(app.document.project.runs)
        for _ in range(6):
            (restyle if rng.random() < 0.01 else rng.choice(moves))()
            QTest.qWait(rng.choice([0, 5, 40]))
        step("training").retrain.setChecked(False)
        for control in [job.control for job in app.document.jobs.running]:
            control.resume()
        app.settle()
        document, run = app.document, app.document.run
        finished += len(document.project.runs) - before
        assert document.is_reviewed
        if run:
            stale = run.fingerprint != document.review.cohort.fingerprint
            assert ("Out of date" in "".join(step("results").notices.texts)) == stale
        if rng.random() < 0.1:
            window.show_start()
        if number % 100 == 99:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(f"round {number + 1}: {pages // 256} MB")
    window.show_start()
    app.settle()
    assert not any(table() for table in closed)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("psobp")]
    return finished

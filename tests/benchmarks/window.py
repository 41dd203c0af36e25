"""How the real window responds. It needs a display: `xvfb-run python tests/benchmarks/window.py`"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from common import report, timed, wide_table  # isort: skip

import numpy as np
from commands import SHAPES, clinic_export
from driver import Driver, until
from invent import run_on
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.shell.probes import fill_in
from psobp_engine.settings.settings import PRESETS
from psobp_engine.storage.model_file import save_model
from psobp_engine.tables.sample import sample_table


def act(app, action):
    """Seconds until an action's jobs are done, and the longest that it held the window, in ms."""
    started = time.perf_counter()
    QTimer.singleShot(0, action)

    def done():
        jobs = [app.window.jobs] + ([app.document.jobs] if app.window.workspace else [])
        return time.perf_counter() - started > 0.03 and all(each.idle for each in jobs)

    stall = until(done)
    return time.perf_counter() - started, stall


@contextmanager
def showing(folder, frame):
    frame.to_csv(folder / "t.csv", index=False)
    with Driver(folder / "t.csv") as app:
        yield app


def editing(folder):
    clinic_export(folder / "large.csv", 1_000_000)
    with Driver() as app:
        app.open()
        app.step("training")
        seconds, stall = act(app, lambda: app.window.opener.open(folder / "large.csv"))
        report("1,000,000 × 15: open and check", f"{seconds:.1f} s; longest stall {stall:.0f} ms")
        grid, bar = app.step("data").grid, app.step("data").grid.verticalScrollBar()
        for name, action in {
            "scroll": lambda: bar.setValue(700_000),
            "select a column": lambda: grid.select_column(3),
            "sort": lambda: grid.sort(True),
            "edit a cell": lambda: grid.cells.setData(grid.cells.index(5, 3), "77"),
            "undo": app.document.undo.undo,
            "delete a row": lambda: (grid.go_to(9, 0), grid.delete_rows()),
            "undo that": app.document.undo.undo,
            "sort by identifier": lambda: grid.sort(True),
            "save the project": lambda: (
                setattr(app, "file", folder / "p"),
                app.window.workspace.saving.save_project(),
            ),
        }.items():
            seconds, stall = act(app, action)
            report(
                f"  {name}", f"{seconds:.2f} s; longest stall {stall:.0f} ms", "100 ms", stall < 100
            )


def _halting(app, step, rows):
    app.document.set_settings(PRESETS["paper"].but(reducer="none", iterations=3, epochs=1_000_000))
    step.start.click()
    until(lambda: step.plots.error.item("training"))
    step.pause.click()
    started, cpu = time.perf_counter(), [time.process_time()]
    while len(cpu) < 2 or cpu[-1] - cpu[-2] > 0.002:  # until the workers use no more time
        time.sleep(0.01)
        cpu.append(time.process_time())
    paused = 1000 * (time.perf_counter() - started - 0.01)
    step.pause.click()
    QTest.qWait(100)
    step.stop.click()
    stopped = 1000 * timed(until, lambda: not app.document.jobs.get(JobName.TRAIN))[0]
    report(
        f"Pause; Stop, with the model in hand, {rows:,} rows",
        f"{paused:.0f} ms; {stopped:.0f} ms",
        "100 ms",
        max(paused, stopped) < 100,
    )


def training(folder):
    with showing(folder, wide_table(2000, 8)) as app:
        step, frames = app.step("training"), []
        step.plots.fitness.scene().changed.connect(lambda _: frames.append(time.perf_counter()))
        step.plots.error.scene().changed.connect(lambda _: frames.append(time.perf_counter()))
        for preset in PRESETS.values():
            app.document.set_settings(preset)
            step.start.click()
            first = 1000 * timed(until, lambda: step.plots.fitness.item("best"))[0]
            report(
                f"{preset.preset}: first points after Start",
                f"{first:.0f} ms",
                "200 ms",
                first < 200,
            )
            app.settle()
            runs = {True: [], False: []}
            for live in (True, False) * 5:
                step.plots.setVisible(live)
                frames.clear()
                seconds, stall = act(app, step.start.click)
                rate = np.sum(np.diff(frames) > 0.012) / np.ptp(frames) if live else 0
                runs[live].append((seconds, stall, rate))
            step.plots.show()
            (seconds, stall, rate), unseen = (
                np.median(runs[True], axis=0),
                np.median(runs[False], axis=0)[0],
            )
            report("  frames a second", f"{rate:.0f}", "30", rate >= 30)
            report("  longest stall", f"{stall:.0f} ms", "50 ms", stall <= 50)
            report(
                "  cost of the live plots",
                f"{seconds:.2f} s against {unseen:.2f} s: {seconds / unseen - 1:+.0%}",
                "10%",
                seconds < 1.1 * unseen,
            )
            step.retrain.setChecked(True)
            app.set(hidden=12)
            seconds = timed(until, lambda: "preview" in "".join(step.notices.texts))[0]
            report("  a finished preview after an edit", f"{seconds:.2f} s", "1 s", seconds < 1)
            step.retrain.setChecked(False)
        _halting(app, step, 2000)
    with showing(folder, wide_table(100_000, 8)) as app:
        _halting(app, app.step("training"), 100_000)


def launch_seconds(*command):
    """Until the window is on the screen."""
    started, child = time.perf_counter(), subprocess.Popen(list(map(str, command)))
    while subprocess.run(
        ["xdotool", "search", "--onlyvisible", "--pid", str(child.pid)], capture_output=True
    ).returncode:
        time.sleep(0.02)
    seconds = time.perf_counter() - started
    child.kill()
    child.wait()
    return seconds


def form(folder):
    save_model(run_on(sample_table()).model, folder / "m.psobp")
    bundle = Path(__file__).parents[2] / "dist" / "psobp" / "psobp-desktop"
    programs = {"source": [sys.executable, "-m", "psobp_desktop"]} | (
        {"bundle": [bundle]} if bundle.exists() else {}
    )
    for name, command in programs.items():
        for what, more in (("start page", []), ("form", [folder / "m.psobp"])):
            os.environ["PSOBP_HOME"] = str(folder / f"{name} {what}")
            seconds = np.median([launch_seconds(*command, *more) for _ in range(5)])
            report(f"Launch to the {what}, {name}", f"{seconds:.2f} s", "1 s", seconds < 1)
    with Driver(folder / "m.psobp") as app:
        page = app.window.page
        fill_in(page)
        QTest.qWait(500)
        field = page.form.fields["systolic"]
        waits = [
            1000 * timed(lambda n=n: (field.set_text(str(n)), QTest.qWait(0)))[0]
            for n in range(105, 135)
        ]
        report(
            "Answer after a keystroke, painted",
            f"{np.median(waits):.1f} ms",
            "20 ms",
            np.median(waits) < 20,
        )


def shapes(folder):
    for name, (make, size, options) in SHAPES.items():
        with showing(folder, make(*size)) as app:
            rail, step = app.window.workspace.rail, app.window.workspace.step
            app.set(hidden=64 if "hidden=64" in options else 16)
            app.step("training")
            app.file = folder / name
            actions = {
                "train": step(StepName.TRAINING).start.click,
                "reduce": rail.buttons[StepName.REDUCTION].click,
                "results": rail.buttons[StepName.RESULTS].click,
                "report": lambda step=step: step(StepName.RESULTS).report.click(),
                "form": rail.buttons[StepName.PREDICT].click,
                "save": app.window.workspace.saving.save_project,
            }
            report(
                name,
                "; ".join(
                    "{} {:.1f} s ({:.0f} ms)".format(what, *act(app, action))
                    for what, action in actions.items()
                ),
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or ("editing", "training", "form", "shapes"):
            os.environ["PSOBP_HOME"] = str(Path(scratch) / part)
            globals()[part](Path(scratch))

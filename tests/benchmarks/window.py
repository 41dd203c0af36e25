"""How the real window responds. It needs a display: `xvfb-run python tests/benchmarks/window.py`

Name parts to run only those. `tuning` takes under a minute.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from common import report, run_psobp, timed, wide_table  # isort: skip

import numpy as np
from commands import SHAPES, write_clinic_export
from driver import Driver, until
from invent import run_on
from invent_visits import yearly_visits
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSlider

from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.shell.probes import fill_in
from psobp_engine.settings.settings import PRESETS
from psobp_engine.storage.model_file import save_model
from psobp_engine.tables.sample import sample_table

FRAME_GAP_SECONDS = 0.012  # changes closer together than this belong to one frame
IDLE_CPU_SECONDS = 0.002  # in a poll, less than this means that the workers have halted
POLL_SECONDS = 0.01
REPEATS = 5


class Response(NamedTuple):
    seconds: float  # until the action's jobs are done
    stall_ms: float  # the longest that it held the window

    def __str__(self):
        return f"{self.seconds:.2f} s; longest stall {self.stall_ms:.0f} ms"


def act(app, action):
    """Do something from within the event loop, as a click would, and time the response."""
    started = time.perf_counter()
    QTimer.singleShot(0, action)

    def is_done():
        if time.perf_counter() - started <= 0.03:  # its jobs may not have begun
            return False
        if app.window.workspace and not app.document.jobs.idle:
            return False
        return app.window.jobs.idle

    stall_ms = until(is_done)
    return Response(time.perf_counter() - started, stall_ms)


def seconds_until(condition):
    seconds, _ = timed(until, condition)
    return seconds


@contextmanager
def showing(folder, frame):
    frame.to_csv(folder / "t.csv", index=False)
    with Driver(folder / "t.csv") as app:
        yield app


def editing(folder):
    write_clinic_export(folder / "large.csv", 1_000_000)
    with Driver() as app:
        app.open()
        app.step("training")
        response = act(app, lambda: app.window.opener.open(folder / "large.csv"))
        report("1,000,000 × 15: open and check", str(response))
        grid = app.step("data").grid
        app.file = folder / "p"

        def delete_a_row():
            grid.go_to(9, 0)
            grid.delete_rows()

        actions = {
            "scroll": lambda: grid.verticalScrollBar().setValue(700_000),
            "select a column": lambda: grid.select_column(3),
            "sort": lambda: grid.sort(True),
            "edit a cell": lambda: grid.cells.setData(grid.cells.index(5, 3), "77"),
            "undo": app.document.undo.undo,
            "delete a row": delete_a_row,
            "undo that": app.document.undo.undo,
            "sort by identifier": lambda: grid.sort(True),
            "save the project": app.window.workspace.saving.save_project,
        }
        for name, action in actions.items():
            response = act(app, action)
            report(f"  {name}", str(response), "100 ms", response.stall_ms < 100)


def visits(folder):
    frame = yearly_visits(200_000, years=10).groupby("id").head(5)
    frame.sample(frac=1, random_state=0).to_csv(folder / "visits.csv", index=False)
    items = frame.melt(["id", "visit_date"], var_name="item")
    items.to_csv(folder / "items.csv", index=False)
    for name, rows in (("visits", len(frame)), ("items", len(items))):
        with Driver() as app:
            response = act(app, partial(app.window.opener.open, folder / f"{name}.csv"))
            people = app.document.review.cohort.visits.flow.people
            report(f"{rows:,} {name}: open, to a cohort of {people:,}", str(response))
            response = act(app, partial(app.step("data").grid.go_to, 700_000, 1))
            report("  a person's timeline", str(response), "100 ms", response.stall_ms < 100)
        cost = run_psobp("cohort", folder / f"{name}.csv")
        is_met = cost.seconds < 20 and cost.megabytes < 2000
        figure = f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
        report("  psobp cohort, whole process", figure, "20 s, 2 GB", is_met)


def tuning(folder):
    """The Live tab on 2,000 rows, with the swarm and the network on show."""
    with showing(folder, wide_table(2000, 8)) as app:
        step = app.step("training")
        act(app, step.start.click)  # so that no figure includes loading the kernels
        time_previews(app, step)
        time_live_plots(app, step)
        time_replay(step)


def training(folder):
    with showing(folder, wide_table(2000, 8)) as app:
        step = app.step("training")
        for preset in PRESETS.values():
            time_first_points(app, step, preset)
            time_live_plots(app, step)
            time_previews(app, step)
        time_halting(app, step, rows=2000)
    with showing(folder, wide_table(100_000, 8)) as app:
        time_halting(app, app.step("training"), rows=100_000)


def time_first_points(app, step, preset):
    app.document.set_settings(preset)
    step.start.click()
    wait_ms = 1000 * seconds_until(lambda: step.plots.fitness.item("best"))
    name = f"{preset.preset}: first points after Start"
    report(name, f"{wait_ms:.0f} ms", "200 ms", wait_ms < 200)
    app.settle()


def time_live_plots(app, step):
    """Train with the plots shown and hidden by turns, so that drift affects both alike."""
    changes = []  # when either large plot changed
    for plot in (step.plots.fitness, step.plots.error):
        plot.scene().changed.connect(lambda _: changes.append(time.perf_counter()))
    shown = []
    hidden = []
    rates = []
    for _ in range(REPEATS):
        step.plots.show()
        changes.clear()
        shown.append(act(app, step.start.click))
        frames = np.count_nonzero(np.diff(changes) > FRAME_GAP_SECONDS)
        rates.append(frames / np.ptp(changes))
        step.plots.hide()
        hidden.append(act(app, step.start.click))
    step.plots.show()

    rate = np.median(rates)
    report("  frames a second", f"{rate:.0f}", "30", rate >= 30)
    stall_ms = np.median([run.stall_ms for run in shown])
    report("  longest stall", f"{stall_ms:.0f} ms", "50 ms", stall_ms <= 50)
    seconds_shown = np.median([run.seconds for run in shown])
    seconds_hidden = np.median([run.seconds for run in hidden])
    cost = seconds_shown / seconds_hidden - 1
    figure = f"{seconds_shown:.2f} s against {seconds_hidden:.2f} s: {cost:+.0%}"
    report("  cost of the live plots", figure, "10%", cost < 0.1)


def time_previews(app, step):
    slider = step.panel.findChildren(QSlider)[0]
    step.retrain.setChecked(True)
    responses = [move_slider(app, step, slider) for _ in range(REPEATS)]
    step.retrain.setChecked(False)
    waits_ms = [1000 * response.seconds for response in responses]
    wait_ms = np.median(waits_ms)
    figure = f"{wait_ms:.0f} ms; slowest {max(waits_ms):.0f} ms"
    report("  a scored preview after a slider's move", figure, "300 ms", wait_ms < 300)
    stall_ms = max(response.stall_ms for response in responses)
    report("  longest stall in a preview", f"{stall_ms:.0f} ms", "50 ms", stall_ms <= 50)


def move_slider(app, step, slider):
    """Time one move until its preview is painted."""
    trail = step.live.trail
    count = len(trail.entries)
    started = time.perf_counter()
    QTimer.singleShot(0, lambda: QTest.keyClick(slider, Qt.Key.Key_Left))
    stall_ms = until(lambda: len(trail.entries) > count)
    QTest.qWait(0)  # which paints
    seconds = time.perf_counter() - started
    app.settle()
    return Response(seconds, stall_ms)


def time_replay(step):
    slider = step.plots.time.slider
    step.plots.time.play.click()
    stall_ms = until(lambda: slider.value() == slider.maximum())
    report("  longest stall in a replay", f"{stall_ms:.0f} ms", "50 ms", stall_ms <= 50)


def time_halting(app, step, rows):
    app.document.set_settings(PRESETS["paper"].but(reducer="none", iterations=3, epochs=1_000_000))
    step.start.click()
    until(lambda: step.plots.error.item("training"))
    step.pause.click()
    pause_ms = 1000 * seconds_until_workers_halt()
    step.pause.click()
    QTest.qWait(100)
    step.stop.click()
    stop_ms = 1000 * seconds_until(lambda: not app.document.jobs.get(JobName.TRAIN))
    report(
        f"Pause; Stop, with the model in hand, {rows:,} rows",
        f"{pause_ms:.0f} ms; {stop_ms:.0f} ms",
        "100 ms",
        max(pause_ms, stop_ms) < 100,
    )


def seconds_until_workers_halt():
    started = time.perf_counter()
    while True:
        cpu_before = time.process_time()
        time.sleep(POLL_SECONDS)
        if time.process_time() - cpu_before <= IDLE_CPU_SECONDS:
            return time.perf_counter() - started - POLL_SECONDS  # the last poll was already idle


def form(folder):
    model_file = folder / "m.psobp"
    save_model(run_on(sample_table()).model, model_file)
    time_launches(folder, model_file)
    time_keystrokes(model_file)


def time_launches(folder, model_file):
    programs = {"source": [sys.executable, "-m", "psobp_desktop"]}
    bundle = Path(__file__).parents[2] / "dist" / "psobp" / "psobp-desktop"
    if bundle.exists():
        programs["bundle"] = [bundle]
    pages = {"start page": [], "form": [model_file]}
    for name, program in programs.items():
        for page, arguments in pages.items():
            os.environ["PSOBP_HOME"] = str(folder / f"{name} {page}")
            seconds = np.median([launch_seconds(*program, *arguments) for _ in range(REPEATS)])
            report(f"Launch to the {page}, {name}", f"{seconds:.2f} s", "1 s", seconds < 1)


def launch_seconds(*command):
    """Until the window is on the screen."""
    started = time.perf_counter()
    child = subprocess.Popen([str(word) for word in command])
    find_window = ["xdotool", "search", "--onlyvisible", "--pid", str(child.pid)]
    while subprocess.run(find_window, capture_output=True).returncode != 0:
        time.sleep(0.02)
    seconds = time.perf_counter() - started
    child.kill()
    child.wait()
    return seconds


def time_keystrokes(model_file):
    with Driver(model_file) as app:
        page = app.window.page
        fill_in(page)
        QTest.qWait(500)
        waits = []
        for systolic in range(105, 135):
            started = time.perf_counter()
            page.form.fields["systolic"].set_text(str(systolic))
            QTest.qWait(0)  # which paints
            waits.append(time.perf_counter() - started)
        wait_ms = 1000 * np.median(waits)
        report("Answer after a keystroke, painted", f"{wait_ms:.1f} ms", "20 ms", wait_ms < 20)


def shapes(folder):
    for name, (make, options) in SHAPES.items():
        with showing(folder, make()) as app:
            app.set(hidden=64 if "hidden=64" in options else 16)
            app.file = folder / name
            report(name, time_every_step(app))


def write_report(app):
    app.window.workspace.step(StepName.RESULTS).report.click()
    app.dialog.ok.click()


def time_every_step(app):
    workspace = app.window.workspace
    actions = {
        "train": app.step("training").start.click,
        "reduce": partial(app.click_step, "reduction"),
        "results": partial(app.click_step, "results"),
        "report": partial(write_report, app),
        "form": partial(app.click_step, "predict"),
        "save": workspace.saving.save_project,
    }
    figures = []
    for name, action in actions.items():
        response = act(app, action)
        figures.append(f"{name} {response.seconds:.1f} s ({response.stall_ms:.0f} ms)")
    return "; ".join(figures)


PARTS = {
    "editing": editing,
    "visits": visits,
    "tuning": tuning,
    "training": training,
    "form": form,
    "shapes": shapes,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or PARTS:
            os.environ["PSOBP_HOME"] = str(Path(scratch) / part)
            PARTS[part](Path(scratch))

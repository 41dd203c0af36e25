"""How long one-off actions hold the window: `xvfb-run python tests/benchmarks/stalls.py`

Each is done for the first time in this process, as a user meets it.
"""

import os
import tempfile
import time
from functools import partial
from pathlib import Path

from common import report, wide_table  # isort: skip

from driver import Driver, until
from PySide6.QtWidgets import QMessageBox
from window import act, write_report

LONGEST_STALL_MS = 100
AFTERMATH_SECONDS = 0.5  # a page's late parts are built, and a closed one is freed


def time_stall(app, name, action):
    response = act(app, action)
    watched_until = time.perf_counter() + AFTERMATH_SECONDS
    later_ms = until(lambda: time.perf_counter() > watched_until)
    response = response._replace(stall_ms=max(response.stall_ms, later_ms))
    report(name, str(response), f"{LONGEST_STALL_MS} ms", response.stall_ms < LONGEST_STALL_MS)


def time_steps(app, folder):
    for step in ("reduction", "training"):
        time_stall(app, f"First look at {step}", partial(app.click_step, step))
    time_stall(app, "Train", app.step("training").start.click)
    for step in ("results", "predict"):
        time_stall(app, f"First look at {step}", partial(app.click_step, step))
    for suffix in ("pdf", "docx"):
        app.file = folder / f"report.{suffix}"
        time_stall(app, f"Write the report as {suffix}", partial(write_report, app))


def time_closing(app, folder):
    app.file = folder / "protected"
    app.passwords = ["correct horse battery"]
    app.reply = QMessageBox.StandardButton.Save
    time_stall(app, "Save a protected project on closing it", app.window.show_start)
    assert app.window.workspace is None


def time_all(folder):
    wide_table(2000, 8).to_csv(folder / "small.csv", index=False)
    wide_table(100_000, 8).to_csv(folder / "large.csv", index=False)
    with Driver() as app:
        opener = app.window.opener
        time_stall(app, "Open 100,000 rows", partial(opener.open, folder / "large.csv"))
        time_stall(app, "Replace them with 2,000", partial(opener.open, folder / "small.csv"))
        time_steps(app, folder)
        time_closing(app, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PSOBP_HOME"] = str(Path(scratch) / "home")
        time_all(Path(scratch))

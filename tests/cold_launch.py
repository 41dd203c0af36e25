"""A first launch: a fresh process, an empty kernel cache, and random clicks while it compiles.

The jobs that wait for the compiler all import numba in the instant that it ends. Compiling is
slow, so a launch may be given finished kernels, which take the compiler's place after the clicks.
"""

import os
import random
import shutil
import subprocess
import sys
import threading
import time
import traceback
from contextlib import contextmanager
from pathlib import Path

from driver import Driver
from invent import CASES
from monkey import PAUSES_MS, Monkey, answering_dialogs

from psobp_desktop.runtime.compiling import start_compiling
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.shell.probes import wait_until
from psobp_engine.runtime import kernel_cache

MOVES_WHILE_COMPILING = 3
MOVES_WHILE_IMPORTING = 5
HEAD_START_MODULES = range(10, 80)  # how far into numba the first job is when the others wake
TIME_TO_PAUSE_MS = 100  # a waiting job reaches a checkpoint twice in this time
TIMEOUT_SECONDS = 600  # a launch that takes longer has hung


def launch_cold(folder, seeds, kernels=None):
    """Launch a window for each seed, all at once on one cache. Returns what failed ones wrote."""
    environment = {**os.environ, "PSOBP_CACHE": str(folder / "cache")}
    windows = []
    for seed in seeds:
        own_folder = folder / str(seed)
        own_folder.mkdir()
        command = [sys.executable, __file__, own_folder, str(seed), kernels or ""]
        window = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)
        windows.append(window)
    try:
        outputs = {window: window.communicate(timeout=TIMEOUT_SECONDS)[1] for window in windows}
    finally:
        for window in windows:
            window.kill()
    return [output for window, output in outputs.items() if window.returncode != 0]


def click_through_first_launch(app, monkey, kernels):
    assert not kernel_cache.is_warm()
    app.open(CASES / "tables" / "clean.csv")
    app.set(epochs=3, iterations=3, folds=2)
    make_moves(monkey, MOVES_WHILE_COMPILING)
    wait_until(lambda: app.document.is_reviewed)
    app.click_step("reduction")
    wait_until(lambda: app.document.jobs.get(JobName.REDUCE), TIMEOUT_SECONDS)
    app.click_step("training")
    assert "numba" not in sys.modules
    with waking_unevenly(app.document.jobs, monkey.rng):
        finish_compiling(kernels)
    make_moves(monkey, MOVES_WHILE_IMPORTING)
    monkey.let_jobs_finish()
    monkey.check_results()
    runs_before = len(app.document.project.runs)
    app.train()
    assert len(app.document.project.runs) == runs_before + 1
    assert kernel_cache.is_warm()


def finish_compiling(kernels):
    compiler = start_compiling()
    if kernels:
        shutil.copytree(kernels, kernel_cache.folder(), dirs_exist_ok=True)
        compiler.kill()
    wait_until(lambda: compiler.poll() is not None, TIMEOUT_SECONDS)


@contextmanager
def waking_unevenly(jobs, rng):
    """Hold the waiting jobs, then let them go at different times, as a busy computer does."""
    # The reduction enters numba at its top and training by a side door, so it goes first.
    waiting = sorted(jobs.running, key=lambda job: job.name is not JobName.REDUCE)
    for job in waiting:
        job.control.pause()
    wait(TIME_TO_PAUSE_MS)
    yield
    waiting[0].control.resume()
    head_start = rng.choice(HEAD_START_MODULES)
    wait_until(lambda: count_numba_modules() >= head_start)
    for job in waiting:
        job.control.resume()


def count_numba_modules():
    return sum(name.startswith("numba.") for name in list(sys.modules))


def wait(milliseconds):
    """Unlike `QTest.qWait`, this is sure to let the jobs' Python run meanwhile."""
    end = time.monotonic() + milliseconds / 1000
    wait_until(lambda: time.monotonic() >= end)


def make_moves(monkey, count):
    for _ in range(count):
        monkey.move()
        wait(monkey.rng.choice(PAUSES_MS))


def forbid_numba_on_this_thread(errors):
    """It would hold the window for a second."""
    window_thread = threading.get_ident()

    def notice(event, details):
        if event == "import" and details[0] == "numba" and threading.get_ident() == window_thread:
            errors.append(AssertionError("".join(traceback.format_stack())))

    sys.addaudithook(notice)


def main(folder, seed, kernels):
    errors = []
    sys.excepthook = lambda _type, error, _traceback: errors.append(error)
    forbid_numba_on_this_thread(errors)
    rng = random.Random(seed)
    try:
        with Driver() as app, answering_dialogs(rng):
            click_through_first_launch(app, Monkey(app, folder, rng), kernels)
    finally:
        sys.excepthook = sys.__excepthook__
        for error in errors:
            traceback.print_exception(error)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3]))

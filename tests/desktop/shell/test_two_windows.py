import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from driver import press
from invent import CASES
from PySide6.QtWidgets import QMessageBox

from psobp_desktop.shell.file_lock import FileLock
from psobp_engine.cohort.roles import Roles
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import load_project, save_project

LONG_AGO = 1_000_000_000  # seconds since 1970
OPEN_AND_WAIT = """
import sys, driver, pathlib
app = driver.Driver(*map(pathlib.Path, sys.argv[1:]))
print(len(app.window.recovery_offers.texts), flush=True)
sys.stdin.read()
"""


@contextmanager
def other_window(*paths):
    """A second process, which is killed at the end. Gives the number of copies that it offers."""
    command = [sys.executable, "-c", OPEN_AND_WAIT, *paths]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=CASES.parent, **pipes) as other:
        try:
            yield int(other.stdout.readline())
        finally:
            other.kill()


@pytest.fixture
def saved(sample, tmp_path):
    path = tmp_path / "shared" / "a.psobproj"
    path.parent.mkdir()
    save_project(Project(sample, Roles()), path)
    return path


@pytest.fixture
def crash_copy(home, saved):
    (home / "unsaved").mkdir(parents=True, exist_ok=True)
    return saved.rename(home / "unsaved" / "crashed.psobproj")


def test_a_project_that_is_open_elsewhere_opens_as_a_copy_until_that_window_dies(app, saved):
    before = saved.read_bytes()
    with other_window(saved):
        (lock,) = saved.parent.glob("*.lock")
        os.utime(lock, (LONG_AGO, LONG_AGO))  # however long ago it was opened
        app.open(saved)
        assert "this is a copy" in app.window.notices.texts[0]
        app.step("data").grid.delete_rows()
        app.file = saved
        app.menu("Save project")
        assert "was not replaced" in app.window.notices.texts[0]
        assert saved.read_bytes() == before
    app.open(saved)
    assert app.document.path == saved


@pytest.mark.parametrize("left", ["", "4242\npsobp\nanother-computer\n"])
def test_a_lock_left_by_a_power_cut_or_another_computer_is_cleared(tmp_path, left):
    (tmp_path / "a.lock").write_text(left)
    os.utime(tmp_path / "a.lock", (LONG_AGO, LONG_AGO))
    assert FileLock(tmp_path / "a.lock").acquire()


def test_work_goes_on_where_no_lock_can_be_made(tmp_path):
    assert FileLock(tmp_path / "no folder" / "a.lock").acquire()


def test_a_project_opens_from_a_read_only_folder(app, saved):
    saved.parent.chmod(0o555)
    try:
        app.open(saved)
    finally:
        saved.parent.chmod(0o755)
    assert app.document.path == saved


def test_a_file_that_changed_on_disk_is_kept(app, saved, sample):
    app.open(saved)
    app.step("data").grid.delete_rows()
    save_project(Project(sample, Roles(unused=(sample.names[0],))), saved)
    theirs = saved.read_bytes()
    app.reply = QMessageBox.StandardButton.Save
    app.file = saved.with_name("mine.psobproj")
    app.menu("Save project")
    assert saved.read_bytes() == theirs
    assert len(load_project(app.file).table) == len(sample) - 1


def test_saving_again_asks_nothing_and_closing_leaves_no_lock(app, saved):
    app.open(saved)
    app.menu("Save project")
    app.menu("Save project")
    app.menu("Close")
    assert not app.questions
    assert list(saved.parent.iterdir()) == [saved]


def test_reopening_the_open_project_shows_what_was_just_saved(app, saved, sample):
    app.open(saved)
    app.step("data").grid.delete_rows()
    app.reply = QMessageBox.StandardButton.Save
    app.open(saved)
    assert app.document.path == saved
    assert len(app.document.table) == len(sample) - 1


def test_one_window_at_a_time_offers_a_crash_copy(app, crash_copy):
    with other_window() as offered:
        assert offered == 1
        app.window.show_start()
        assert not app.window.recovery_offers.texts
    app.window.show_start()
    press(app.window, "Recover")
    app.settle()
    with other_window() as offered:
        assert offered == 0


def test_the_offer_stays_on_every_page_until_it_is_dealt_with(crash_copy, app, form):
    offers = app.window.recovery_offers
    assert offers.isVisible()
    app.open()
    app.step("data").grid.delete_rows()
    assert offers.isVisible()
    app.menu("Close")
    press(offers, "Discard")
    assert not offers.isVisible()
    assert not crash_copy.exists()

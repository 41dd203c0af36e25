import stat
import sys

import pytest
from driver import press

from psobp_desktop.shell.probes import wait_until
from psobp_desktop.widgets.passwords import NewPasswordDialog
from psobp_engine.storage.project_file import is_protected, load_project

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")


def edit_and_await_copy(app, home):
    app.step("data").grid.delete_rows()
    wait_until(lambda: list(home.glob("unsaved/*.psobproj")), 30)
    return next(home.glob("unsaved/*.psobproj"))


def test_a_password_from_the_first_save_is_asked_for_until_it_is_right(app, data, tmp_path):
    app.file = tmp_path / "a.psobproj"
    app.passwords = ["secret"]
    app.menu("Save project")
    assert "cannot be recovered" in app.password_notices[0]
    app.menu("Close")
    app.drop(app.file)  # and cancel
    assert app.window.workspace is None
    app.passwords = ["Secret", "secret"]
    app.open(app.file)
    assert "password is wrong" in app.password_notices[-1]
    assert len(app.document.table) == 60
    app.menu("Project password")  # left empty
    assert not is_protected(app.file)


def test_a_new_password_must_be_typed_twice(app):
    dialog = NewPasswordDialog(app.window, has_password=False)
    dialog.password.setText("secret")
    dialog.repeated.setText("secert")
    assert not dialog.ok.isEnabled()


def test_copies_follow_the_password_and_are_recovered_with_it(app, data, home, tmp_path):
    plain_copy = edit_and_await_copy(app, home)
    app.file = tmp_path / "a.psobproj"
    app.passwords = ["secret"]
    app.menu("Project password")
    assert not plain_copy.exists()
    copy = edit_and_await_copy(app, home)
    assert is_protected(copy)
    kept = copy.read_bytes()
    app.menu("Close")
    copy.write_bytes(kept)  # as a crash leaves it
    app.window.show_start()
    app.passwords = ["secret"]
    press(app.window, "Recover")
    app.settle()
    app.menu("Save project")
    assert is_protected(app.file)
    assert len(load_project(app.file, "secret").table) == 58


@posix_only
def test_only_the_owner_can_read_a_copy(app, home):
    (home / "unsaved").mkdir(parents=True, exist_ok=True)
    (home / "unsaved").chmod(0o755)
    app.open()
    copy = edit_and_await_copy(app, home)
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert stat.S_IMODE(copy.parent.stat().st_mode) == 0o700

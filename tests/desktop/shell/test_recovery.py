import subprocess
import sys

import pytest
from driver import press
from invent import CASES

from psobp_desktop.shell.probes import wait_until

EDIT_AND_WAIT = """
import sys, driver, pathlib
app = driver.Driver(pathlib.Path(sys.argv[1]))
app.step("data").grid.delete_rows()
driver.wait_until(lambda: False)
"""


@pytest.mark.parametrize("launch_with", [[], [CASES / "tables" / "clean.csv"]])
def test_unsaved_work_is_offered_back_after_a_kill(app, home, launch_with):
    command = [sys.executable, "-c", EDIT_AND_WAIT, CASES / "tables" / "gbk.csv"]
    with subprocess.Popen(command, cwd=CASES.parent) as other:
        try:
            wait_until(lambda: list(home.glob("unsaved/*.psobproj")), 60)
            app.window.show_start()
            assert not app.window.recovery_offers.texts  # its window is still open
        finally:
            other.kill()
    app.window.start(launch_with)
    app.settle()
    press(app.window, "Recover")
    app.settle()
    assert len(app.document.table) == 59
    assert app.document.modified
    app.menu("Close")
    assert not list(home.glob("unsaved/*"))

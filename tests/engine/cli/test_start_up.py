"""A command loads no library that it can do without."""

import subprocess
import sys

from psobp_engine.cli.main import main

LIST_MODULES = """
import sys
from psobp_engine.cli.main import main
assert main(sys.argv[1:]) == 0
print(*sys.modules)
"""
QUICK = ["--set", "epochs=1", "--set", "iterations=1", "--set", "folds=0"]


def test_training_on_a_plain_file_loads_no_detector_and_sets_up_no_compiler(tmp_path):
    table = tmp_path / "table.csv"
    rows = [f"{40 + row * 7 % 31},{20 + row * 5 % 13},{row % 3}\n" for row in range(200)]
    table.write_text("onset_age,bmi,children\n" + "".join(rows))
    arguments = ["train", str(table), "--onset-age", "onset_age", "--one-row-each", *QUICK]
    arguments += ["--out", str(tmp_path / "model.psobp")]
    assert main(arguments) == 0  # which leaves the kernels on disk
    command = [sys.executable, "-c", LIST_MODULES, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = set(result.stdout.split())
    assert "numba" in loaded
    assert not loaded & {"chardet", "clevercsv", "pandas", "numba.np.linalg"}

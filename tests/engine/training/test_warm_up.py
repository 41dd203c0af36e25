"""The warm-up's kernels, shipped as the build does it, are all that the app ever needs."""

import os
import shutil
import subprocess
import sys

import pytest

from psobp_engine.runtime.processors import AVX2

pytestmark = pytest.mark.skipif(not AVX2.is_present(), reason="this processor lacks AVX2")

AS_INSTALLED = """
import pathlib, sys
from psobp_engine.runtime import kernel_cache
kernel_cache._SHIPPED = pathlib.Path(sys.argv[1])
"""
SHIP = f"""
from psobp_desktop.shell.main import main
sys.exit(main(["--ship-kernels", "{AVX2.name}"]))
"""
SELF_TEST = """
from psobp_desktop.shell.main import main
sys.exit(main(["--self-test"]))
"""
EVERY_FEATURE = """
import every_kernel
every_kernel.main()
"""


def run_installed(code, shipped, cache):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("NUMBA_")}
    environment["PSOBP_CACHE"] = str(cache)
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    command = [sys.executable, "-c", AS_INSTALLED + code, shipped]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    result = run_installed(SHIP, folder / "kernels", folder / "cache")
    assert result.returncode == 0, result.stderr
    return folder / "kernels"


@pytest.fixture
def installed(built, tmp_path):
    return shutil.copytree(built, tmp_path / "程序 文件")


def test_no_feature_needs_a_kernel_that_was_not_shipped(installed, tmp_path):
    result = run_installed(EVERY_FEATURE, installed, tmp_path / "cache")
    assert result.returncode == 0, result.stderr
    assert result.stdout.split() == []
    assert not (tmp_path / "cache").exists()


def test_a_missing_kernel_fails_the_self_test_and_nothing_is_written(installed, tmp_path):
    for path in installed.glob("*/greedy.*"):
        path.unlink()
    result = run_installed(SELF_TEST, installed, tmp_path / "cache")
    assert "ok: a sheet prints" in result.stdout
    assert f"the kernels shipped for {AVX2.name} lack _count_unresolved" in result.stderr
    assert result.returncode == 1
    assert not any(installed.glob("*/greedy.*"))

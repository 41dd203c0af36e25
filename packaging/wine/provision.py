"""Make the machine: Debian 13 for its Wine 10 and NSIS, then Windows' Python and the wheels."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from bootstrap import PINS, PYTHON_VERSION, ROOT, TRUST_THE_PINS

from wine import stand_ins
from wine.machine import Machine

_DEBIAN = "trixie"
_PACKAGES = (
    "wine wine64 nsis fonts-wine fonts-liberation fonts-wqy-microhei locales "
    "libxrender1 libxcursor1 libxi6 libxrandr2 libxfixes3"
)
# pip decides what a package needs by the system that pip runs on, so these must be asked for.
_ON_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes", "tzdata")
TEST_PACKAGES = ("dcurves", "hypothesis", "lifelines", "pypdf", "pytest", "scikit-learn")
# It asks for a solver that has no wheel for this Python. The tests use only its metrics.
TEST_PACKAGE_ALONE = "scikit-survival"
_WITHOUT_A_WHEEL = "autograd-gamma"  # lifelines needs it. It is plain Python


def provision(machine: Machine) -> None:
    """What is there already is kept, and the wheels are brought up to date."""
    finished = machine.work / "provisioned"
    if not finished.exists():
        _install_wine(machine)
        _install_python(machine)
        finished.touch()
    _download_wheels(machine.wheels)


def _install_wine(machine: Machine) -> None:
    debootstrap = ["debootstrap", "--variant=minbase", _DEBIAN, str(machine.root), _own_mirror()]
    subprocess.run(["unshare", "--mount", *debootstrap], stdout=subprocess.DEVNULL, check=True)
    # Wine waits for a look-up of the machine's name each time that it starts.
    (machine.root / "etc" / "hosts").write_text(f"127.0.0.1 localhost {socket.gethostname()}\n")
    machine.run("apt-get", "install", "--yes", "--no-install-recommends", *_PACKAGES.split())
    machine.run("localedef", "-i", "zh_CN", "-f", "UTF-8", "zh_CN.UTF-8")
    machine.run("wineboot", "--init")
    machine.wait_until_idle()


def _own_mirror() -> str:
    """Where this system gets Debian's packages."""
    ask = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    return subprocess.check_output(ask, text=True).split()[0]


def _install_python(machine: Machine) -> None:
    with tempfile.TemporaryDirectory(dir=machine.work) as scratch:
        python = _from_conda(Path(scratch), "python", f"python={PYTHON_VERSION}")
        icu = _from_conda(Path(scratch), "icu", "--no-deps", f"icu={stand_ins.ICU_VERSION}")
        shutil.copytree(python, machine.drive / "Python", symlinks=True, dirs_exist_ok=True)
        stand_ins.add(machine.drive / "windows" / "system32", python, icu)


def _from_conda(scratch: Path, name: str, *wanted: str) -> Path:
    folder = scratch / name
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(folder)]
    subprocess.run(
        [*create, "--platform", "win-64", "--channel", "conda-forge", *wanted],
        env={**os.environ, "MAMBA_ROOT_PREFIX": str(scratch / "mamba")},
        check=True,
    )
    return folder


def _download_wheels(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "pins.txt").write_text(_pins_for_windows())
    for_windows = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION]
    download = ["download", "--dest", ".", "--only-binary=:all:", *for_windows]
    _pip(folder, "wheel", "--no-deps", _WITHOUT_A_WHEEL)
    _pip(folder, *download, *_requirements())
    _pip(folder, *download, "--no-deps", TEST_PACKAGE_ALONE)


def _pip(folder: Path, *arguments: str) -> None:
    choice = ["--find-links", ".", "--constraint", "pins.txt", TRUST_THE_PINS]
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, *arguments, *choice], cwd=folder, check=True)


def _pins_for_windows() -> str:
    """Without their conditions, which pip would judge by this system."""
    lines = PINS.read_text().splitlines()
    return "\n".join(line.partition(";")[0] for line in lines)


def _requirements() -> list[str]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    extras = settings["project"]["optional-dependencies"]
    return [
        *settings["build-system"]["requires"],
        *settings["project"]["dependencies"],
        *extras["bundle"],
        "editables",  # hatchling asks for it in an editable install
        *TEST_PACKAGES,
        *_ON_WINDOWS_ONLY,
    ]

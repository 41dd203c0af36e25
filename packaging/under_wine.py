"""Build the Windows app on Debian, then check it and its installer under Wine.

sudo xvfb-run python3 packaging/under_wine.py FOLDER [provision|build|package|check|test ...]

With no step named, all are taken. FOLDER holds Wine, a copy of the source, and log.txt.
The installer and the portable zip are copied to dist.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import windows_packages
from bootstrap import ROOT, TRUST_THE_PINS
from build import DIST, VERSION
from wine import app_checks, installer_checks
from wine.installation import Installation
from wine.machine import PYTHON, Machine
from wine.provision import TEST_PACKAGE_ALONE, TEST_PACKAGES, provision

_CONDA_LIBRARIES = {"WINEPATH": r"C:\Python;C:\Python\Library\bin"}


def build(machine: Machine) -> None:
    _copy_source(machine.source)
    _python(machine, "packaging/build.py", "--no-packages")


def package(machine: Machine) -> None:
    """NSIS for Windows is a 32-bit program, which this Wine cannot run, so Debian's is used."""
    app = machine.source / "dist" / "psobp"
    machine.run(*windows_packages.installer_command(app, VERSION))
    windows_packages.build_zip(app, VERSION)
    DIST.mkdir(exist_ok=True)
    for path in app.parent.glob("psobp-*-windows-*"):
        shutil.copy(path, DIST)
        print(f"{path.name}: {path.stat().st_size / 1e6:.0f} MB")


def check(machine: Machine) -> None:
    app = machine.source / "dist" / "psobp"
    installation = Installation(machine, windows_packages.installer_path(app, VERSION))
    linux = app_checks.Linux(machine.work / "linux")
    installation.clear()
    installer_checks.check_refusals(installation)
    installer_checks.check_first_install(installation)
    app_checks.check_window(installation)
    app_checks.check_visits(installation, linux)
    app_checks.check_exchange(installation, linux)
    installer_checks.check_upgrade_and_removal(installation)
    app_checks.check_portable(machine, windows_packages.zip_path(app, VERSION))


def test(machine: Machine) -> None:
    _copy_source(machine.source)
    pip_install = ("-m", "pip", "install", "--quiet", TRUST_THE_PINS)
    _python(machine, *pip_install, "--editable", ".", *TEST_PACKAGES)
    _python(machine, *pip_install, "--no-deps", TEST_PACKAGE_ALONE)
    _python(machine, "-m", "pytest", "-q")


def _copy_source(folder: Path) -> None:
    """The checkout as it is now, without what git ignores."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    for old in folder.glob("*"):
        if old.is_dir() and old.name != "dist":
            shutil.rmtree(old)
    for name in names:
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)


def _python(machine: Machine, *arguments: str) -> None:
    machine.run("wine", PYTHON, *arguments, folder=machine.source, variables=_CONDA_LIBRARIES)


STEPS = {step.__name__: step for step in (provision, build, package, check, test)}


def main(folder: str = "", *names: str) -> None:
    if not folder or not set(names) <= set(STEPS) or "DISPLAY" not in os.environ:
        sys.exit(__doc__)
    machine = Machine(Path(folder).resolve())
    machine.work.mkdir(parents=True, exist_ok=True)
    for name in names or STEPS:
        started = time.monotonic()
        try:
            STEPS[name](machine)
        except subprocess.CalledProcessError:
            sys.exit(f"The step '{name}' failed. See above, and {machine.work / 'log.txt'}.")
        print(f"{name}: done in {time.monotonic() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

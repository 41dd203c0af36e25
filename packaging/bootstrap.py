"""Set up a private Python environment in .venv, then run the app or the tests.

python packaging/bootstrap.py app [FILE]
python packaging/bootstrap.py test [PYTEST OPTIONS]
python packaging/bootstrap.py install      also installs what the benchmarks need
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "packaging" / "constraints.txt"
ENVIRONMENT = ROOT / ".venv"
EXTRAS = {"app": "", "test": "[test]", "install": "[test,benchmark]"}


def python_in(folder: Path) -> Path:
    """The interpreter of the environment in `folder`."""
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(folder: Path, *requirements: str) -> None:
    """Install at the pinned versions, creating the environment if need be."""
    python = python_in(folder)
    if not _has_pip(python):
        _create_environment(folder)
    pip_install = [str(python), "-m", "pip", "install", "--quiet", "-c", str(PINS)]
    if subprocess.call([*pip_install, *requirements], cwd=ROOT) != 0:
        sys.exit("The packages could not be installed. Installing needs the internet, once.")


def _has_pip(python: Path) -> bool:
    """An environment whose creation failed may have an interpreter, but no pip."""
    return python.exists() and subprocess.call([python, "-c", "import pip"]) == 0


def _create_environment(folder: Path) -> None:
    if subprocess.call([sys.executable, "-m", "venv", folder]) != 0:
        sys.exit("Python's venv module failed. On Debian or Ubuntu: sudo apt install python3-venv")


def _install_once(command: str) -> None:
    """Install what a command needs, unless that is done and nothing has changed since."""
    digest = hashlib.sha256(PINS.read_bytes())
    digest.update((ROOT / "pyproject.toml").read_bytes())
    digest.update(bytes(ROOT))  # an editable install breaks when its folder is moved
    stamp = ENVIRONMENT / f"installed-{command}-{digest.hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Installing into .venv. This takes a minute or two, once.", flush=True)
    install(ENVIRONMENT, "--editable", f".{EXTRAS[command]}")
    # pip compiles no bytecode for an editable install, which would slow the first launch.
    subprocess.call([python_in(ENVIRONMENT), "-m", "compileall", "-q", *ROOT.glob("psobp_*")])
    stamp.touch()


def main(command: str = "", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an older Python meets)
        sys.exit("PSO-BP Desktop needs Python 3.11 or later.")
    if command not in EXTRAS:
        sys.exit(__doc__)
    _install_once(command)
    python = python_in(ENVIRONMENT)
    if command == "app":
        return subprocess.call([python, "-m", "psobp_desktop", *arguments])
    if command == "test":
        return subprocess.call([python, "-m", "pytest", *arguments], cwd=ROOT)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

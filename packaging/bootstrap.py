"""Set up a private Python environment in .venv, then run the app or the tests.

python packaging/bootstrap.py app [FILE]
python packaging/bootstrap.py test [PYTEST OPTIONS]
python packaging/bootstrap.py install      also installs what the benchmarks need
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "packaging" / "constraints.txt"
# CleverCSV and scikit-survival have no build for a later Python yet.
PYTHON_VERSION = (ROOT / ".python-version").read_text().strip()
# dcurves, which a test compares with, runs on this Python but does not yet say so.
TRUST_THE_PINS = "--ignore-requires-python"
ENVIRONMENT = ROOT / ".venv"
EXTRAS = {"app": "", "test": "[test]", "install": "[test,benchmark]"}


def python_in(folder: Path) -> Path:
    """The interpreter of the environment in `folder`."""
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(folder: Path, *requirements: str) -> None:
    """Install at the pinned versions, creating the environment if need be."""
    python = python_in(folder)
    if not _is_usable(python):
        _create_environment(folder)
    pip_install = [str(python), "-m", "pip", "install", "--quiet", "-c", str(PINS)]
    if subprocess.call([*pip_install, TRUST_THE_PINS, *requirements], cwd=ROOT) != 0:
        sys.exit("The packages could not be installed. Installing needs the internet, once.")


def _is_usable(python: Path) -> bool:
    """An environment may be of another Python, or lack pip because its creation failed."""
    check = "import pip, sys; print(*sys.version_info[:2], sep='.')"
    if not python.exists():
        return False
    answer = subprocess.run([python, "-c", check], capture_output=True, text=True)
    return answer.stdout.strip() == PYTHON_VERSION


def _create_environment(folder: Path) -> None:
    if subprocess.call([*_wanted_python(), "-m", "venv", "--clear", folder], cwd=ROOT) != 0:
        sys.exit(f"Python {PYTHON_VERSION}, with its venv module, is needed, and could not be run.")


def _wanted_python() -> list[str]:
    """The command that starts the project's Python. This script may be running on another."""
    if f"{sys.version_info.major}.{sys.version_info.minor}" == PYTHON_VERSION:
        return [sys.executable]
    if named := shutil.which(f"python{PYTHON_VERSION}"):
        return [named]
    if launcher := shutil.which("py"):  # Windows
        return [launcher, f"-{PYTHON_VERSION}"]
    sys.exit(f"PSO-BP Desktop needs Python {PYTHON_VERSION}. Install it, and run this again.")


def _install_once(command: str) -> None:
    """Install what a command needs, unless that is done and nothing has changed since."""
    digest = hashlib.sha256(PINS.read_bytes())
    digest.update((ROOT / "pyproject.toml").read_bytes())
    digest.update(PYTHON_VERSION.encode())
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

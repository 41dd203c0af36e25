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
EXTRAS = {"app": "", "test": "[test]", "install": "[test,benchmark]"}


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(folder: Path, *requirements: str) -> None:
    """Install at the pinned versions, creating the environment if need be."""
    python = python_in(folder)
    has_pip = python.exists() and not subprocess.call([python, "-c", "import pip"])
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", folder]):
        sys.exit("Python's venv module failed. On Debian or Ubuntu: sudo apt install python3-venv")
    if subprocess.call(
        [python, "-m", "pip", "install", "--quiet", "-c", PINS, *requirements], cwd=ROOT
    ):
        sys.exit("The packages could not be installed. Installing needs the internet, once.")


def main(command: str = "", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an older Python meets)
        sys.exit("PSO-BP Desktop needs Python 3.11 or later.")
    if command not in EXTRAS:
        sys.exit(__doc__)
    folder, wanted = ROOT / ".venv", PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    stamp = folder / f"installed-{command}-{hashlib.sha256(wanted + bytes(ROOT)).hexdigest()[:12]}"
    if not stamp.exists():
        print("Installing into .venv. This takes a minute or two, once.", flush=True)
        install(folder, "--editable", f".{EXTRAS[command]}")
        subprocess.call([python_in(folder), "-m", "compileall", "-q", *ROOT.glob("psobp_*")])
        stamp.touch()
    if command == "app":
        return subprocess.call([python_in(folder), "-m", "psobp_desktop", *arguments])
    if command == "test":
        return subprocess.call([python_in(folder), "-m", "pytest", *arguments], cwd=ROOT)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

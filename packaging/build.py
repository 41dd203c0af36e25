"""Build the one-folder app in dist/psobp from a clean environment, and its installers.

On Linux these are an archive and a .deb. On Windows they are a portable zip and a per-user
installer, which needs NSIS's `makensis` on the path.
"""

import argparse
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT, install, python_in
from linux_packages import build_archive, build_deb, slim
from shipped_kernels import compile_kernels
from unicode_data import trim
from windows_packages import build_installer, build_zip

HERE = ROOT / "packaging"
DIST = ROOT / "dist"
APP = DIST / "psobp"
VERSION: str = runpy.run_path(str(ROOT / "psobp_engine" / "__init__.py"))["__version__"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-packages", action="store_true", help="make the folder alone")
    options = parser.parse_args()
    shutil.rmtree(DIST, ignore_errors=True)
    _build_app()
    if not options.no_packages:
        _build_packages()
    for path in sorted(DIST.iterdir()):
        print(f"{path.name}: {_megabytes(path):.0f} MB")


def _build_app() -> None:
    """The environment is new, so that nothing which a developer has installed gets bundled."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = Path(scratch) / "environment"
        install(environment, ".[bundle]")
        python = python_in(environment)
        pyinstaller = [str(python), "-m", "PyInstaller", "--log-level=WARN"]
        folders = ["--workpath", scratch, "--distpath", str(DIST)]
        subprocess.run([*pyinstaller, *folders, HERE / "psobp.spec"], cwd=scratch, check=True)
        if sys.platform == "linux":
            trim(next(APP.glob("_internal/PySide6/Qt/lib/libicudata.so.*")))
            slim(APP)
        subprocess.run([python, HERE / "linkage.py", APP], check=True)
        subprocess.run([python, HERE / "licences.py", APP / "licences"], check=True)
    compile_kernels(APP / ("psobp-desktop.exe" if sys.platform == "win32" else "psobp-desktop"))
    shutil.copytree(APP / "_internal" / "psobp_desktop" / "resources" / "manual", APP / "manual")


def _build_packages() -> None:
    if sys.platform == "win32":
        build_zip(APP, VERSION)
        build_installer(APP, VERSION)
    elif sys.platform == "linux":
        build_archive(APP, VERSION)
        build_deb(APP, VERSION)


def _megabytes(path: Path) -> float:
    """The size of a file, or of all the files in a folder."""
    entries = [path, *path.rglob("*")]
    files = [entry for entry in entries if entry.is_file() and not entry.is_symlink()]
    return sum(file.stat().st_size for file in files) / 1e6


if __name__ == "__main__":
    main()

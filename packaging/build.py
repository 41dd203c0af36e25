"""Build the one-folder app in dist/psobp from a clean environment, and its installers.

On Linux these are an archive and a .deb. On Windows it is a per-user installer, which needs
Inno Setup's `iscc` on the path.
"""

import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT, install, python_in
from linux_packages import build_archive, build_deb, slim
from unicode_data import trim

HERE, DIST = ROOT / "packaging", ROOT / "dist"
APP = DIST / "psobp"
VERSION: str = runpy.run_path(str(ROOT / "psobp_engine" / "__init__.py"))["__version__"]


def main() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        environment = Path(scratch) / "environment"
        install(environment, ".[bundle]")
        python, work = python_in(environment), ["--workpath", scratch, "--distpath", str(DIST)]
        pyinstaller = [str(python), "-m", "PyInstaller", "--log-level=WARN", *work]
        subprocess.run([*pyinstaller, HERE / "psobp.spec"], cwd=scratch, check=True)
        subprocess.run([python, HERE / "licences.py", APP / "licences"], check=True)
    shutil.copytree(APP / "_internal" / "psobp_desktop" / "resources" / "manual", APP / "manual")
    if sys.platform == "win32":
        subprocess.run(["iscc", f"/DVersion={VERSION}", HERE / "windows.iss"], check=True)
    elif sys.platform == "linux":
        trim(next(APP.glob("_internal/PySide6/Qt/lib/libicudata.so.*")))
        slim(APP)
        build_archive(APP, VERSION)
        build_deb(APP, VERSION)
    for path in sorted(DIST.iterdir()):
        files = [
            each for each in (path, *path.rglob("*")) if each.is_file() and not each.is_symlink()
        ]
        print(f"{path.name}: {sum(each.stat().st_size for each in files) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

"""The installer and the portable zip, made from a built app folder."""

import shutil
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).parent


def installer_path(app: Path, version: str) -> Path:
    return app.parent / f"psobp-{version}-windows-setup.exe"


def zip_path(app: Path, version: str) -> Path:
    return app.parent / f"psobp-{version}-windows-portable.zip"


def build_zip(app: Path, version: str) -> None:
    """Deflate is the only method that every Windows can unpack by itself."""
    with ZipFile(zip_path(app, version), "w", ZIP_DEFLATED, compresslevel=9) as archive:
        for path in sorted(app.rglob("*")):
            archive.write(path, path.relative_to(app.parent))


def build_installer(app: Path, version: str) -> None:
    if not shutil.which("makensis"):
        print("No installer was made, since NSIS's makensis is not on the path.")
        return
    subprocess.run(installer_command(app, version), check=True)


def installer_command(app: Path, version: str) -> list[str]:
    """Lay out the installer's sources beside `app`, and return the command that compiles them."""
    sources = app.parent / "installer"
    shutil.copytree(HERE / "windows", sources, dirs_exist_ok=True)
    shutil.copy(HERE.parent / "resources" / "icons" / "icon.ico", sources)
    (sources / "removals.nsh").write_text(removals(app), "utf-8")
    kilobytes = sum(path.stat().st_size for path in app.rglob("*") if path.is_file()) // 1024
    definitions = {
        "APP": app,
        "VERSION": version,
        "KILOBYTES": kilobytes,
        "INSTALLER": installer_path(app, version),
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    script = str(sources / "installer.nsi")
    return ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, script]


def removals(app: Path) -> str:
    """NSIS lines that remove each installed file by name, and each folder only if it is empty.

    Whatever else a user has saved among them therefore stays.
    """
    lines = []
    for path in sorted(app.rglob("*"), reverse=True):  # a folder's contents come before it
        instruction = "RMDir" if path.is_dir() else "Delete"
        name = "\\".join(path.relative_to(app).parts).replace("$", "$$")
        lines.append(f'{instruction} "$INSTDIR\\{name}"\n')
    return "".join(lines)

"""The archive and the .deb, made from a built app folder."""

import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
DEPENDS = (
    "libstdc++6, libegl1, libgl1, libfontconfig1, libfreetype6, libdbus-1-3, libglib2.0-0, "
    "libzstd1, libxkbcommon0, libxkbcommon-x11-0, libx11-xcb1, libxcb-cursor0, libxcb-icccm4, "
    "libxcb-image0, libxcb-keysyms1, libxcb-randr0, libxcb-render-util0, libxcb-shape0, "
    "libxcb-sync1, libxcb-xfixes0, libxcb-xkb1, libwayland-client0, libwayland-cursor0"
)
SHARED = {
    "linux/psobp-desktop.desktop": "applications/psobp-desktop.desktop",
    "linux/psobp.xml": "mime/packages/psobp.xml",
    "../resources/icons/icon.svg": "icons/hicolor/scalable/apps/psobp-desktop.svg",
}


def slim(app: Path) -> None:
    """Drop debugging symbols, and the second copy of the program: Linux has no console flag."""
    (app / "psobp").unlink()
    (app / "psobp").symlink_to("psobp-desktop")
    for path in app.rglob("*.so*"):
        # strip corrupts the libraries that auditwheel has patched, and the modules that use them
        if not path.is_symlink() and b".libs" not in path.read_bytes()[-200_000:] + bytes(path):
            subprocess.run(["strip", path], check=True)


def build_archive(app: Path, version: str) -> None:
    name = app.parent / f"psobp-{version}-linux-{platform.machine()}.tar.xz"
    tar = ["tar", "--owner=0", "--group=0", "-I", "xz -T0 --x86 --lzma2=preset=6,dict=32MiB", "-cf"]
    subprocess.run([*tar, name, "-C", app.parent, app.name], check=True)


def build_deb(app: Path, version: str) -> None:
    if not shutil.which("dpkg-deb"):
        print("No .deb was made, since dpkg-deb is not installed.")
        return
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = {
        "Package": "psobp",
        "Version": version,
        "Architecture": architecture,
        "Maintainer": "PSO-BP Desktop maintainers",
        "Section": "science",
        "Depends": f"libc6 (>= {platform.libc_ver()[1]}), {DEPENDS}",
        "Recommends": "libcups2",
        "Description": "Offline prediction of the age at onset of hypertension",
    }
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / "root"
        shutil.copytree(app, root / "opt" / "psobp", symlinks=True)
        for source, target in SHARED.items():
            (root / "usr" / "share" / target).parent.mkdir(parents=True)
            shutil.copyfile(HERE / source, root / "usr" / "share" / target)
        (root / "usr" / "bin").mkdir()
        for program in ("psobp", "psobp-desktop"):
            (root / "usr" / "bin" / program).symlink_to(f"/opt/psobp/{program}")
        (root / "DEBIAN").mkdir()
        (root / "DEBIAN" / "control").write_text("".join(f"{k}: {v}\n" for k, v in control.items()))
        deb = app.parent / f"psobp_{version}_{architecture}.deb"
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb], check=True)

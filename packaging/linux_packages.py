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
# Each file that the desktop needs, from this folder, and its place under /usr/share.
SHARED = {
    "linux/psobp-desktop.desktop": "applications/psobp-desktop.desktop",
    "linux/psobp.xml": "mime/packages/psobp.xml",
    "../resources/icons/icon.svg": "icons/hicolor/scalable/apps/psobp-desktop.svg",
}
# All cores, the filter for x86 machine code, and a dictionary that spans the large libraries.
_XZ = "xz -T0 --x86 --lzma2=preset=6,dict=32MiB"
_PATCHED_TAIL_BYTES = 200_000  # patching appends a library's new search path near its end


def slim(app: Path) -> None:
    """Drop debugging symbols, and the second copy of the program: Linux has no console flag."""
    (app / "psobp").unlink()
    (app / "psobp").symlink_to("psobp-desktop")
    for path in app.rglob("*.so*"):
        if not path.is_symlink() and not _is_patched(path):
            subprocess.run(["strip", path], check=True)


def _is_patched(library: Path) -> bool:
    """Whether auditwheel has put it in a `.libs` folder, or pointed it at one.

    `strip` corrupts such libraries.
    """
    return ".libs" in str(library) or b".libs" in library.read_bytes()[-_PATCHED_TAIL_BYTES:]


def build_archive(app: Path, version: str) -> None:
    """Write a .tar.xz of `app` beside it."""
    archive = app.parent / f"psobp-{version}-linux-{platform.machine()}.tar.xz"
    tar = ["tar", "--owner=0", "--group=0", "-I", _XZ]
    subprocess.run([*tar, "-cf", archive, "-C", app.parent, app.name], check=True)


def build_deb(app: Path, version: str) -> None:
    """Write a .deb beside `app`, which installs it in /opt/psobp."""
    if not shutil.which("dpkg-deb"):
        print("No .deb was made, since dpkg-deb is not installed.")
        return
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / "root"
        _lay_out_files(app, root)
        (root / "DEBIAN").mkdir()
        (root / "DEBIAN" / "control").write_text(_control_file(version, architecture))
        deb = app.parent / f"psobp_{version}_{architecture}.deb"
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb], check=True)


def _lay_out_files(app: Path, root: Path) -> None:
    """Put each file where it will be installed, with `root` standing for /."""
    shutil.copytree(app, root / "opt" / "psobp", symlinks=True)
    for source, place in SHARED.items():
        target = root / "usr" / "share" / place
        target.parent.mkdir(parents=True)
        shutil.copyfile(HERE / source, target)
    programs = root / "usr" / "bin"
    programs.mkdir()
    for program in ("psobp", "psobp-desktop"):
        (programs / program).symlink_to(f"/opt/psobp/{program}")


def _control_file(version: str, architecture: str) -> str:
    _, libc_version = platform.libc_ver()  # the bundle runs on no older libc than it was built on
    fields = {
        "Package": "psobp",
        "Version": version,
        "Architecture": architecture,
        "Maintainer": "PSO-BP Desktop maintainers",
        "Section": "science",
        "Depends": f"libc6 (>= {libc_version}), {DEPENDS}",
        "Recommends": "libcups2",
        "Description": "Offline prediction of the age at onset of hypertension",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())

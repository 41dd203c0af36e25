"""On Linux, Qt aborts with little help when a system library is missing. Check first."""

import ctypes
import os
import shutil
import sys
from typing import NamedTuple


class SystemPackage(NamedTuple):
    """What each distribution calls the package that holds a library."""

    debian: str  # and Ubuntu
    fedora: str


ALWAYS = {
    "libEGL.so.1": SystemPackage("libegl1", "libglvnd-egl"),
    "libGL.so.1": SystemPackage("libgl1", "libglvnd-glx"),
    "libfontconfig.so.1": SystemPackage("libfontconfig1", "fontconfig"),
    "libdbus-1.so.3": SystemPackage("libdbus-1-3", "dbus-libs"),
    "libglib-2.0.so.0": SystemPackage("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": SystemPackage("libxkbcommon0", "libxkbcommon"),
}
FOR_X11 = {
    "libX11-xcb.so.1": SystemPackage("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": SystemPackage("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": SystemPackage("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": SystemPackage("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": SystemPackage("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": SystemPackage("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": SystemPackage("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": SystemPackage("libxcb-xfixes0", "libxcb"),
    "libxkbcommon-x11.so.0": SystemPackage("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def obstacle(platform: str | None = None) -> str | None:
    """What the user must do before a window can open, if anything."""
    if sys.platform != "linux":
        return None
    platform = platform or os.environ.get("QT_QPA_PLATFORM", "")
    uses_x11 = platform == "xcb" if platform else not os.environ.get("WAYLAND_DISPLAY")
    needed = ALWAYS | FOR_X11 if uses_x11 else ALWAYS
    missing = [package for library, package in needed.items() if not _loads(library)]
    if missing:
        command = _install_command(missing)
        return f"Qt needs system libraries. Install them with:\n\n    {command}\n"
    if uses_x11 and not os.environ.get("DISPLAY"):
        return "There is no display. Start the app from a desktop, or use the command psobp."
    return None


def _install_command(packages: list[SystemPackage]) -> str:
    if shutil.which("dnf"):
        manager = "dnf"
        names = [package.fedora for package in packages]
    else:
        manager = "apt"
        names = [package.debian for package in packages]
    distinct_names = dict.fromkeys(names)
    return f"sudo {manager} install {' '.join(distinct_names)}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

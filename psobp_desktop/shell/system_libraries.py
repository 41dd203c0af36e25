"""On Linux, Qt aborts with little help when a system library is missing. Check first."""

import ctypes
import os
import shutil
import sys

# Each library's package on Debian and Ubuntu, and on Fedora.
ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
FOR_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def obstacle(platform: str | None = None) -> str | None:
    """What the user must do before a window can open, if anything."""
    if sys.platform != "linux":
        return None
    platform = platform or os.environ.get("QT_QPA_PLATFORM", "")
    x11 = platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    missing = [
        names
        for library, names in (ALWAYS | (FOR_X11 if x11 else {})).items()
        if not _loads(library)
    ]
    if missing:
        fedora = bool(shutil.which("dnf"))
        packages = " ".join(dict.fromkeys(names[fedora] for names in missing))
        line = f"sudo {'dnf' if fedora else 'apt'} install {packages}"
        return f"Qt needs system libraries. Install them with:\n\n    {line}\n"
    if x11 and not os.environ.get("DISPLAY"):
        return "There is no display. Start the app from a desktop, or use the command psobp."
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

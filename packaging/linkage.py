"""Fail unless every library that a built app links to is in it, or is part of the system.

python packaging/linkage.py APP

PyInstaller only warns of a library that it cannot find, and knows nothing of those that the spec
takes out. This reads the finished folder.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# What Windows 10 version 1809 has, among the libraries that anything here asks for.
OF_WINDOWS = re.compile(
    r"(api-ms-win-[\w-]+|ucrtbase|msvcrt|ntdll|kernel32|user32|gdi32|advapi32|shell32|shlwapi"
    r"|ole32|oleaut32|comctl32|comdlg32|version|winmm|imm32|setupapi|shcore|propsys|rpcrt4|mpr"
    r"|userenv|authz|netapi32|wtsapi32|psapi|dbghelp|ws2_32|iphlpapi|secur32|wldap32"
    r"|crypt32|bcrypt|bcryptprimitives|ncrypt|icu|icuuc|icuin|mscms|uxtheme|dwmapi|dwrite"
    r"|d3d9|d3d11|d3d12|dxgi|uiautomationcore)\.dll|winspool\.drv",
    re.IGNORECASE,
)
# What the packages that the .deb depends on, or recommends, provide.
OF_LINUX = re.compile(
    r"(ld-linux[\w-]*|lib(c|m|dl|rt|util|resolv|pthread|gcc_s|stdc\+\+|z|zstd|EGL|GL|cups"
    r"|fontconfig|freetype|dbus-1|glib-2\.0|gthread-2\.0|xkbcommon(-x11)?|X11(-xcb)?|xcb[\w-]*"
    r"|wayland-(client|cursor)))\.so\.\d+"
)
_NATIVE = re.compile(r"\.(exe|dll|pyd|so(\.\d+)*)$", re.IGNORECASE)
_WINE_MARKS = (b"Wine builtin DLL", b"Wine placeholder DLL")
_HEADER_BYTES = 128  # Wine puts its mark straight after the 64 bytes of the DOS header


def faults_in(app: Path) -> Iterator[str]:
    """A sentence for each library that is missing, and for each that must not be there."""
    files = sorted(path for path in app.rglob("*") if _NATIVE.search(path.name))
    held = {path.name.lower() for path in files}
    for path in files:
        name = path.relative_to(app).as_posix()
        with path.open("rb") as file:
            header = file.read(_HEADER_BYTES)
        if OF_WINDOWS.fullmatch(path.name) or any(mark in header for mark in _WINE_MARKS):
            yield f"{name} belongs to Windows or Wine, and must not ship."
            continue
        is_for_windows = header.startswith(b"MZ")
        of_system = OF_WINDOWS if is_for_windows else OF_LINUX
        for needed in _imports(path) if is_for_windows else _needed(path):
            if needed.lower() not in held and not of_system.fullmatch(needed):
                yield f"{name} needs {needed}, which is missing."


def _imports(library: Path) -> list[str]:
    import pefile  # PyInstaller brings it, on Windows alone

    with pefile.PE(library, fast_load=True) as image:
        imports = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        image.parse_data_directories([imports], import_dllnames_only=True)
        return [entry.dll.decode() for entry in getattr(image, "DIRECTORY_ENTRY_IMPORT", [])]


def _needed(library: Path) -> list[str]:
    headers = subprocess.check_output(["objdump", "-p", library], text=True)
    return re.findall(r"NEEDED\s+(\S+)", headers)


if __name__ == "__main__":
    sys.exit("\n".join(faults_in(Path(sys.argv[1]))) or 0)

"""Qt's Linux build carries 32 MB of ICU data. Keep what sorts names and tells the time."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

_KEPT = re.compile(
    r"(coll/|zone/)?(root|pool|res_index|en|en_US|zh\w*)\.res"  # English and Chinese locales
    r"|coll/ucadata\.icu"  # the order of characters
    r"|cnvalias\.icu"  # the names of encodings
    r"|(zoneinfo64|metaZones|timezoneTypes|keyTypeData|likelySubtags|supplementalData)\.res"
)


def trim(library: Path) -> None:
    """The library is one symbol, an archive, so it is unpacked, thinned and linked again."""
    if not shutil.which("icupkg"):
        print("The bundle is larger than it need be, since icu-devtools is not installed.")
        return
    version = library.suffix.removeprefix(".")
    archive = f"icudt{version}l.dat"  # ICU's own name for it: "l" is for little-endian
    symbol = f"icudt{version}_dat"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _run(folder, "objcopy", "-O", "binary", "-j", ".rodata", library, archive)
        _remove_unused(folder, archive)
        _link(folder, archive, symbol, library)


def _remove_unused(folder: Path, archive: str) -> None:
    items = _run(folder, "icupkg", "-l", archive).split()
    unused = [item for item in items if not _KEPT.fullmatch(item)]
    (folder / "unused.lst").write_text("\n".join(unused))
    _run(folder, "icupkg", "--ignore-deps", "-r", "unused.lst", archive)


def _link(folder: Path, archive: str, symbol: str, library: Path) -> None:
    """Replace `library` with one that exports the archive's bytes as `symbol`."""
    assembly = f'.section .rodata\n.balign 16\n.globl {symbol}\n{symbol}: .incbin "{archive}"\n'
    _run(folder, "as", "--noexecstack", "-o", "data.o", stdin=assembly)
    _run(folder, "ld", "-shared", "-soname", library.name, "-o", library, "data.o")


def _run(folder: Path, *command: str | Path, stdin: str = "") -> str:
    """Run a command in `folder`, and return what it prints."""
    return subprocess.check_output(command, input=stdin, cwd=folder, text=True)

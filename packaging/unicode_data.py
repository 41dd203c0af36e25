"""Qt's Linux build carries 32 MB of ICU data. Keep what sorts names and tells the time."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

_KEPT = re.compile(
    r"(coll/|zone/)?(root|pool|res_index|en|en_US|zh\w*)\.res|coll/ucadata\.icu|cnvalias\.icu"
    r"|(zoneinfo64|metaZones|timezoneTypes|keyTypeData|likelySubtags|supplementalData)\.res"
)


def trim(library: Path) -> None:
    """The library is one symbol, an archive, so it is unpacked, thinned and linked again."""
    if not shutil.which("icupkg"):
        print("The bundle is larger than it need be, since icu-devtools is not installed.")
        return
    name = f"icudt{library.suffix[1:]}"
    archive, symbol = f"{name}l.dat", f"{name}_dat"
    with tempfile.TemporaryDirectory() as scratch:

        def run(*command: str | Path, given: str = "") -> str:
            return subprocess.check_output(command, input=given, cwd=scratch, text=True)

        run("objcopy", "-O", "binary", "-j", ".rodata", library, archive)
        unused = [
            item for item in run("icupkg", "-l", archive).split() if not _KEPT.fullmatch(item)
        ]
        (Path(scratch) / "unused.lst").write_text("\n".join(unused))
        run("icupkg", "--ignore-deps", "-r", "unused.lst", archive)
        source = f'.section .rodata\n.balign 16\n.globl {symbol}\n{symbol}: .incbin "{archive}"\n'
        run("as", "--noexecstack", "-o", "data.o", given=source)
        run("ld", "-shared", "-soname", library.name, "-o", library, "data.o")

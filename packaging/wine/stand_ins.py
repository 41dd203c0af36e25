"""Three parts of Windows that Wine 10 lacks. They go in its system folder, never in the bundle."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ICU_VERSION = 78
_COLOUR_FUNCTIONS = (
    "OpenColorProfileW",
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "WcsCreateIccProfile",
)
_LINK_A_DLL = ("ld", "-m", "i386pep", "--shared", "--entry=0")


def add(system: Path, python: Path, icu: Path) -> None:
    """`python` and `icu` are conda's packages for Windows."""
    # Wine's own C runtime has no `crealf`, which numpy calls.
    (system / "ucrtbase.dll").unlink()
    shutil.copy(python / "ucrtbase.dll", system)
    with tempfile.TemporaryDirectory() as scratch:
        _add_unicode(system, icu / "Library" / "bin", Path(scratch))
        _add_colour_management(system, Path(scratch))


def _add_unicode(system: Path, libraries: Path, scratch: Path) -> None:
    """Qt calls Windows' icuuc.dll, which is ICU with no version in its functions' names."""
    real = f"icuuc{ICU_VERSION}"
    shutil.copy(libraries / f"{real}.dll", system)
    shutil.copy(libraries / f"icudt{ICU_VERSION}.dll", system)
    headers = subprocess.check_output(["objdump", "-p", system / f"{real}.dll"], text=True)
    converters = sorted(set(re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{ICU_VERSION}\b", headers)))
    forwards = [f"{name} = {real}.{name}_{ICU_VERSION}" for name in converters]
    definition = scratch / "icuuc.def"
    definition.write_text("\n".join(["LIBRARY icuuc.dll", "EXPORTS", *forwards, ""]))
    subprocess.run([*_LINK_A_DLL, "-o", system / "icuuc.dll", definition], check=True)


def _add_colour_management(system: Path, scratch: Path) -> None:
    """Wine aborts when Qt asks for the screen's colour profile. This answers that there is none."""
    labels = [f".globl {name}\n{name}:" for name in _COLOUR_FUNCTIONS]
    assembly = "\n".join([*labels, "xor %eax, %eax", "ret", ""])
    code = scratch / "mscms.o"
    subprocess.run(["as", "-o", code], input=assembly, text=True, check=True)
    subprocess.run(["objcopy", "-O", "pe-x86-64", code], check=True)
    library = system / "mscms.dll"
    library.unlink()
    subprocess.run([*_LINK_A_DLL, "--export-all-symbols", "-o", library, code], check=True)

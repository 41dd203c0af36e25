"""The native libraries that a built app may hold, and the notices that each one needs.

A notice is named after a file in licences/libraries, a Python package, or Python itself. The files
are copied from conda-forge's packages, or are the paragraphs of Debian's copyright files that cover
the library.
"""

import re
from pathlib import Path

_NATIVE = re.compile(r"\.(dll|dylib|so(\.\d+)*)$")
# These are a package's own code, or Python's, whose notices are always written.
_EXTENSION_MODULE = re.compile(r"\.(abi3|cpython-[\w-]+)\.so$")
# Which of these are compiled into Python and its modules depends on who built it.
_WITHIN_PYTHON = ("bzip2", "Expat", "libffi", "mpdecimal", "xz", "zlib")
_WITHIN_PILLOW = (
    "avif|brotli(common|dec)|freetype|harfbuzz|jpeg|lcms2|openjp2|png16|sharpyuv|tiff"
    "|webp(demux|mux)?|xau|xcb|zstd"
)

# Each pattern is the end of a path in lower case, less the file's "lib", version and suffix.
NOTICES: dict[str, tuple[str, ...]] = {
    "python": ("Python", *_WITHIN_PYTHON),
    "bz2": ("bzip2",),
    "expat": ("Expat",),
    "ffi": ("libffi",),
    "mpdec": ("mpdecimal",),
    "sqlite": ("SQLite",),
    "ssl|crypto": ("OpenSSL",),
    "uuid": ("libuuid",),
    "z|zlib": ("zlib",),
    "lzma": ("xz",),
    r"(vcruntime|msvcp|concrt|vcomp|vcamp|vccorlib)140\w*": ("Visual-C++-runtime",),
    r"qt6\w+|pyside6|pyside6/(qt/)?plugins/[\w-]+/[\w-]+": ("PySide6_Essentials",),
    "shiboken6": ("shiboken6",),
    r"icu(data|i18n|uc)(?=\.so)": ("ICU",),  # on Windows, Qt uses the system's
    "llvmlite": ("llvmlite",),
    "scipy_openblas64_|gfortran|quadmath": ("numpy",),
    _WITHIN_PILLOW: ("pillow",),
    "pq": ("libpq",),
    "krb5(support)?|k5crypto|gssapi_krb5": ("Kerberos",),
    "com_err": ("com_err",),
    "keyutils": ("keyutils",),
    "ldap|lber": ("OpenLDAP",),
    "sasl2": ("Cyrus-SASL",),
    "crypt": ("libxcrypt",),
}
# What follows a name: a version, the hashes that a wheel's repair adds, and the suffix.
_TAIL = r"[\d_]*(-[\da-f]+|-x64)*(\.(\d+|abi3|so|dll|dylib))+"


def libraries_in(app: Path) -> list[str]:
    """The path of each within `app`. A link is only another name for one of them."""
    files = [path for path in app.rglob("*") if path.is_file() and not path.is_symlink()]
    paths = [file.relative_to(app).as_posix() for file in files]
    return sorted(path for path in paths if _is_library(path.lower()))


def _is_library(path: str) -> bool:
    return bool(_NATIVE.search(path)) and not _EXTENSION_MODULE.search(path)


def notices_for(library: str) -> tuple[str, ...]:
    """The names of a library's notices, or none if it is not known."""
    for pattern, notices in NOTICES.items():
        if re.search(f"(^|/)(lib)?({pattern}){_TAIL}$", library.lower()):
            return notices
    return ()

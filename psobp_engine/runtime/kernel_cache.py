"""Where compiled kernels are kept: for each user, and for each version of the kernels' source.

numba's own choice depends on the working folder in a bundle, fails where nothing is writable,
and misses edits to a function that a kernel in another file calls.
"""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

_WARM_MARKER = "warm"
_STAMP_LENGTH = 16  # enough to tell versions apart, and short for Windows' limit on paths
# These modules shape the compiled code without importing `compiling`.
_COMPILER_MODULES = ("lanes", "compiling")


@cache
def _stamp() -> str:
    """A fingerprint of the interpreter and of all source that goes into the kernels."""
    digest = hashlib.sha256(sys.version.encode())
    if getattr(sys, "frozen", False):
        # The window and `psobp` share one archive of code, and so one stamp.
        digest.update((Path(__file__).parent / "build-stamp").read_bytes())
    else:
        digest.update(sys.prefix.encode(errors="replace"))
        for source in _kernel_sources():
            digest.update(source)
    return digest.hexdigest()[:_STAMP_LENGTH]


def _kernel_sources() -> Iterator[bytes]:
    engine = Path(__file__).parents[1]
    for path in sorted(engine.rglob("*.py")):
        source = path.read_bytes()
        if path.stem in _COMPILER_MODULES or b".compiling import" in source:
            yield source


@cache
def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    """Caching keeps the folder alive until the process ends."""
    return tempfile.TemporaryDirectory(prefix="psobp-", ignore_cleanup_errors=True)


@cache
def folder() -> Path:
    """The folder of this version's kernels: in the user's cache, or temporary if that is shut."""
    root = os.environ.get("PSOBP_CACHE") or platformdirs.user_cache_dir("psobp", appauthor=False)
    path = Path(root) / f"kernels-{_stamp()}"
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()  # the only sure test that it is writable
    except OSError:
        return Path(_temporary_folder().name)
    return path


def is_warm() -> bool:
    """Whether a warm-up has filled the cache, so that training need not wait for the compiler."""
    return (folder() / _WARM_MARKER).exists()


def mark_warm() -> None:
    (folder() / _WARM_MARKER).touch()


class Locator:
    """The interface that numba's `CACHE_LOCATOR_CLASSES` asks for."""

    def __init__(self, function: Callable[..., Any], source: str) -> None:
        self._line = function.__code__.co_firstlineno
        self._py_file = source  # numba reads this attribute by name

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> "Locator":
        return cls(function, source)

    def ensure_cache_path(self) -> None:
        folder().mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(folder())

    def get_source_stamp(self) -> str:
        return _stamp()

    def get_disambiguator(self) -> str:
        return str(self._line)

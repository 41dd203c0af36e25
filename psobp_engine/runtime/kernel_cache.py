"""Where compiled kernels are kept: for each user, and for each version of the kernels' source.

numba's own choice depends on the working folder in a bundle, fails where nothing is writable,
and misses edits to a function that a kernel in another file calls.
"""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

_WARM = "warm"


@cache
def _stamp() -> str:
    digest = hashlib.sha256(sys.version.encode())
    if getattr(sys, "frozen", False):
        # The window and `psobp` share one archive of code, and so one stamp.
        digest.update((Path(__file__).parent / "build-stamp").read_bytes())
    else:
        digest.update(sys.prefix.encode(errors="replace"))
        for path in sorted(Path(__file__).parents[1].rglob("*.py")):
            if path.stem in ("lanes", "compiling") or b".compiling import" in path.read_bytes():
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _fallback() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="psobp-", ignore_cleanup_errors=True)


@cache
def folder() -> Path:
    root = os.environ.get("PSOBP_CACHE") or platformdirs.user_cache_dir("psobp", appauthor=False)
    path = Path(root) / f"kernels-{_stamp()}"
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError:
        return Path(_fallback().name)
    return path


def is_warm() -> bool:
    return (folder() / _WARM).exists()


def mark_warm() -> None:
    (folder() / _WARM).touch()


class Locator:
    """The interface that numba's `CACHE_LOCATOR_CLASSES` asks for."""

    def __init__(self, function: Callable[..., Any], source: str) -> None:
        self._line, self._py_file = function.__code__.co_firstlineno, source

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

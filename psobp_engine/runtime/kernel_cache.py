"""Where compiled kernels are kept: in the bundle, or else for each user and version of the source.

numba's own choice depends on the working folder in a bundle, fails where nothing is writable,
and misses edits to a function that a kernel in another file calls.
"""

import hashlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

from psobp_engine.runtime.processors import PROCESSORS, Processor

_SHIPPED = Path(__file__).parent / "kernels"  # in a bundle, it has a folder for each processor
_WARM_MARKER = "warm"
_UNUSED_SECONDS = 30 * 24 * 3600  # two versions that are both in use must not evict each other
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
def shipped_processor() -> Processor | None:
    """The fastest processor whose kernels came with the app and can run here.

    Where NUMBA_CPU_NAME is set, only the one of that name will do.
    """
    asked = os.environ.get("NUMBA_CPU_NAME")
    for name, processor in PROCESSORS.items():
        is_shipped = (_SHIPPED / name / _WARM_MARKER).exists()
        if is_shipped and asked in (None, name) and processor.is_present():
            return processor
    return None


def ship(processor: Processor) -> None:
    """For the build: put the kernels that were just compiled for `processor` into the app."""
    shutil.copytree(folder(), _SHIPPED / processor.name)


@cache
def folder() -> Path:
    """The folder that this process loads its kernels from."""
    if processor := shipped_processor():
        return _SHIPPED / processor.name
    return _users_folder()


def _users_folder() -> Path:
    """This version's folder in the user's cache, or a temporary one if that is shut."""
    root = os.environ.get("PSOBP_CACHE") or platformdirs.user_cache_dir("psobp", appauthor=False)
    path = Path(root) / f"kernels-{_stamp()}"
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()  # the only sure test that it is writable
    except OSError:
        return Path(_temporary_folder().name)
    with suppress(OSError):  # tidying is never worth a failure
        os.utime(path)  # which records that it is in use
        _remove_unused(Path(root))
    return path


def _remove_unused(root: Path) -> None:
    """Remove other versions' kernels. A version that does come back compiles them again."""
    for path in root.glob("kernels-" + "[0-9a-f]" * _STAMP_LENGTH):
        if time.time() - path.stat().st_mtime > _UNUSED_SECONDS:
            (path / _WARM_MARKER).unlink(missing_ok=True)  # first, in case the rest is cut short
            shutil.rmtree(path)


def is_warm() -> bool:
    """Whether a warm-up has filled the cache, so that training need not wait for the compiler."""
    return (folder() / _WARM_MARKER).exists()


def mark_warm() -> None:
    if not is_warm():  # a shipped folder may be read-only
        (folder() / _WARM_MARKER).touch()


class Locator:
    """The interface that numba's `CACHE_LOCATOR_CLASSES` asks for."""

    def __init__(self, function: Callable[..., Any], source: str) -> None:
        self._line = function.__code__.co_firstlineno
        self._py_file = source  # numba reads this attribute by name

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> Locator:
        return cls(function, source)

    def ensure_cache_path(self) -> None:
        folder().mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(folder())

    def get_source_stamp(self) -> str:
        return _stamp()

    def get_disambiguator(self) -> str:
        return str(self._line)

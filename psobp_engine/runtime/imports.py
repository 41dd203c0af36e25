"""Make the first imports quick, and late ones safe on any thread.

Python locks each module as it loads, not each library. So two threads can enter one library by
different modules, and where those import each other, as numba's and pandas's do, one thread gets
a deadlock error or a half-made module. The library then stays broken until the process ends.
"""

import gc
import importlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import ModuleType
from typing import Any

# These have no import circles, and the window loads their modules while a job loads others.
_OWN_PACKAGES = {"psobp_engine", "psobp_desktop"}
# Python's own packages need parts of each other, so locks on whole ones could cross.
_UNGUARDED = _OWN_PACKAGES | sys.stdlib_module_names


@contextmanager
def lasting_imports() -> Iterator[None]:
    """For a program's first imports. What they make never becomes garbage, so none is sought."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_collecting:
            gc.enable()


@cache  # which installs it once
def guard_imports() -> None:
    """From now on, only one thread at a time loads modules of any one library.

    A thread waits only for a library that it needs itself, so a job that loads numba does not
    hold up the window. Call this before starting threads.
    """
    # Python has no public hook that runs before it takes a module's lock. Every kind of import
    # passes through this function, and only for a module that is not yet loaded.
    machinery: Any = importlib.import_module("importlib._bootstrap")
    find_and_load = machinery._find_and_load

    def load_in_turn(name: str, importer: Callable[..., ModuleType]) -> Any:
        library = name.partition(".")[0]
        if library in _UNGUARDED:
            return find_and_load(name, importer)
        # Python's own lock on the top package: it is re-entrant, and cannot hang on a deadlock.
        with machinery._ModuleLockManager(library):
            return find_and_load(name, importer)

    machinery._find_and_load = load_in_turn

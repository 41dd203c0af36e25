"""numba's options, chosen once."""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from psobp_engine.runtime import kernel_cache

# numba reads this as it is imported, so it must be told to read it again.
os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = f"{kernel_cache.__name__}.Locator"
numba.config.reload_config()

_Function = TypeVar("_Function", bound=Callable[..., Any])
_COMMON_OPTIONS: dict[str, Any] = {
    "error_model": "numpy",  # dividing by zero gives inf or nan, so loops need no check for it
    "no_cfunc_wrapper": True,  # nothing calls a kernel from C, and the wrapper takes time to build
    "_nrt": False,  # no reference counts on arrays, at the price that kernels cannot allocate
}


def kernel(function: _Function) -> _Function:
    """Compile a function that releases the GIL, allocates nothing and is cached on disk."""
    compiler = numba.jit(nogil=True, cache=True, **_COMMON_OPTIONS)
    return cast(_Function, compiler(function))


def inlined(function: _Function) -> _Function:
    """Compile a function that only kernels call."""
    compiler = numba.jit(forceinline=True, no_cpython_wrapper=True, **_COMMON_OPTIONS)
    return cast(_Function, compiler(function))

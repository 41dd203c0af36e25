"""numba's options, chosen once."""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from psobp_engine.runtime import kernel_cache

os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = f"{kernel_cache.__name__}.Locator"
numba.config.reload_config()

_Function = TypeVar("_Function", bound=Callable[..., Any])
_COMMON: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def kernel(function: _Function) -> _Function:
    """Compile a function that releases the GIL, allocates nothing and is cached on disk."""
    return cast(_Function, numba.jit(nogil=True, cache=True, **_COMMON)(function))


def inlined(function: _Function) -> _Function:
    """Compile a function that only kernels call."""
    return cast(
        _Function, numba.jit(forceinline=True, no_cpython_wrapper=True, **_COMMON)(function)
    )

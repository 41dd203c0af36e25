"""numba's options, chosen once."""

import os
from collections.abc import Callable
from typing import Any, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.codegen import get_host_cpu_features

from psobp_engine.runtime import kernel_cache

_SHIPPED_PROCESSOR = kernel_cache.shipped_processor()
if _SHIPPED_PROCESSOR:
    _SHIPPED_PROCESSOR.select()
os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = f"{kernel_cache.__name__}.Locator"
numba.config.reload_config()  # it read the environment as it was imported

KERNELS: list[Any] = []  # those of every module imported so far

_COMMON_OPTIONS: dict[str, Any] = {
    "error_model": "numpy",  # dividing by zero gives inf or nan, so loops need no check for it
    "no_cfunc_wrapper": True,  # nothing calls a kernel from C, and the wrapper takes time to build
    "_nrt": False,  # no reference counts on arrays, at the price that kernels cannot allocate
}


class _Cache(FunctionCache):  # type: ignore[misc]
    """Loads a kernel without first setting up the compiler, which numba's own cache does.

    That imports all that numba can compile, and SciPy where it is installed. Loaded code needs
    only numba's allocator from it, which kernels do not use. The compiler sets itself up.
    """

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, target_context)


class _ReadOnlyCache(_Cache):
    """An installed app's folder is not ours to write to, so what it lacks stays in memory."""

    def save_overload(self, signature: Any, compiled: Any) -> None:
        pass


def target_features() -> str:
    """LLVM's list of the instructions that kernels are compiled to, such as "+avx2,+fma"."""
    chosen = numba.config.CPU_FEATURES
    return str(get_host_cpu_features() if chosen is None else chosen)


def freshly_compiled() -> list[str]:
    """The names of the kernels that this process did not find on disk."""
    return [each.__name__ for each in KERNELS if each.stats.cache_misses]


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that releases the GIL, allocates nothing and is cached on disk."""
    compiler = numba.jit(nogil=True, **_COMMON_OPTIONS)
    dispatcher = compiler(function)
    cache_class = _ReadOnlyCache if _SHIPPED_PROCESSOR else _Cache
    dispatcher._cache = cache_class(function)  # as `cache=True` does, which takes no other class
    KERNELS.append(dispatcher)
    return cast(Function, dispatcher)


def inlined[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that only kernels call."""
    compiler = numba.jit(forceinline=True, no_cpython_wrapper=True, **_COMMON_OPTIONS)
    return cast(Function, compiler(function))

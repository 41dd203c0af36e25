"""Treat denormal numbers as zero while a kernel runs.

Decaying weights and momenta pass through them, and x86 is many times slower there. On other
processors these functions do nothing.
"""

import platform
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from psobp_engine.runtime.compiling import inlined

_FLUSH_TO_ZERO = 0x8040  # the FTZ and DAZ bits of x86's MXCSR register


@inlined
def flush_denormals() -> int:
    """Begin on this thread, and return the mode to restore."""
    mode: int = _get_mode()
    _set_mode(mode | _FLUSH_TO_ZERO)
    return mode


@inlined
def restore_denormals(mode: int) -> None:
    _set_mode(mode)


@intrinsic
def _get_mode(_: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        slot = cgutils.alloca_once_value(builder, ir.IntType(32)(0))
        _call_x86(builder, "stmxcsr", slot)
        return builder.load(slot)

    return types.int32(), generate


@intrinsic
def _set_mode(_: Any, mode: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        _call_x86(builder, "ldmxcsr", cgutils.alloca_once_value(builder, args[0]))

    return types.void(types.int32), generate


def _call_x86(builder: Any, instruction: str, slot: Any) -> None:
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return
    pointer = builder.bitcast(slot, cgutils.voidptr_t)
    function_type = ir.FunctionType(ir.VoidType(), [pointer.type])
    name = f"llvm.x86.sse.{instruction}"
    builder.call(cgutils.get_or_insert_function(builder.module, function_type, name), [pointer])

"""A numba type of float32 lanes, with arithmetic.

Left to itself, LLVM does not vectorise loops as short as a hidden layer. Kernels written over
`Lanes` always are. A set of 16 lanes is one AVX-512 register, two of AVX2, four of SSE or NEON.
A wide value is several sets, whose chains of instructions overlap; a single set beside it stands
for a copy in each. Loads and stores take a flat offset into a C-ordered array and check no bounds.
"""

import operator
import platform
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, config, types
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, models, overload, register_model

from psobp_engine.runtime.arrays import Singles

WIDTH = 16
_FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
REGISTER = 16 if "+avx512f" in _FEATURES else 8
WIDE = 4 * REGISTER  # any wider, and the kernels' values spill from the registers

_INT = ir.IntType(32)
_FLUSH_TO_ZERO = 0x8040  # the FTZ and DAZ bits of x86's MXCSR register

if TYPE_CHECKING:

    class Lanes:
        def __add__(self, other: "Lanes | float") -> "Lanes": ...
        def __radd__(self, other: float) -> "Lanes": ...
        def __sub__(self, other: "Lanes | float") -> "Lanes": ...
        def __rsub__(self, other: float) -> "Lanes": ...
        def __mul__(self, other: "Lanes | float") -> "Lanes": ...
        def __rmul__(self, other: float) -> "Lanes": ...
        def __truediv__(self, other: "Lanes | float") -> "Lanes": ...

else:
    Lanes = Any


def aligned_zeros(*shape: int) -> Singles:
    """Zeros that start on a cache line, so that no load of lanes straddles two."""
    count = int(np.prod(shape))
    spare = np.zeros(count + WIDTH, np.float32)
    start = -spare.ctypes.data % (4 * WIDTH) // 4
    return spare[start : start + count].reshape(shape)


def padded(count: int, width: int = WIDTH) -> int:
    """`count` rounded up to a multiple of `width`."""
    return -(-count // width) * width


class _LanesType(types.Type):
    def __init__(self, width: int) -> None:
        super().__init__(name=f"Lanes{width}")
        self.width, self.vector = width, ir.VectorType(ir.FloatType(), width)


_LANES, _WIDE = _LanesType(WIDTH), _LanesType(WIDE)


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, numba_type.vector)


def _pick(builder: Any, value: Any, lanes: Sequence[int]) -> Any:
    return builder.shuffle_vector(value, value, ir.VectorType(_INT, len(lanes))(list(lanes)))


def _spread(context: Any, builder: Any, value: Any, value_type: Any, result: _LanesType) -> Any:
    if isinstance(value_type, _LanesType):
        return _pick(builder, value, [lane % value_type.width for lane in range(result.width)])
    single = context.cast(builder, value, value_type, types.float32)
    first = builder.insert_element(_LANES.vector(ir.Undefined), single, _INT(0))
    return _pick(builder, first, [0] * result.width)


def _lanewise(emit: Callable[[Any, Any, Any], Any]) -> Any:
    """An operation on two operands, either of which may be a plain number."""

    def typer(_: Any, a: Any, b: Any) -> Any:
        result = _WIDE if _WIDE in (a, b) else _LANES

        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            pairs = zip(args, signature.args, strict=True)
            return emit(builder, *(_spread(context, builder, *pair, result) for pair in pairs))

        return result(a, b), generate

    return intrinsic(typer)


def _define_operator(instruction: str, *symbols: Any) -> None:
    apply = _lanewise(lambda builder, a, b: getattr(builder, instruction)(a, b, flags=["contract"]))
    for symbol in symbols:
        overload(symbol, jit_options={"forceinline": True, "_nrt": False})(
            lambda a, b: (lambda a, b: apply(a, b)) if {a, b} & {_LANES, _WIDE} else None
        )


_define_operator("fadd", operator.add, operator.iadd)
_define_operator("fsub", operator.sub, operator.isub)
_define_operator("fmul", operator.mul, operator.imul)
_define_operator("fdiv", operator.truediv)

# Each returns its second operand where that is NaN, so a diverged run stays visible.
at_most = _lanewise(lambda build, cap, x: build.select(build.fcmp_ordered("<", cap, x), cap, x))
at_least = _lanewise(lambda build, low, x: build.select(build.fcmp_ordered(">", low, x), low, x))
# The second operand, as wide as the first.
like = _lanewise(lambda build, _, x: x)


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    return builder.gep(array.data, [context.cast(builder, args[1], signature.args[1], types.intp)])


def _load(result: _LanesType, context: Any, builder: Any, signature: Any, args: Any) -> Any:
    address = _address(context, builder, signature, args)
    return builder.load(builder.bitcast(address, result.vector.as_pointer()), align=4)


@intrinsic
def load(_: Any, array: Any, offset: Any) -> Any:
    """Sixteen neighbouring elements."""
    return _LANES(array, offset), partial(_load, _LANES)


@intrinsic
def load_like(_: Any, array: Any, offset: Any, lanes: Any) -> Any:
    """As many neighbouring elements as `lanes` has."""
    return lanes(array, offset, lanes), partial(_load, lanes)


@intrinsic
def store(_: Any, array: Any, offset: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = _address(context, builder, signature, args)
        builder.store(args[2], builder.bitcast(address, value.vector.as_pointer()), align=4)

    return types.void(array, offset, value), generate


@intrinsic
def repeat(_: Any, array: Any, offset: Any) -> Any:
    """One element, in every lane."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        element = builder.load(_address(context, builder, signature, args))
        return _spread(context, builder, element, types.float32, _LANES)

    return _LANES(array, offset), generate


def _filler(result: _LanesType) -> Any:
    def typer(_: Any, number: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return _spread(context, builder, args[0], signature.args[0], result)

        return result(number), generate

    return intrinsic(typer)


fill, fill_wide = _filler(_LANES), _filler(_WIDE)


@intrinsic
def width_of(_: Any, lanes: Any) -> Any:
    return types.intp(lanes), lambda context, *_: context.get_constant(types.intp, lanes.width)


@intrinsic
def first(_: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.extract_element(args[0], _INT(0))

    return types.float32(lanes), generate


@intrinsic
def plus_sets(_: Any, sums: Any, lanes: Any) -> Any:
    """`sums` plus each set in turn, which rounds alike however many sets make a wide value."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sets = (_pick(builder, args[1], range(k, k + WIDTH)) for k in range(0, lanes.width, WIDTH))
        return reduce(builder.fadd, sets, args[0])

    return _LANES(_LANES, lanes), generate


@intrinsic
def total(_: Any, lanes: Any, span: Any) -> Any:
    """The sum of each run of `span` lanes, in all the lanes of that run. `span` divides 16."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        value = args[0]
        for distance in (8, 4, 2, 1):
            partners = _pick(builder, value, [lane ^ distance for lane in range(WIDTH)])
            within = builder.icmp_signed(">", args[1], args[1].type(distance))
            value = builder.select(within, builder.fadd(value, partners), value)
        return value

    return _LANES(_LANES, types.intp), generate


def _control_register(builder: Any, instruction: str, slot: Any) -> None:
    if platform.machine().lower() in ("x86_64", "amd64"):
        pointer = builder.bitcast(slot, cgutils.voidptr_t)
        shape = ir.FunctionType(ir.VoidType(), [pointer.type])
        name = f"llvm.x86.sse.{instruction}"
        builder.call(cgutils.get_or_insert_function(builder.module, shape, name), [pointer])


@intrinsic
def flush_denormals(_: Any) -> Any:
    """Treat denormals as zero on this thread, and return the mode to restore.

    Decaying weights and momenta pass through them, and x86 is many times slower there.
    """

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        slot = cgutils.alloca_once_value(builder, _INT(0))
        _control_register(builder, "stmxcsr", slot)
        previous = builder.load(slot)
        builder.store(builder.or_(previous, _INT(_FLUSH_TO_ZERO)), slot)
        _control_register(builder, "ldmxcsr", slot)
        return previous

    return types.int32(), generate


@intrinsic
def restore_denormals(_: Any, mode: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        _control_register(builder, "ldmxcsr", cgutils.alloca_once_value(builder, args[0]))

    return types.void(types.int32), generate

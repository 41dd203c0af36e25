"""A numba type of float32 lanes, with arithmetic.

Left to itself, LLVM does not vectorise loops as short as a hidden layer. Kernels written over
`Lanes` always are. A set of 16 lanes is one AVX-512 register, two of AVX2, four of SSE or NEON.
A wide value is several sets, whose chains of instructions overlap; a single set beside it stands
for a copy in each. Loads and stores take a flat offset into a C-ordered array and check no bounds.

Each `@intrinsic` returns a signature and a function that writes its LLVM instructions. Kernels
call it without its first parameter, which is numba's own.
"""

import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, models, overload, register_model

from psobp_engine.runtime.arrays import Singles
from psobp_engine.runtime.compiling import target_features

WIDTH = 16  # lanes in a set
REGISTER = 16 if "+avx512f" in target_features() else 8  # lanes in one register
WIDE = 4 * REGISTER  # any wider, and the kernels' values spill from the registers

_INT = ir.IntType(32)
_LANE_BYTES = 4
_CACHE_LINE_BYTES = 64

if TYPE_CHECKING:

    class Lanes:
        def __add__(self, other: Lanes | float) -> Lanes: ...
        def __radd__(self, other: float) -> Lanes: ...
        def __sub__(self, other: Lanes | float) -> Lanes: ...
        def __rsub__(self, other: float) -> Lanes: ...
        def __mul__(self, other: Lanes | float) -> Lanes: ...
        def __rmul__(self, other: float) -> Lanes: ...
        def __truediv__(self, other: Lanes | float) -> Lanes: ...

else:
    Lanes = Any


def aligned_zeros(*shape: int) -> Singles:
    """Zeros that start on a cache line, so that no load of lanes straddles two."""
    count = int(np.prod(shape))
    spare = np.zeros(count + WIDTH, np.float32)
    bytes_to_next_line = -spare.ctypes.data % _CACHE_LINE_BYTES
    start = bytes_to_next_line // _LANE_BYTES
    return spare[start : start + count].reshape(shape)


def padded(count: int, width: int = WIDTH) -> int:
    """`count` rounded up to a multiple of `width`."""
    return (count + width - 1) // width * width


class _LanesType(types.Type):
    def __init__(self, width: int) -> None:
        super().__init__(name=f"Lanes{width}")
        self.width = width
        self.vector = ir.VectorType(ir.FloatType(), width)


_LANES = _LanesType(WIDTH)
_WIDE = _LanesType(WIDE)


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, numba_type.vector)


def _pick(builder: Any, value: Any, lanes: Sequence[int]) -> Any:
    """A new value made of these lanes of `value`."""
    return builder.shuffle_vector(value, value, ir.VectorType(_INT, len(lanes))(list(lanes)))


def _spread(context: Any, builder: Any, value: Any, value_type: Any, result: _LanesType) -> Any:
    """A number or a set of lanes, repeated to the width of `result`."""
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
            left = _spread(context, builder, args[0], signature.args[0], result)
            right = _spread(context, builder, args[1], signature.args[1], result)
            return emit(builder, left, right)

        return result(a, b), generate

    return intrinsic(typer)


def _define_operator(instruction: str, *symbols: Any) -> None:
    # `contract` lets a multiplication and an addition become one instruction.
    apply = _lanewise(lambda builder, a, b: getattr(builder, instruction)(a, b, flags=["contract"]))

    def implementation_for(a: Any, b: Any) -> Any:
        if isinstance(a, _LanesType) or isinstance(b, _LanesType):
            return lambda a, b: apply(a, b)
        return None

    options = {"forceinline": True, "_nrt": False}
    for symbol in symbols:
        # A strict overload would want the lambda to repeat the annotations.
        overload(symbol, jit_options=options, strict=False)(implementation_for)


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
    return builder.load(builder.bitcast(address, result.vector.as_pointer()), align=_LANE_BYTES)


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
    """Write the lanes of `value` to neighbouring elements."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = _address(context, builder, signature, args)
        pointer = builder.bitcast(address, value.vector.as_pointer())
        builder.store(args[2], pointer, align=_LANE_BYTES)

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


# One number, in every lane.
fill = _filler(_LANES)
fill_wide = _filler(_WIDE)

# What to start a sum from: adding to minus zero changes no number, so the compiler drops it.
EMPTY_SUM = -0.0


@intrinsic
def width_of(_: Any, lanes: Any) -> Any:
    return types.intp(lanes), lambda context, *_: context.get_constant(types.intp, lanes.width)


@intrinsic
def in_lane(_: Any, lanes: Any, lane: Any) -> Any:
    """The number in one lane."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.extract_element(args[0], args[1])

    return types.float32(lanes, types.intp), generate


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
        # Each round adds the lane at this distance, if that lies within the same run.
        for distance in (8, 4, 2, 1):
            partners = _pick(builder, value, [lane ^ distance for lane in range(WIDTH)])
            within = builder.icmp_signed(">", args[1], args[1].type(distance))
            value = builder.select(within, builder.fadd(value, partners), value)
        return value

    return _LANES(_LANES, types.intp), generate

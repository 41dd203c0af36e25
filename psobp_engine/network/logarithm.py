"""The natural logarithm over lanes. LLVM's own would call the C library once for each lane."""

import math
from typing import Any

from llvmlite import ir
from numba.extending import intrinsic

from psobp_engine.network.lanes import Lanes
from psobp_engine.runtime.compiling import inlined

# A float32 is a sign, an exponent with a bias, and a fraction.
_FRACTION_BITS = 23
_EXPONENT_BIAS = 127
_LOG_2 = math.log(2)


@inlined
def log(x: Lanes) -> Lanes:
    """Of positive `x = m 2^e`, by the series of `log(m) = 2 atanh((m - 1) / (m + 1))`."""
    mantissa = _mantissa(x)
    s = (mantissa - 1.0) / (mantissa + 1.0)
    s2 = s * s
    series = 1.0 + s2 * (1 / 3 + s2 * (1 / 5 + s2 * (1 / 7 + s2 * (1 / 9 + s2 * (1 / 11)))))
    return _exponent(x) * _LOG_2 + 2.0 * s * series


def _integers(lanes: Any, value: int) -> Any:
    return ir.VectorType(ir.IntType(32), lanes.width)([value for _ in range(lanes.width)])


@intrinsic
def _exponent(_: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        bits = builder.bitcast(args[0], _integers(lanes, 0).type)
        biased = builder.lshr(bits, _integers(lanes, _FRACTION_BITS))
        return builder.sitofp(builder.sub(biased, _integers(lanes, _EXPONENT_BIAS)), lanes.vector)

    return lanes(lanes), generate


@intrinsic
def _mantissa(_: Any, lanes: Any) -> Any:
    """From 1 up to 2."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        bits = builder.bitcast(args[0], _integers(lanes, 0).type)
        fraction = builder.and_(bits, _integers(lanes, 2**_FRACTION_BITS - 1))
        exponent_of_one = _integers(lanes, _EXPONENT_BIAS << _FRACTION_BITS)
        return builder.bitcast(builder.or_(fraction, exponent_of_one), lanes.vector)

    return lanes(lanes), generate

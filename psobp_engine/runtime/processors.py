"""The kinds of processor that a bundle carries compiled kernels for.

The build reads this file without the project's libraries, so it imports none at its top.
"""

import os
from typing import NamedTuple

CANNOT_RUN = 77  # the exit status of a request to compile for a processor that is not present


class Processor(NamedTuple):
    """A level of the x86-64 standard, which fixes the instructions that code may use."""

    name: str  # LLVM's
    features: str  # the name implies them, but without a list numba adds this computer's own
    numpy_name: str

    def is_present(self) -> bool:
        """Whether this computer and its system can run every instruction of the level."""
        # NumPy knows already, whereas asking LLVM would load the compiler on the window's thread.
        from numpy._core import _multiarray_umath  # type: ignore[attr-defined]

        return bool(_multiarray_umath.__cpu_features__.get(self.numpy_name))

    def select(self) -> None:
        """Have numba compile and load code for this level. Call it before any kernel is defined."""
        os.environ["NUMBA_CPU_NAME"] = self.name
        os.environ["NUMBA_CPU_FEATURES"] = self.features


AVX512 = Processor("x86-64-v4", "+avx2,+fma,+avx512f", "X86_V4")
AVX2 = Processor("x86-64-v3", "+avx2,+fma", "X86_V3")
PROCESSORS = {processor.name: processor for processor in (AVX512, AVX2)}  # the fastest first

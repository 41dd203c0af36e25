"""Names for the array types that the engine passes around."""

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Singles = NDArray[np.float32]
type Ints = NDArray[np.signedinteger]
type Flags = NDArray[np.bool_]

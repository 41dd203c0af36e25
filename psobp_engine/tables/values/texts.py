"""What every kind of column makes of its texts: a value or a fault for each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Floats
from psobp_engine.tables.cells import Texts, fold
from psobp_engine.tables.setup import ColumnSetup, Fault
from psobp_engine.tables.values.vocabulary import MISSING


class Reading(NamedTuple):
    """The value and fault of each of a column's texts. A text with a fault has the value NaN."""

    values: Floats
    faults: NDArray[np.uint8]
    levels: tuple[str, ...] = ()

    @staticmethod
    def joined(parts: Sequence[Reading]) -> Reading:
        """Readings without levels, end to end."""
        values = np.concatenate([part.values for part in parts])
        faults = np.concatenate([part.faults for part in parts])
        return Reading(values, faults)


def read_each(texts: Texts, setup: ColumnSetup, read: Callable[[str], float | Fault]) -> Reading:
    """Fold the texts one by one, and `read` those that do not mean "missing"."""
    missing = MISSING | {fold(code) for code in setup.missing_codes}
    values = np.full(len(texts), np.nan)
    faults = np.zeros(len(texts), np.uint8)
    for index, text in enumerate(texts.tolist()):
        folded = fold(text)
        result = Fault.MISSING if folded in missing else read(folded)
        if isinstance(result, Fault):
            faults[index] = result
        else:
            values[index] = result
    return Reading(values, faults)

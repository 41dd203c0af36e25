"""A column: its cells, its set-up, and the values that follow from the two."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.tables.cells import Cells, Texts
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.values.identifiers import read_identifiers
from psobp_engine.tables.values.levels import read_levels
from psobp_engine.tables.values.measurements import read_measurements, read_real_dates
from psobp_engine.tables.values.texts import Reading

_TEXTS_AT_ONCE = 20_000  # numpy holds the GIL while it works on text
# These read each text without regard to the others, so they can be given a few at a time.
_READERS = {
    Kind.NUMBER: read_measurements,
    Kind.DATE: read_real_dates,
    Kind.IDENTIFIER: read_identifiers,
    Kind.TEXT: read_identifiers,
}


def in_chunks(texts: Texts) -> list[Texts]:
    starts = range(0, max(len(texts), 1), _TEXTS_AT_ONCE)  # an empty column is one chunk
    return [texts[start : start + _TEXTS_AT_ONCE] for start in starts]


@dataclass(frozen=True, eq=False)
class Column:
    """A value is a number, a level's position, a day number, or a key that equal texts share."""

    setup: ColumnSetup
    cells: Cells

    @property
    def name(self) -> str:
        return self.setup.name

    @property
    def kind(self) -> Kind:
        return self.setup.kind

    @property
    def values(self) -> Floats:
        """Each row's value; NaN where it has a fault."""
        return self.reading.values[self.cells.codes]

    @property
    def faults(self) -> NDArray[np.uint8]:
        """Each row's `Fault`."""
        return self.reading.faults[self.cells.codes]

    @property
    def levels(self) -> tuple[str, ...]:
        """The set-up's levels, then any others that the cells hold."""
        return self.reading.levels

    @property
    def is_read(self) -> bool:
        """Whether values are at hand. Reading a large column would stall a window."""
        return "reading" in self.__dict__

    def fault_at(self, row: int) -> Fault:
        return Fault(self.reading.faults[self.cells.codes[row]])

    @cached_property
    def reading(self) -> Reading:
        """What the texts say, worked out on first use. The rows' codes index into it."""
        texts = self.cells.texts
        if self.kind == Kind.CATEGORY:
            return read_levels(texts, self.setup)
        read = _READERS[self.kind]
        return Reading.joined([read(chunk, self.setup) for chunk in in_chunks(texts)])

    def take(self, rows: Ints | Flags) -> Column:
        """A column of these rows."""
        taken = Column(self.setup, self.cells.take(rows))
        if self.is_read:  # the texts are the same, so their reading is too
            taken._remember(self.reading)
        return taken

    def written(self, rows: Ints, new: Cells) -> Column:
        """A copy with `new` in the given rows."""
        edited = Column(self.setup, self.cells.written(rows, new))
        if self.is_read and self.kind != Kind.CATEGORY:  # read only what is new
            added = Column(self.setup, new).reading
            edited._remember(Reading.joined([self.reading, added]))
        return edited

    def _remember(self, reading: Reading) -> None:
        self.__dict__["reading"] = reading  # where `cached_property` keeps it

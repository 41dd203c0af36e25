"""Patients as a model reads them, with what must be said about each."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.meaning import Meaning

_TOP = 0
_BOTTOM = 1


@dataclass
class Notes:
    """Messages by row."""

    by_row: defaultdict[int, list[Message]] = field(default_factory=lambda: defaultdict(list))

    def add(self, where: Flags, message: Message) -> None:
        for row in np.flatnonzero(where).tolist():
            self.by_row[row].append(message)

    def add_by_cause(self, where: Flags, cause: Ints, write: Callable[[int], Message]) -> None:
        """Rows with the same cause share one message, which `write` makes for the first."""
        written: dict[int, Message] = {}
        rows = np.flatnonzero(where)
        for row, key in zip(rows.tolist(), cause[rows].tolist(), strict=True):
            if key not in written:
                written[key] = write(row)
            self.by_row[row].append(written[key])

    def then(self, later: Notes) -> Notes:
        """Each row's messages, followed by its later ones."""
        joined = Notes()
        for row in self.by_row | later.by_row:
            joined.by_row[row] = self[row] + later[row]
        return joined

    def __getitem__(self, row: int) -> list[Message]:
        return self.by_row.get(row, [])


@dataclass(frozen=True)
class Pressures:
    """Each patient's highest readings in mmHg, as [row, half]. NaN where there is none."""

    present: Floats
    other: Floats  # taken at another time. They count only where a present one is lacking

    @staticmethod
    def unknown(rows: int) -> Pressures:
        return Pressures(np.full((rows, 2), np.nan), np.full((rows, 2), np.nan))

    def including(self, half: Meaning, readings: Floats, is_present: bool = True) -> Pressures:
        at = _TOP if half is Meaning.SYSTOLIC else _BOTTOM
        highest = (self.present if is_present else self.other).copy()
        highest[:, at] = np.fmax(highest[:, at], readings)
        return replace(self, present=highest) if is_present else replace(self, other=highest)

    def reach(self, systolic: float, diastolic: float) -> Flags:
        """Whether either half is at or above its limit. A swapped pair is read the right way."""
        readings = np.where(np.isnan(self.present), self.other, self.present)
        is_swapped = readings[:, _TOP] < readings[:, _BOTTOM]
        readings[is_swapped] = readings[is_swapped, ::-1]
        return (readings[:, _TOP] >= systolic) | (readings[:, _BOTTOM] >= diastolic)


@dataclass(frozen=True)
class Patients:
    values: Floats  # [row, attribute]; all NaN in a refused row
    entered: Floats  # the same, refused rows included
    current_age: Floats  # NaN where none is given
    refused: Flags
    reasons: Notes  # each with the "field" to blame, where there is one
    assumed: Notes
    pressures: Pressures  # refused rows included

    def refusing(self, more: Notes) -> Patients:
        """The same patients, where those in `more` get its reasons in place of any answer."""
        if not more.by_row:
            return self
        refused = self.refused.copy()
        refused[list(more.by_row)] = True
        reasons = Notes()
        reasons.by_row.update(self.reasons.by_row | more.by_row)
        return replace(
            self,
            values=np.where(refused[:, None], np.nan, self.values),
            current_age=np.where(refused, np.nan, self.current_age),
            refused=refused,
            reasons=reasons,
        )

    def also_refusing(self, more: Notes) -> Patients:
        """As `refusing`, but the reasons that those patients had already stay, after the new."""
        return self.refusing(more.then(self.reasons))

    def variations(self, typical: Flags, row: int = 0) -> Patients:
        """Copies of one patient: one a row of `typical`, which marks values to replace."""
        return replace(
            self,
            values=np.where(typical, np.nan, self.values[row]),
            current_age=np.full(len(typical), self.current_age[row]),
            refused=np.zeros(len(typical), bool),
            reasons=Notes(),
            assumed=Notes(),
            pressures=Pressures.unknown(len(typical)),
        )

"""A sample of a column's cells, from which its set-up is proposed."""

from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np

from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.values.numbers import Written, take_cell_apart
from psobp_engine.tables.values.units import time_unit_named
from psobp_engine.tables.values.vocabulary import MISSING

_SAMPLE_SIZE = 2000  # enough to tell shares apart, and quick on any table


class Evidence:
    """What an even sample of a column's filled cells shows."""

    def __init__(self, cells: Cells, of_time: bool = False) -> None:
        """`of_time` says that any numbers are ages or lengths of time, so "6m" is months."""
        self.cells = _even_sample(cells)
        # By folded text, in the order of the rows, without the words for "missing".
        self.counts: Counter[str] = Counter()
        for text, count in _counted(self.cells):
            key = fold(text)
            if key not in MISSING:
                self.counts[key] = self.counts.get(key, 0) + count
        self.total = self.counts.total()
        self.numbers = self._numbers(of_time)
        if not of_time and self._names_units_of_time():
            self.numbers = self._numbers(of_time=True)

    def count(self, keys: Iterable[str]) -> int:
        return sum(map(self.counts.__getitem__, keys))

    def share(self, keys: Iterable[str]) -> float:
        """The share of the sample that holds one of these folded texts."""
        return self.count(keys) / max(self.total, 1)

    def share_where(self, test: Callable[[str], object]) -> float:
        return self.share(filter(test, self.counts))

    def distinct_share(self, test: Callable[[str], object]) -> float:
        """The share of the distinct texts that pass, however often each is written."""
        return len(list(filter(test, self.counts))) / max(len(self.counts), 1)

    def _numbers(self, of_time: bool) -> dict[str, Written]:
        return {key: number for key in self.counts if (number := take_cell_apart(key, of_time))}

    def _names_units_of_time(self) -> bool:
        units = {number.unit for number in self.numbers.values()}
        return any(unit and time_unit_named(unit) == unit for unit in units)


def _counted(cells: Cells) -> Iterable[tuple[str, int]]:
    """Each of the cells' texts with its number of rows, in the order of their first rows."""
    codes, first_rows, counts = np.unique(cells.codes, return_index=True, return_counts=True)
    order = np.argsort(first_rows)
    return zip(cells.texts[codes[order]].tolist(), counts[order].tolist(), strict=True)


def _even_sample(cells: Cells) -> Cells:
    # Finding the blanks of a long column is slow, so it is thinned first if enough will be left.
    step = len(cells) // (2 * _SAMPLE_SIZE)
    if step % 2 == 0:  # an even step would see only one of two alternating kinds of row
        step += 1
    if step > 1:
        thinned = cells.take(slice(None, None, step)).compact()
        if np.count_nonzero(~thinned.blank()) >= _SAMPLE_SIZE:
            cells = thinned
    filled = np.flatnonzero(~cells.blank())
    picks = np.linspace(0, len(filled) - 1, min(len(filled), _SAMPLE_SIZE)).astype(int)
    return cells.take(filled[picks]).compact()

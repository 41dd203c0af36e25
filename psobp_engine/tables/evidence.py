"""A sample of a column's cells, from which its set-up is proposed."""

from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np

from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.values.numbers import Written, take_apart
from psobp_engine.tables.values.vocabulary import MISSING

_SAMPLE_SIZE = 2000  # enough to tell shares apart, and quick on any table


class Evidence:
    """What an even sample of a column's filled cells shows."""

    def __init__(self, cells: Cells) -> None:
        self.cells = _even_sample(cells)
        # By folded text, in the order of the rows, without the words for "missing".
        self.counts: Counter[str] = Counter()
        for text, count in Counter(self.cells.tolist()).items():
            key = fold(text)
            if key not in MISSING:
                self.counts[key] += count
        self.total = self.counts.total()
        self.numbers: dict[str, Written] = {}
        for key in self.counts:
            if written := take_apart(key):
                self.numbers[key] = written

    def count(self, keys: Iterable[str]) -> int:
        return sum(self.counts[key] for key in keys)

    def share(self, keys: Iterable[str]) -> float:
        """The share of the sample that holds one of these folded texts."""
        return self.count(keys) / max(self.total, 1)

    def share_where(self, test: Callable[[str], object]) -> float:
        return self.share(filter(test, self.counts))


def _even_sample(cells: Cells) -> Cells:
    # Finding the blanks of a long column is slow, so it is thinned first if enough will be left.
    step = len(cells) // (2 * _SAMPLE_SIZE)
    if step % 2 == 0:  # an even step would see only one of two alternating kinds of row
        step += 1
    thinned = cells.take(slice(None, None, step)).compact()
    if np.count_nonzero(~thinned.blank()) >= _SAMPLE_SIZE:
        cells = thinned
    filled = np.flatnonzero(~cells.blank())
    picks = np.linspace(0, len(filled) - 1, min(len(filled), _SAMPLE_SIZE)).astype(int)
    return cells.take(filled[picks]).compact()

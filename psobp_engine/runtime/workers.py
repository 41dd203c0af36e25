"""The threads that run kernels."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from threadpoolctl import threadpool_limits

_Result = TypeVar("_Result")
_CELLS_AT_ONCE = 5_000_000


@dataclass(frozen=True)
class Workers:
    pool: Executor
    threads: int

    def side_by_side(
        self, fit: Callable[[int], _Result], folds: list[int], cells: int
    ) -> list[_Result]:
        """Run folds together, so that one's kernels fill the cores while another prepares.

        Folds of a large table take turns, which bounds memory.
        """
        at_once = max(1, min(self.threads + 1, _CELLS_AT_ONCE // max(cells, 1)))
        with ThreadPoolExecutor(at_once, "psobp-fold") as leaders:
            return list(leaders.map(fit, folds))


@contextmanager
def start_workers(threads: int | None = None) -> Iterator[Workers]:
    """One thread a core. BLAS is held to one, or its idle threads would spin on those cores."""
    affinity = getattr(os, "sched_getaffinity", None)
    threads = threads or (len(affinity(0)) if affinity else os.cpu_count()) or 1
    with threadpool_limits(1), ThreadPoolExecutor(threads, "psobp-worker") as pool:
        yield Workers(pool, threads)

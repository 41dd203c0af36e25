"""The threads that run kernels."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from threadpoolctl import threadpool_limits

from psobp_engine.runtime.imports import guard_imports

# Each running fold holds its own copies of the table, so this bounds memory.
_MAX_CELLS_AT_ONCE = 5_000_000


@dataclass(frozen=True)
class Workers:
    """A pool of threads for kernels, and its size."""

    pool: Executor
    threads: int

    def side_by_side[Result](
        self, fit: Callable[[int], Result], folds: list[int], cells: int
    ) -> list[Result]:
        """Run folds together, so that one's kernels fill the cores while another prepares.

        `cells` is the size of the table: the folds of a large one take turns.
        """
        to_fill_cores = self.threads + 1
        to_fill_memory = _MAX_CELLS_AT_ONCE // max(cells, 1)
        at_once = max(1, min(to_fill_cores, to_fill_memory))
        # A fold waits for its kernels in `pool`, so it must not take up one of that pool's threads.
        with ThreadPoolExecutor(at_once, "psobp-fold") as fold_pool:
            return list(fold_pool.map(fit, folds))


@contextmanager
def start_workers(threads: int | None = None) -> Iterator[Workers]:
    """One thread a core. BLAS is held to one, or its idle threads would spin on those cores."""
    guard_imports()
    threads = threads or os.process_cpu_count() or 1
    with threadpool_limits(1), ThreadPoolExecutor(threads, "psobp-worker") as pool:
        yield Workers(pool, threads)

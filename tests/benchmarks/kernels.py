"""Each kernel's multiplications a second, as a share of the most that one core can do."""

from common import best_of, report  # isort: skip

import numba
import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import Descent, DescentRules
from psobp_engine.network.examples import lay_out, sample_of
from psobp_engine.network.lanes import REGISTER, WIDE, fill_wide, load, load_like, store
from psobp_engine.network.search import SearchRules
from psobp_engine.network.swarm import Swarm
from psobp_engine.network.trainee import Trainee

ROWS, STEPS = 1024, 300
ACTIVATION = 12  # multiplications in one activation and its outgoing weight


@numba.njit
def chains(count, x):
    """Twelve independent multiply-adds, which fill a core's pipes."""
    k, wide = load(x, 0), fill_wide(0.0)
    a, b, c = load_like(x, 1, wide), load_like(x, 2, wide), load_like(x, 3, wide)
    for _ in range(count):
        a, b, c = a * k + k, b * k + k, c * k + k
    store(x, 0, a + b + c)


def finish(work):
    while not work.finished:
        work.advance()


def main():
    rng, count = np.random.default_rng(0), 20_000_000
    seconds = best_of(4, lambda: chains(count, np.full(2 * WIDE, 0.5, np.float32)))[0]
    peak = 3 * WIDE * count / seconds
    report("The core's limit", f"{peak / 1e9:.0f} billion multiply-adds a second")

    def show(name, start, rows, multiplications):
        seconds = best_of(4, lambda: finish(start()))[0] / (STEPS * rows)
        report(name, f"{seconds * 1e9:.1f} ns a row: {multiplications / seconds / peak:.0%}")

    def problem(inputs, sizes):
        x = rng.random((ROWS, inputs))
        shapes = [Architecture(inputs, size, "sigmoid", "sigmoid", False) for size in sizes]
        return lay_out(x, x[:, 0], np.ones(ROWS, bool)), shapes

    def descent(name, inputs, sizes, batch):
        (data, shapes), rules = problem(inputs, sizes), DescentRules(STEPS, 0.01, 0.9, batch)

        def start():
            starts = [Trainee(s, rng.random(s.size, np.float32) - 0.5) for s in shapes]
            return Descent(rules, starts, data, np.arange(ROWS), rng)

        # For each weight: forward, its gradient, and in each update its momentum and decay.
        show(name, start, ROWS, sum(sizes) * ((inputs + 1) * (2 + 2 / batch) + ACTIVATION + 4))

    data, (shape,) = problem(6, [15])
    sample = sample_of(data, np.arange(ROWS))
    rules = SearchRules(30, STEPS)
    show(
        "Swarm, 6-15-1", lambda: Swarm(rules, shape, sample, rng), 30 * ROWS, 15 * (7 + ACTIVATION)
    )
    descent("BP, a row to an update, 6-15-1", 6, [15], 1)
    descent(f"BP, a row to an update, a pack of {REGISTER}", 6, range(21 - REGISTER, 21), 1)
    descent("BP, batches of 16, 12-16-1", 12, [16], 16)
    descent("BP, batches of 16, 80-16-1", 80, [16], 16)


if __name__ == "__main__":
    main()

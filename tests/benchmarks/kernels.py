"""Each kernel's multiplications a second, as a share of the most that one core can do."""

from common import best_of, report  # isort: skip

import numba
import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import Descent, DescentRules
from psobp_engine.network.examples import lay_out, sample_of
from psobp_engine.network.lanes import REGISTER, WIDE, fill_wide, load, load_like, store
from psobp_engine.network.outcomes import Targets
from psobp_engine.network.search import SearchRules
from psobp_engine.network.swarm import Swarm
from psobp_engine.network.trainee import Trainee

ROWS = 1024
STEPS = 300  # iterations or epochs
PARTICLES = 30
TRIES = 4
ACTIVATION = 12  # multiplications in one activation and its outgoing weight
BACKWARD = 4  # multiplications in one hidden node's error signal and its outgoing update
CHAINS = 3  # wide values of four registers each: twelve multiply-adds fill a core's pipes


@numba.njit
def multiply_add(turns, numbers):
    factor = load(numbers, 0)
    wide = fill_wide(0.0)
    first = load_like(numbers, 1, wide)
    second = load_like(numbers, 2, wide)
    third = load_like(numbers, 3, wide)
    for _ in range(turns):
        first = first * factor + factor
        second = second * factor + factor
        third = third * factor + factor
    store(numbers, 0, first + second + third)


def peak_rate():
    """The most multiply-adds that one core does in a second."""
    turns = 20_000_000
    seconds, _ = best_of(TRIES, lambda: multiply_add(turns, np.full(2 * WIDE, 0.5, np.float32)))
    return CHAINS * WIDE * turns / seconds


def seconds_to_finish(start):
    def finish():
        work = start()
        while not work.finished:
            work.advance()

    seconds, _ = best_of(TRIES, finish)
    return seconds


def invented_rows(inputs, rng):
    values = rng.random((ROWS, inputs))
    return lay_out(values, Targets(values[:, 0], width=np.zeros(ROWS), seen=np.ones(ROWS, bool)))


def papers_shape(inputs, hidden):
    return Architecture(inputs, hidden, "sigmoid", "sigmoid", censored=False)


def time_swarm(inputs, hidden):
    """The seconds and the multiplications that a row costs one particle."""
    rng = np.random.default_rng(0)
    sample = sample_of(invented_rows(inputs, rng), np.arange(ROWS))
    rules = SearchRules(particles=PARTICLES, iterations=STEPS)
    seconds = seconds_to_finish(lambda: Swarm(rules, papers_shape(inputs, hidden), sample, rng))
    return seconds / (STEPS * PARTICLES * ROWS), hidden * (inputs + 1 + ACTIVATION)


def time_descent(inputs, sizes, batch):
    """The seconds and the multiplications that a row costs a pack of these hidden sizes."""
    rng = np.random.default_rng(0)
    data = invented_rows(inputs, rng)
    shapes = [papers_shape(inputs, hidden) for hidden in sizes]
    rules = DescentRules(epochs=STEPS, learning_rate=0.01, momentum=0.9, batch=batch)

    def start():
        trainees = [Trainee(shape, rng.random(shape.size, np.float32) - 0.5) for shape in shapes]
        return Descent(rules, trainees, data, np.arange(ROWS), rng)

    # The forward pass and the gradient, and in each update the momentum and the decay.
    per_weight = 2 + 2 / batch
    per_node = (inputs + 1) * per_weight + ACTIVATION + BACKWARD
    return seconds_to_finish(start) / (STEPS * ROWS), sum(sizes) * per_node


def main():
    peak = peak_rate()
    report("The core's limit", f"{peak / 1e9:.0f} billion multiply-adds a second")

    def show(name, cost):
        seconds, multiplications = cost
        report(name, f"{seconds * 1e9:.1f} ns a row: {multiplications / seconds / peak:.0%}")

    full_pack = range(21 - REGISTER, 21)  # the largest of the hidden sizes that the paper tries
    show("Swarm, 6-15-1", time_swarm(6, 15))
    show("BP, a row to an update, 6-15-1", time_descent(6, [15], batch=1))
    show(f"BP, a row to an update, a pack of {REGISTER}", time_descent(6, full_pack, batch=1))
    show("BP, batches of 16, 12-16-1", time_descent(12, [16], batch=16))
    show("BP, batches of 16, 80-16-1", time_descent(80, [16], batch=16))


if __name__ == "__main__":
    main()

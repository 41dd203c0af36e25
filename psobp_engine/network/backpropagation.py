"""Backpropagation with momentum.

Hidden nodes lie across the lanes. At the output node the lanes are the rows of a batch or, with
one row to an update, the networks of a pack: one network's update waits on its last, so several
that share their rows cost far less than each alone. `rows` is 0 for one row to an update.
"""

import math
from typing import NamedTuple

from psobp_engine.network.examples import Examples
from psobp_engine.network.lanes import (
    WIDE,
    WIDTH,
    Lanes,
    at_least,
    at_most,
    fill,
    fill_wide,
    first,
    flush_denormals,
    load,
    load_like,
    plus_sets,
    repeat,
    restore_denormals,
    store,
    total,
    width_of,
)
from psobp_engine.network.losses import Form, activate, loss_and_gradients, slope
from psobp_engine.network.products import BLOCK, dot_products
from psobp_engine.runtime.arrays import Floats, Ints, Singles
from psobp_engine.runtime.compiling import inlined, kernel

_FLAT = 0.02  # below this size a sparse penalty acts like decay, which keeps it smooth


class State(NamedTuple):
    """A pack of networks in training.

    `weights`, `change` and `decay` have a column per hidden node and a row per input; then rows
    for the output weights, output biases and log scales. Each network has `span` lanes of every
    set, and repeats its output bias and log scale across those of the first.
    """

    weights: Singles
    change: Singles
    decay: Singles
    live: Singles  # 1 for each real hidden node, 0 for padding
    span: int
    hidden: Singles  # scratch: each row of the batch's activations
    deltas: Singles  # scratch: the output's error signals, then each row's hidden ones
    ladder: Singles  # row k is 1 in lane k alone; row 16 + k is 1 in the first k lanes
    slots: Ints  # where in `weights` each entry of the flat weight vectors lies


class Penalty(NamedTuple):
    """The strengths of three penalties on the summed loss."""

    decay: float = 0.0  # on squared weights
    sparsity: float = 0.0  # on absolute input weights, so that a node reads few inputs
    selection: float = 0.0  # on the length of each input's weights, so that whole inputs drop out


class Course(NamedTuple):
    """What each epoch does, and where it records its mean loss."""

    batches: Ints  # the first row and the number of rows of each batch
    walks: Ints  # each epoch's first batch, and its stride through them
    rates: Floats
    momentum: float
    adaptive: bool
    penalty: Penalty  # for one batch
    per_row: bool
    target_errors: Floats  # for each network
    errors: Floats  # [epoch, network]


@inlined
def _forward(form: Form, net: State, x: Singles, start: int, rows: int, zero: Lanes) -> Lanes:
    """The output node's sums. `zero` gives the number of hidden nodes to take at once."""
    inputs, width, count = form.inputs, len(net.live), max(rows, 1)
    output_sums = fill(-0.0)
    for nodes in range(0, width, width_of(zero)):
        incoming = (net.weights, nodes, width)
        outgoing = load_like(net.weights, inputs * width + nodes, zero)
        for block in range(0, count, BLOCK):
            values = (x, (start + block) * inputs, 1)
            sums = dot_products(zero, values, incoming, inputs, inputs, count - block)
            for k in range(BLOCK):
                row = block + k
                if row < count:
                    hidden = activate(sums[k], form.gain)
                    store(net.hidden, row * width + nodes, hidden)
                    terms = hidden * outgoing
                    if rows:
                        whole = total(plus_sets(fill(-0.0), terms), WIDTH)
                        output_sums += whole * load(net.ladder, row * WIDTH)
                    else:
                        output_sums = plus_sets(output_sums, terms)
    if not rows:
        output_sums = total(output_sums, net.span)
    return output_sums + load(net.weights, (inputs + 1) * width)


@inlined
def _adjust(net: State, at: int, step: Lanes, momentum: Lanes) -> None:
    """The paper's `Δw(t) = η δ x + α Δw(t-1)`, with weight decay. `step` is `-η δ x`."""
    weight, decay = load_like(net.weights, at, step), load_like(net.decay, at, step)
    change = (momentum * load_like(net.change, at, step) - decay * weight) - step
    store(net.change, at, change)
    store(net.weights, at, weight + change)


@inlined
def _backward(
    form: Form,
    net: State,
    x: Singles,
    start: int,
    rows: int,
    signals: Lanes,
    momentum: Lanes,
    zero: Lanes,
) -> None:
    """Adjust both layers' weights from the output's error signals."""
    inputs, width = form.inputs, len(net.live)
    if rows:
        store(net.deltas, 0, signals)
    for nodes in range(0, width, width_of(zero)):
        outgoing = load_like(net.weights, inputs * width + nodes, zero)
        step = delta = zero
        for row in range(max(rows, 1)):
            hidden = load_like(net.hidden, row * width + nodes, zero)
            signal = repeat(net.deltas, row) if rows else signals
            step += signal * hidden
            delta = signal * (outgoing * slope(hidden, form.gain))
            if rows:
                store(net.deltas, (row + 1) * WIDTH, delta)
        for block in range(0, inputs, BLOCK if rows else 1):
            at = start * inputs + block
            if not rows:
                _adjust(net, block * width + nodes, delta * repeat(x, at), momentum)
                continue
            deltas = (net.deltas, WIDTH, WIDTH)
            steps = dot_products(zero, (x, at, inputs), deltas, rows, 1, inputs - block)
            for k in range(BLOCK):
                if block + k < inputs:
                    _adjust(net, (block + k) * width + nodes, steps[k], momentum)
        _adjust(net, inputs * width + nodes, step * load_like(net.live, nodes, zero), momentum)


@inlined
def _learn(
    form: Form,
    net: State,
    data: Examples,
    start: int,
    rows: int,
    rate: Lanes,
    momentum: Lanes,
    zero: Lanes,
) -> Lanes:
    """Update from one batch or one row, and return each network's loss."""
    width = len(net.live)
    bias, scale = (form.inputs + 1) * width, (form.inputs + 2) * width
    output_sums = _forward(form, net, data.by_row, start, rows, zero)
    if rows:
        target, seen = load(data.target, start), load(data.seen, start)
    else:
        target, seen = repeat(data.target, start), repeat(data.seen, start)
    loss, by_output, by_scale = loss_and_gradients(
        form, output_sums, load(net.weights, scale), target, seen
    )
    _backward(form, net, data.by_row, start, rows, by_output * rate, momentum, zero)
    if rows:
        real = load(net.ladder, (WIDTH + rows) * WIDTH)
        loss = total(loss * real, WIDTH)
        by_output, by_scale = total(by_output * real, WIDTH), total(by_scale * real, WIDTH)
    _adjust(net, bias, by_output * rate, momentum)
    if form.censored:
        _adjust(net, scale, by_scale * rate, momentum)
    return loss


@inlined
def _reweigh(form: Form, net: State, penalty: Penalty, share: float, rate: float) -> None:
    """Express the penalties as the share that each weight loses in an update, for one epoch."""
    width = len(net.live)
    for i in range(form.inputs - 1):
        squares = fill(0.0)
        for at in range(i * width, (i + 1) * width, WIDTH):
            squares += load(net.weights, at) * load(net.weights, at)
        shared = penalty.decay + share * penalty.selection / (
            math.sqrt(first(total(squares, WIDTH))) + _FLAT
        )
        for at in range(i * width, (i + 1) * width, WIDTH):
            size = at_least(0.0 - load(net.weights, at), load(net.weights, at))
            store(
                net.decay,
                at,
                at_most(0.5, rate * (share * penalty.sparsity / (size + _FLAT) + shared)),
            )
    for at in range(form.inputs * width, (form.inputs + 1) * width, WIDTH):
        store(net.decay, at, at_most(0.5, fill(rate * penalty.decay)))


@inlined
def _epoch(form: Form, net: State, data: Examples, course: Course, epoch: int) -> bool:
    """Record each network's mean loss, and tell whether all should go on."""
    rate, momentum = fill(course.rates[epoch]), fill(course.momentum)
    index, stride, count = course.walks[epoch, 0], course.walks[epoch, 1], len(course.batches)
    loss, visited = fill(0.0), 0
    for _ in range(count):
        start, rows = course.batches[index, 0], course.batches[index, 1]
        # Constants let the compiler make a loop for each case from the one `_learn`.
        if not course.per_row:
            loss += _learn(form, net, data, start, max(rows, 1), rate, momentum, fill(-0.0))
        elif len(net.live) % WIDE:
            loss += _learn(form, net, data, start, 0, rate, momentum, fill(-0.0))
        else:
            loss += _learn(form, net, data, start, 0, rate, momentum, fill_wide(-0.0))
        visited += rows
        index += stride - count if index + stride >= count else stride
    store(net.deltas, 0, loss)
    go_on = True
    for k in range(len(course.target_errors)):
        course.errors[epoch, k] = net.deltas[0, k * net.span] / visited
        go_on &= course.errors[epoch, k] > course.target_errors[k]
    return go_on


@kernel
def run_epochs(
    form: Form, net: State, data: Examples, course: Course, epoch: int, every: int, kept: Singles
) -> int:
    """Run on from `epoch`, filling a row of `kept` with the flat weights after each `every` epochs.

    Returns the epoch reached, which is early if a network meets its target error or diverges.
    """
    mode = flush_denormals()
    epochs, errors, rates = len(course.rates), course.errors, course.rates
    start, end = epoch, min(epoch + every * len(kept), epochs)
    while epoch < end:
        if course.adaptive and epoch > 1:
            step = 0.7 if errors[epoch - 1, 0] > errors[epoch - 2, 0] else 1.05
            rates[epoch] = min(max(rates[epoch - 1] * step, rates[0] / 100), rates[0] * 10)
        # Sparse penalties come in over the first quarter, so inputs can first show their worth.
        if course.penalty.decay or course.penalty.sparsity or course.penalty.selection:
            _reweigh(form, net, course.penalty, min(4 * epoch / epochs, 1.0), rates[epoch])
        if not _epoch(form, net, data, course, epoch):
            end = epoch + 1
        epoch += 1
        if (epoch - start) % every == 0 or epoch == end:
            for k in range(len(net.slots)):
                kept[(epoch - start - 1) // every, k] = first(repeat(net.weights, net.slots[k]))
    restore_denormals(mode)
    return epoch

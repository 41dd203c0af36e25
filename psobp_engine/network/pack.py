"""A pack: networks that backpropagation trains together, and where their numbers lie in memory.

Learning row by row, each update of a network waits on its last, so several networks that share
their rows cost far less than each alone. A network that learns in batches is a pack of one.

The weights are a table with a column for each hidden node. It has a row for each input, then one
each for the output weights, the output biases and the log scales. Each network owns `span`
neighbouring lanes of every set of 16 columns, and repeats its output bias and log scale across
those of the first set. With two networks, `a` of 11 hidden nodes and `b` of 9:

    a a a a a a a a b b b b b b b b | a a a . . . . . b . . . . . . .

Kernels reach into a pack through `pack_access`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.lanes import WIDE, WIDTH, aligned_zeros, padded
from psobp_engine.network.nodes import KernelShape, kernel_shape
from psobp_engine.runtime.arrays import Ints, Singles

_OUTPUT_ROWS = 3  # the output weights, output biases and log scales


class Pack(NamedTuple):
    shape: KernelShape  # the first network's; the others differ only in their hidden size
    columns: int
    span: int
    weights: Singles
    change: Singles  # each weight's last change, Δw(t-1)
    decay: Singles  # the share of itself that each weight loses in an update
    is_node: Singles  # for each column: 1 for a hidden node, 0 for padding
    activations: Singles  # scratch: [row of the batch, column]
    output_signals: Singles  # scratch: [row of the batch]
    hidden_signals: Singles  # scratch: [row of the batch, node of the current group]
    flat_order: Ints  # where in `weights` each entry of the networks' weight vectors lies


def pack_of(shapes: Sequence[Architecture], starting_weights: Sequence[Singles]) -> Pack:
    shape = kernel_shape(shapes[0])
    span = _lanes_for_each(len(shapes))
    columns = _columns_for(shapes, span)
    weights, change, decay = aligned_zeros(3, shape.inputs + _OUTPUT_ROWS, columns)
    is_node = aligned_zeros(columns)
    offsets = np.arange(weights.size).reshape(weights.shape)
    owner = np.arange(columns) % WIDTH // span
    per_node = slice(None, -2)  # the rows of input weights and of output weights
    per_network = slice(-2, None)  # the rows of output biases and of log scales
    flat_orders = []
    for network, (own_shape, start) in enumerate(zip(shapes, starting_weights, strict=True)):
        own_columns = np.flatnonzero(owner == network)
        node_columns = own_columns[: own_shape.hidden]
        is_node[node_columns] = 1
        order = np.append(offsets[per_node, node_columns], offsets[per_network, own_columns[0]])
        order = order[: own_shape.size]  # without censoring there is no log scale
        weights.put(order, start)
        weights[per_network, own_columns[:span]] = weights[per_network, own_columns[:1]]
        flat_orders.append(order)
    return Pack(
        shape=shape,
        columns=columns,
        span=span,
        weights=weights,
        change=change,
        decay=decay,
        is_node=is_node,
        activations=aligned_zeros(WIDTH, columns),
        output_signals=aligned_zeros(WIDTH),
        hidden_signals=aligned_zeros(WIDTH, WIDTH),
        flat_order=np.concatenate(flat_orders),
    )


def _lanes_for_each(networks: int) -> int:
    """The largest power of two that leaves room in one set for every network."""
    span = WIDTH
    while span * networks > WIDTH:
        span //= 2
    return span


def _columns_for(shapes: Sequence[Architecture], span: int) -> int:
    most_nodes = max(shape.hidden for shape in shapes)
    sets = padded(most_nodes, span) // span
    columns = sets * WIDTH
    if len(shapes) > 1 and columns > WIDE:
        return padded(columns, WIDE)  # whole wide values are faster, even with the padding
    return columns

"""Named access to a `Pack` and to its rows' inputs, so that backpropagation works out no offset.

Hidden nodes are taken a group at a time, one to a lane. `nodes` is the group's first column, and
`zero` is a value as wide as the group. A name that ends in `_at` gives a place, which is the same
in a pack's `weights`, `change` and `decay`.
"""

import numpy as np

from psobp_engine.network.lanes import WIDTH, Lanes, in_lane, load, load_like, repeat, store
from psobp_engine.network.pack import Pack
from psobp_engine.network.products import BlockOfSums, Strided, dot_products
from psobp_engine.runtime.arrays import Singles
from psobp_engine.runtime.compiling import inlined

_ONLY_LANE = np.eye(WIDTH, dtype=np.float32)
_FIRST_LANES = np.tri(WIDTH + 1, WIDTH, -1, dtype=np.float32)


@inlined
def only_lane(lane: int) -> Lanes:
    """1 in this lane, and 0 in the others."""
    return load(_ONLY_LANE, lane * WIDTH)


@inlined
def first_lanes(count: int) -> Lanes:
    """1 in the first `count` lanes, and 0 in the others."""
    return load(_FIRST_LANES, count * WIDTH)


@inlined
def input_weights_at(pack: Pack, i: int, nodes: int) -> int:
    """The weights from input `i` to a group of hidden nodes."""
    return i * pack.columns + nodes


@inlined
def output_weights_at(pack: Pack, nodes: int) -> int:
    """The weights from a group of hidden nodes to the output."""
    return pack.shape.inputs * pack.columns + nodes


@inlined
def output_bias_at(pack: Pack) -> int:
    return (pack.shape.inputs + 1) * pack.columns


@inlined
def log_scale_at(pack: Pack) -> int:
    return (pack.shape.inputs + 2) * pack.columns


@inlined
def input_value(pack: Pack, inputs: Singles, row: int, i: int) -> Lanes:
    """Input `i` of a row, in every lane."""
    return repeat(inputs, row * pack.shape.inputs + i)


@inlined
def keep_activations(pack: Pack, row_in_batch: int, nodes: int, hidden: Lanes) -> None:
    store(pack.activations, row_in_batch * pack.columns + nodes, hidden)


@inlined
def kept_activations(pack: Pack, row_in_batch: int, nodes: int, zero: Lanes) -> Lanes:
    return load_like(pack.activations, row_in_batch * pack.columns + nodes, zero)


@inlined
def keep_hidden_signals(pack: Pack, row_in_batch: int, signals: Lanes) -> None:
    store(pack.hidden_signals, row_in_batch * WIDTH, signals)


@inlined
def hidden_sums(
    pack: Pack, inputs: Singles, first_row: int, rows: int, nodes: int, zero: Lanes
) -> BlockOfSums:
    """`Σ w x` over the inputs, for a group of hidden nodes and each of a block of rows."""
    row_length = pack.shape.inputs
    x = Strided(inputs, first_row * row_length, 1)
    w = Strided(pack.weights, nodes, pack.columns)
    return dot_products(x, w, terms=row_length, runs=rows, run_gap=row_length, zero=zero)


@inlined
def signals_times_inputs(
    pack: Pack, inputs: Singles, first_row: int, rows: int, first_input: int, zero: Lanes
) -> BlockOfSums:
    """`Σ δ x` over a batch's rows, for the kept hidden signals and each of a block of inputs."""
    row_length = pack.shape.inputs
    x = Strided(inputs, first_row * row_length + first_input, row_length)
    signals = Strided(pack.hidden_signals, 0, WIDTH)
    return dot_products(x, signals, terms=rows, runs=row_length - first_input, run_gap=1, zero=zero)


@inlined
def copy_weight_vectors(pack: Pack, vectors: Singles) -> None:
    """Fill `vectors` with each network's weights in turn, in the order of `Architecture`."""
    for at in range(len(pack.flat_order)):
        vectors[at] = in_lane(repeat(pack.weights, pack.flat_order[at]), 0)

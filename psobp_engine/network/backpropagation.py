"""The paper's backpropagation with momentum.

    forward pass     h = f(Σ w x)                 y = g(Σ v h + b)
    error signals    δy = (target - y) g'         δh = δy v f'
    update           Δw(t) = η δ x + α Δw(t-1)

`learn_from_row` is the paper's rule of one update for each row. `learn_from_batch` sums `η δ x`
over up to 16 rows first. Both multiply δy by η once, so every signal after it already holds η.

Hidden nodes lie across the lanes, a group at a time: see `pack_access` for `nodes` and `zero`. At
the output node the lanes are the networks of the pack, or else the rows of the batch.
"""

from typing import NamedTuple

from psobp_engine.network.examples import Examples
from psobp_engine.network.lanes import (
    EMPTY_SUM,
    WIDTH,
    Lanes,
    fill,
    load,
    load_like,
    plus_sets,
    repeat,
    store,
    total,
    width_of,
)
from psobp_engine.network.losses import OutputError, output_error
from psobp_engine.network.nodes import activate, slope
from psobp_engine.network.outcomes import outcome_of, outcomes_from
from psobp_engine.network.pack import Pack
from psobp_engine.network.pack_access import (
    first_lanes,
    hidden_sums,
    input_value,
    input_weights_at,
    keep_activations,
    keep_hidden_signals,
    kept_activations,
    log_scale_at,
    only_lane,
    output_bias_at,
    output_weights_at,
    signals_times_inputs,
)
from psobp_engine.network.products import BLOCK
from psobp_engine.runtime.arrays import Singles
from psobp_engine.runtime.compiling import inlined


class StepRule(NamedTuple):
    rate: Lanes  # η
    momentum: Lanes  # α


@inlined
def _update(pack: Pack, at: int, step: Lanes, rule: StepRule) -> None:
    """`Δw(t) = η δ x + α Δw(t-1)`, less the weight's decay. `step` is `η δ x`."""
    weight = load_like(pack.weights, at, step)
    decay = load_like(pack.decay, at, step)
    last_change = load_like(pack.change, at, step)
    change = step + (rule.momentum * last_change - decay * weight)
    store(pack.change, at, change)
    store(pack.weights, at, weight + change)


@inlined
def _hidden_signal(output_signal: Lanes, outgoing: Lanes, hidden: Lanes, gain: float) -> Lanes:
    """`δh = δy v f'`: the output's signal, passed back through the `outgoing` weights."""
    return output_signal * (outgoing * slope(hidden, gain))


@inlined
def _update_bias_and_scale(pack: Pack, error: OutputError, rule: StepRule) -> None:
    _update(pack, output_bias_at(pack), error.output_signal * rule.rate, rule)
    if pack.shape.censored:
        _update(pack, log_scale_at(pack), error.scale_signal * rule.rate, rule)


@inlined
def learn_from_row(pack: Pack, data: Examples, row: int, rule: StepRule, zero: Lanes) -> Lanes:
    """Update every network of the pack from one row, and return each one's loss on it."""
    shape = pack.shape

    # The forward pass.
    weighted = fill(EMPTY_SUM)
    for nodes in range(0, pack.columns, width_of(zero)):
        outgoing = load_like(pack.weights, output_weights_at(pack, nodes), zero)
        hidden = activate(hidden_sums(pack, data.by_row, row, 1, nodes, zero)[0], shape.gain)
        keep_activations(pack, 0, nodes, hidden)
        weighted = plus_sets(weighted, hidden * outgoing)
    output_sum = total(weighted, pack.span) + load(pack.weights, output_bias_at(pack))

    # The output's error signal.
    log_scale = load(pack.weights, log_scale_at(pack))
    error = output_error(shape, output_sum, log_scale, outcome_of(data.outcomes, row))
    output_signal = error.output_signal * rule.rate

    # The hidden nodes' error signals, and the updates.
    for nodes in range(0, pack.columns, width_of(zero)):
        outgoing = load_like(pack.weights, output_weights_at(pack, nodes), zero)
        hidden = kept_activations(pack, 0, nodes, zero)
        hidden_signal = _hidden_signal(output_signal, outgoing, hidden, shape.gain)
        for i in range(shape.inputs):
            x = input_value(pack, data.by_row, row, i)
            _update(pack, input_weights_at(pack, i, nodes), hidden_signal * x, rule)
        is_node = load_like(pack.is_node, nodes, zero)
        _update(pack, output_weights_at(pack, nodes), output_signal * hidden * is_node, rule)
    _update_bias_and_scale(pack, error, rule)
    return error.loss


@inlined
def learn_from_batch(
    pack: Pack, data: Examples, first_row: int, rows: int, rule: StepRule
) -> Lanes:
    """Update a pack of one from neighbouring rows, and return its summed loss on them."""
    output_sums = _forward_batch(pack, data.by_row, first_row, rows)
    log_scale = load(pack.weights, log_scale_at(pack))
    outcomes = outcomes_from(data.outcomes, first_row, output_sums)
    errors = output_error(pack.shape, output_sums, log_scale, outcomes)
    store(pack.output_signals, 0, errors.output_signal * rule.rate)
    _backward_batch(pack, data.by_row, first_row, rows, rule)

    in_batch = first_lanes(rows)
    summed = OutputError(
        loss=total(errors.loss * in_batch, WIDTH),
        output_signal=total(errors.output_signal * in_batch, WIDTH),
        scale_signal=total(errors.scale_signal * in_batch, WIDTH),
    )
    _update_bias_and_scale(pack, summed, rule)
    return summed.loss


@inlined
def _forward_batch(pack: Pack, inputs: Singles, first_row: int, rows: int) -> Lanes:
    """The output node's sum for each row of a batch."""
    zero = fill(EMPTY_SUM)
    output_sums = zero
    for nodes in range(0, pack.columns, WIDTH):
        outgoing = load(pack.weights, output_weights_at(pack, nodes))
        for block in range(0, rows, BLOCK):
            sums = hidden_sums(pack, inputs, first_row + block, rows - block, nodes, zero)
            for in_block in range(BLOCK):
                row = block + in_block
                if row < rows:
                    hidden = activate(sums[in_block], pack.shape.gain)
                    keep_activations(pack, row, nodes, hidden)
                    output_sums += total(hidden * outgoing, WIDTH) * only_lane(row)
    return output_sums + load(pack.weights, output_bias_at(pack))


@inlined
def _backward_batch(pack: Pack, inputs: Singles, first_row: int, rows: int, rule: StepRule) -> None:
    """Pass each row's output signal back, and update both layers by the sums of `η δ x`."""
    zero = fill(EMPTY_SUM)
    for nodes in range(0, pack.columns, WIDTH):
        outgoing = load(pack.weights, output_weights_at(pack, nodes))
        output_step = zero
        for row in range(rows):
            hidden = kept_activations(pack, row, nodes, zero)
            output_signal = repeat(pack.output_signals, row)
            output_step += output_signal * hidden
            hidden_signal = _hidden_signal(output_signal, outgoing, hidden, pack.shape.gain)
            keep_hidden_signals(pack, row, hidden_signal)
        for block in range(0, pack.shape.inputs, BLOCK):
            steps = signals_times_inputs(pack, inputs, first_row, rows, block, zero)
            for in_block in range(BLOCK):
                i = block + in_block
                if i < pack.shape.inputs:
                    _update(pack, input_weights_at(pack, i, nodes), steps[in_block], rule)
        is_node = load(pack.is_node, nodes)
        _update(pack, output_weights_at(pack, nodes), output_step * is_node, rule)

"""The compiled loop over epochs: the learning rate, the penalties, the errors and when to stop."""

from typing import NamedTuple

from psobp_engine.network.backpropagation import StepRule, learn_from_batch, learn_from_row
from psobp_engine.network.batches import Batches, BatchOrder
from psobp_engine.network.denormals import flush_denormals, restore_denormals
from psobp_engine.network.examples import Examples
from psobp_engine.network.lanes import EMPTY_SUM, WIDE, fill, fill_wide, in_lane
from psobp_engine.network.pack import Pack
from psobp_engine.network.pack_access import copy_weight_vectors
from psobp_engine.network.penalties import Penalty, set_decay
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.compiling import inlined, kernel

# An adaptive rate falls fast after the error rises and otherwise grows slowly, within bounds.
_RATE_CUT = 0.7
_RATE_GROWTH = 1.05
_MAX_RATE_FALL = 100  # times below the first rate, so that learning never stalls
_MAX_RATE_RISE = 10  # times above it, so that a long descent does not end in divergence

# Sparse penalties come in over this share of the epochs, so inputs can first show their worth.
_PHASE_IN_SHARE = 0.25


class EpochPlan(NamedTuple):
    """What each epoch does, and where it records its mean loss."""

    batches: Batches
    order: BatchOrder
    row_by_row: bool
    rates: Floats  # for each epoch; an adaptive run fills them in as it goes
    adaptive: bool
    momentum: float
    penalty: Penalty  # one batch's share
    target_errors: Floats  # for each network
    errors: Floats  # [epoch, network]


@kernel
def run_epochs(
    pack: Pack, data: Examples, plan: EpochPlan, start: int, every: int, checkpoints: Singles
) -> int:
    """Run on from epoch `start`, filling a row of `checkpoints` after each `every` epochs.

    Returns the epoch reached. That is early if a network meets its target error or diverges, and
    the last checkpoint filled is then that epoch's.
    """
    mode = flush_denormals()
    penalty = plan.penalty
    epochs = len(plan.rates)
    end = min(start + every * len(checkpoints), epochs)
    epoch = start
    while epoch < end:
        if plan.adaptive and epoch > 1:
            plan.rates[epoch] = _adapted_rate(plan.rates, plan.errors, epoch)
        if penalty.decay or penalty.sparsity or penalty.selection:
            phase_in = min(epoch / (_PHASE_IN_SHARE * epochs), 1.0)
            set_decay(pack, penalty, phase_in, plan.rates[epoch])
        _run_epoch(pack, data, plan, epoch)
        for network in range(len(plan.target_errors)):
            # Written so that NaN, the error of a diverged network, also ends the run.
            if not plan.errors[epoch, network] > plan.target_errors[network]:
                end = epoch + 1
        epoch += 1
        done = epoch - start
        if done % every == 0 or epoch == end:
            copy_weight_vectors(pack, checkpoints[(done - 1) // every])
    restore_denormals(mode)
    return epoch


@inlined
def _adapted_rate(rates: Floats, errors: Floats, epoch: int) -> float:
    """The rate for `epoch`, from the two epochs before it. An adaptive pack is one network."""
    error_rose = errors[epoch - 1, 0] > errors[epoch - 2, 0]
    factor = _RATE_CUT if error_rose else _RATE_GROWTH
    lowest = rates[0] / _MAX_RATE_FALL
    highest = rates[0] * _MAX_RATE_RISE
    rate: float = min(max(rates[epoch - 1] * factor, lowest), highest)
    return rate


@inlined
def _run_epoch(pack: Pack, data: Examples, plan: EpochPlan, epoch: int) -> None:
    """Learn from every batch once, and record each network's mean loss."""
    rule = StepRule(rate=fill(plan.rates[epoch]), momentum=fill(plan.momentum))
    batches = len(plan.batches.rows)
    batch = plan.order.first_batch[epoch]
    stride = plan.order.stride[epoch]
    loss = fill(0.0)
    rows_seen = 0
    for _ in range(batches):
        first_row = plan.batches.first_row[batch]
        rows = plan.batches.rows[batch]
        if not plan.row_by_row:
            loss += learn_from_batch(pack, data, first_row, rows, rule)
        elif pack.columns % WIDE == 0:
            loss += learn_from_row(pack, data, first_row, rule, fill_wide(EMPTY_SUM))
        else:
            loss += learn_from_row(pack, data, first_row, rule, fill(EMPTY_SUM))
        rows_seen += rows
        batch += stride
        if batch >= batches:
            batch -= batches
    for network in range(len(plan.target_errors)):
        plan.errors[epoch, network] = in_lane(loss, network * pack.span) / rows_seen

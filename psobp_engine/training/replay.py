"""Frames of one network's training, from which its swarm and its weights can be drawn."""

from dataclasses import dataclass

from psobp_engine.runtime.arrays import Ints, Singles


@dataclass(frozen=True)
class Replay:
    """The swarm has frames of its own, and so has BP, which has none until the swarm has ended.

    Positions are in one projection, on two directions at right angles, in units of weight.
    """

    iterations: Ints  # [frame]
    positions: Singles  # [frame, particle, 2]
    best: Singles  # [frame, 2]: the best position so far, from which BP would start
    spread: Singles  # [frame]: the standard deviation of a weight among the particles
    input_names: tuple[str, ...]
    epochs: Ints  # [frame]: 0 is the swarm's best
    hidden_weights: Singles  # [frame, input, node], without the biases
    output_weights: Singles  # [frame, node]

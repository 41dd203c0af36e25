"""Which inputs and nodes of a network fit in a picture of it."""

from dataclasses import dataclass

import numpy as np

from psobp_desktop.runtime.language import translate
from psobp_engine.runtime.arrays import Ints, Singles
from psobp_engine.training.replay import Replay


@dataclass(frozen=True)
class InputRow:
    """One input, or all the inputs of one attribute."""

    name: str
    attribute: str
    inputs: list[int]


@dataclass(frozen=True)
class Outline:
    rows: list[InputRow]
    nodes: Ints
    omitted_rows: int

    def weights(self, hidden_weights: Singles) -> Singles:
        """[row, node]. A row of several inputs has the largest of their weights to each node."""
        columns = np.arange(len(self.nodes))
        shown = hidden_weights[:, self.nodes]
        largest = []
        for row in self.rows:
            own = shown[row.inputs]
            largest.append(own[np.abs(own).argmax(axis=0), columns])
        return np.array(largest)


def outline_of(replay: Replay, most_rows: int, most_nodes: int) -> Outline:
    """Chosen by the last frame's weights, so that nothing changes places during a replay."""
    nodes = largest_positions(np.abs(replay.output_weights[-1]), most_nodes)
    names = [_translated(name) for name in replay.input_names]
    rows = _rows(names)
    if len(rows) > most_rows:
        rows = _rows([_attribute_of(name) for name in names])
    if len(rows) <= most_rows:
        return Outline(rows, nodes, omitted_rows=0)
    sizes = np.abs(replay.hidden_weights[-1]).max(axis=1).tolist()
    strengths = np.array([max(sizes[position] for position in row.inputs) for row in rows])
    kept = largest_positions(strengths, most_rows - 1)  # the last row counts the rest
    return Outline([rows[position] for position in kept], nodes, len(rows) - len(kept))


def largest_positions(sizes: Singles, count: int) -> Ints:
    """Where the largest are, in their original order."""
    return np.sort(np.argsort(-sizes, kind="stable")[:count])


def _rows(names: list[str]) -> list[InputRow]:
    """Inputs of one name share a row, and the rows of one attribute are neighbours."""
    inputs_of: dict[str, list[int]] = {}
    for position, name in enumerate(names):
        inputs_of.setdefault(name, []).append(position)
    rows_of: dict[str, list[InputRow]] = {}
    for name, inputs in inputs_of.items():
        attribute = _attribute_of(name)
        rows_of.setdefault(attribute, []).append(InputRow(name, attribute, inputs))
    return [row for rows in rows_of.values() for row in rows]


def _translated(name: str) -> str:
    return " = ".join(map(translate, name.split(" = ")))


def _attribute_of(name: str) -> str:
    """A level's input is named as "Smoking = never" is."""
    return name.partition(" = ")[0]

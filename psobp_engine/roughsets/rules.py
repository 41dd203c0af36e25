"""If-then rules: one for each combination of the reduct's values."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.roughsets.discretise import Discretised
from psobp_engine.roughsets.partitions import Symbols, partition
from psobp_engine.runtime.arrays import Floats, Ints


@dataclass(frozen=True)
class Rules:
    """Best supported first. Each rule concludes the commonest decision among its rows."""

    conditions: Symbols  # [rule, attribute of the reduct]
    decision: Ints
    support: Ints  # rows that meet the conditions
    accuracy: Floats  # the share of those with the decision
    coverage: Floats  # the share of the decision's rows that they are

    def __len__(self) -> int:
        return len(self.decision)


def write_rules(data: Discretised, reduct: list[int]) -> Rules:
    block, decision = partition(data.codes, reduct), data.table.decision
    classes = int(decision.max()) + 1
    counts = np.bincount(block * classes + decision, minlength=(block.max() + 1) * classes)
    counts = counts.reshape(-1, classes)
    order = np.argsort(-counts.sum(axis=1), kind="stable")
    examples = np.unique(block, return_index=True)[1][order]
    counts = counts[order]
    best, right, support = counts.argmax(axis=1), counts.max(axis=1), counts.sum(axis=1)
    conditions = data.codes[examples][:, reduct]
    return Rules(conditions, best, support, right / support, right / counts.sum(axis=0)[best])

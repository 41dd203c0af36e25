"""If-then rules: one for each combination of the reduct's values."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.roughsets.discretise import Discretised
from psobp_engine.roughsets.partitions import (
    Symbols,
    code_count,
    decision_counts,
    first_rows,
    partition,
)
from psobp_engine.runtime.arrays import Floats, Ints


@dataclass(frozen=True)
class Rules:
    """Best supported first. Each rule concludes the commonest decision among its rows."""

    conditions: Symbols  # [rule, attribute of the reduct]
    decision: Ints
    support: Ints  # rows that meet the conditions
    accuracy: Floats  # the share of those rows that have the decision
    coverage: Floats  # the share of all rows with the decision that meet the conditions

    def __len__(self) -> int:
        return len(self.decision)


def write_rules(data: Discretised, reduct: list[int]) -> Rules:
    """The reduct's rules. Their measures describe these rows, and flatter them on new ones."""
    decision = data.table.decision
    block = partition(data.codes, reduct)
    block_counts = decision_counts(block, decision, code_count(decision))
    largest_first = np.argsort(-block_counts.sum(axis=1), kind="stable")
    examples = first_rows(block)[largest_first]
    counts = block_counts[largest_first]  # [rule, decision]

    conclusion = counts.argmax(axis=1)
    support = counts.sum(axis=1)
    correct = counts.max(axis=1)
    rows_with_conclusion = counts.sum(axis=0)[conclusion]
    return Rules(
        conditions=data.codes[examples][:, reduct],
        decision=conclusion,
        support=support,
        accuracy=correct / support,
        coverage=correct / rows_with_conclusion,
    )

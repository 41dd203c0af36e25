"""If-then rules: one for each combination of the reduct's values."""

import numpy as np

from psobp_engine.roughsets.findings import Discretised, Rules
from psobp_engine.roughsets.partitions import (
    code_count,
    decision_counts,
    first_rows,
    partition,
)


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

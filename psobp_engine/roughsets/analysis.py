"""A reduct with all that explains it, for people to read. Training needs only the reduct."""

import numpy as np

from psobp_engine.roughsets.decision import DecisionTable
from psobp_engine.roughsets.discretise import discretise
from psobp_engine.roughsets.findings import Analysis, Discretised
from psobp_engine.roughsets.importance import weigh_attributes
from psobp_engine.roughsets.partitions import Symbols, conflicts, dependency, partition, refine
from psobp_engine.roughsets.reduction import chosen_reduct, find_reducts
from psobp_engine.roughsets.rules import write_rules
from psobp_engine.roughsets.verdicts import judge_attributes
from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings


def analyse(table: DecisionTable, settings: Settings, control: Control) -> Analysis:
    """Discretise and reduce a table, and explain the result."""
    control.report(Message("reducing", "Reducing attributes"), 0)
    data = discretise(table, settings, control)
    reducts = find_reducts(data, settings, control)
    reduct = chosen_reduct(reducts, settings)

    decision = data.table.decision
    steps = _growing_partitions(data.codes, reduct)
    unresolved = np.array([conflicts(block, decision) for block in steps])
    all_conflicts = unresolved[0]
    is_stable = settings.reducer == "stable"
    return Analysis(
        data=data,
        reduct=reduct,
        reducts=reducts,
        verdicts=judge_attributes(data, reduct, settings),
        importance=None if is_stable else weigh_attributes(data, reduct, control),
        growth=np.array([dependency(block, decision) for block in steps]),
        resolved=1 - unresolved / max(all_conflicts, 1),
        rules=write_rules(data, reduct),
        summary=_summary(data, reduct, has_conflicts=all_conflicts > 0),
    )


def _growing_partitions(codes: Symbols, reduct: list[int]) -> list[Ints]:
    """The partition by none of the reduct's attributes, then with each one added."""
    steps = [partition(codes, [])]
    for attribute in reduct:
        steps.append(refine(steps[-1], codes[:, attribute]))
    return steps


def _summary(data: Discretised, reduct: list[int], *, has_conflicts: bool) -> Message:
    if not has_conflicts:
        return Message("one_class", "Every row has the same decision, so no attribute is needed.")
    attributes = data.codes.shape[1]
    only_required = set(reduct) <= set(data.table.required)
    if only_required and len(reduct) < attributes:
        return Message("none_help", "No attribute helps to tell the decisions apart.")
    return Message(
        "kept",
        "The reducer keeps {kept} of {n} {n:attribute|attributes}.",
        kept=len(reduct),
        n=attributes,
    )

"""A reduct with all that explains it, for people to read. Training needs only the reduct."""

from dataclasses import replace

import numpy as np

from psobp_engine.roughsets.decision import DecisionTable
from psobp_engine.roughsets.discretise import discretise
from psobp_engine.roughsets.findings import Analysis, Discretised
from psobp_engine.roughsets.importance import with_importance
from psobp_engine.roughsets.partitions import Symbols, conflicts, dependency, partition, refine
from psobp_engine.roughsets.reduction import chosen_reduct, find_reducts
from psobp_engine.roughsets.resampling import survival_shares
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
    analysis = Analysis(
        data=data,
        reduct=reduct,
        reducts=reducts,
        verdicts=judge_attributes(data, reduct, settings),
        dependency=dependency(partition(data.codes), decision),
        growth=np.array([dependency(block, decision) for block in steps]),
        resolved=1 - unresolved / max(all_conflicts, 1),
        rules=write_rules(data, reduct),
        summary=_summary(data, reduct, has_conflicts=all_conflicts > 0),
    )
    if settings.reducer == "stable":
        return analysis  # the core belongs to exact reducts: in noisy data it holds the noise too
    return with_importance(analysis, control)


def with_every_measure(analysis: Analysis, settings: Settings, control: Control) -> Analysis:
    """Add the measures that `analyse` leaves out, since they take longer than the reduct."""
    if settings.reducer != "stable":
        return analysis
    analysis = with_importance(analysis, control)
    shares = survival_shares(analysis.data, settings, control).tolist()
    verdicts = [
        replace(verdict, survival=share)
        for verdict, share in zip(analysis.verdicts, shares, strict=True)
    ]
    return replace(analysis, verdicts=verdicts)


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
    if not reduct and attributes:
        return Message("none_help", "No attribute helps to tell the decisions apart.")
    if only_required and len(reduct) < attributes:
        return Message(
            "none_add",
            "No other attribute adds to the {n} that {n:is|are} always kept.",
            n=len(reduct),
        )
    return Message(
        "kept",
        "The reducer keeps {kept} of {n} {n:attribute|attributes}.",
        kept=len(reduct),
        n=attributes,
    )

"""How much each attribute matters to exact reducts: the core, and significance."""

from dataclasses import replace

from psobp_engine.roughsets.findings import Analysis, Discretised
from psobp_engine.roughsets.partitions import dependency, generalised, partition, without_each
from psobp_engine.runtime.control import Control


def with_importance(analysis: Analysis, control: Control) -> Analysis:
    """Leave out each attribute in turn, and see which rows can no longer be told apart."""
    codes = analysis.data.codes
    decision = analysis.data.table.decision
    generalised_decision = generalised(partition(codes), decision)
    in_reduct = _significance_in_reduct(analysis.data, analysis.reduct)
    verdicts = []
    for at, block in enumerate(without_each(codes, range(codes.shape[1]), partition(codes, []))):
        control.checkpoint()
        core = dependency(block, generalised_decision) < 1
        significance = in_reduct.get(at, analysis.dependency - dependency(block, decision))
        verdicts.append(replace(analysis.verdicts[at], core=core, significance=significance))
    return replace(analysis, verdicts=verdicts)


def _significance_in_reduct(data: Discretised, reduct: list[int]) -> dict[int, float]:
    """For each of the reduct's attributes, the dependency that the reduct loses without it."""
    decision = data.table.decision
    reduct_dependency = dependency(partition(data.codes, reduct), decision)
    blocks = without_each(data.codes, reduct, partition(data.codes, []))
    return {
        at: reduct_dependency - dependency(block, decision)
        for at, block in zip(reduct, blocks, strict=True)
    }

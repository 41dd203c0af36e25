"""How much each attribute matters to exact reducts: the core, and significance."""

from psobp_engine.roughsets.findings import Discretised, Importance
from psobp_engine.roughsets.partitions import dependency, generalised, partition, without_each
from psobp_engine.runtime.control import Control


def weigh_attributes(data: Discretised, reduct: list[int], control: Control) -> Importance:
    """Leave out each attribute in turn, and see which rows can no longer be told apart."""
    codes = data.codes
    decision = data.table.decision
    finest = partition(codes)
    generalised_decision = generalised(finest, decision)
    full_dependency = dependency(finest, decision)
    core = []
    significance = []
    for at, block in enumerate(without_each(codes, range(codes.shape[1]), partition(codes, []))):
        control.checkpoint()
        if dependency(block, generalised_decision) < 1:
            core.append(at)
        significance.append(full_dependency - dependency(block, decision))
    for at, lost in _significance_in_reduct(data, reduct).items():
        significance[at] = lost
    return Importance(full_dependency, core, significance)


def _significance_in_reduct(data: Discretised, reduct: list[int]) -> dict[int, float]:
    """For each of the reduct's attributes, the dependency that the reduct loses without it."""
    decision = data.table.decision
    reduct_dependency = dependency(partition(data.codes, reduct), decision)
    blocks = without_each(data.codes, reduct, partition(data.codes, []))
    return {
        at: reduct_dependency - dependency(block, decision)
        for at, block in zip(reduct, blocks, strict=True)
    }

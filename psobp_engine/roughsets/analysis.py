"""A reduct with all that explains it, for people to read. Training needs only the reduct."""

from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.roughsets.decision import DecisionTable
from psobp_engine.roughsets.discretise import Discretised, discretise
from psobp_engine.roughsets.partitions import (
    conflicts,
    dependency,
    generalised,
    partition,
    refine,
    without_each,
)
from psobp_engine.roughsets.reduction import chosen_reduct, find_reducts
from psobp_engine.roughsets.rules import Rules, write_rules
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings

_RESAMPLES = 20
_RESAMPLE_SHARE = 0.8
_RESAMPLE_CELLS = 100_000


@dataclass(frozen=True)
class Verdict:
    name: str
    kept: bool
    reason: Message
    core: bool
    significance: float  # the dependency lost without it: from the reduct if kept, else from all
    survival: float | None  # the share of resamples whose reduct holds it


@dataclass(frozen=True)
class Analysis:
    data: Discretised
    reduct: list[int]
    reducts: list[list[int]]
    verdicts: list[Verdict]
    dependency: float  # of all attributes
    growth: Floats  # dependency with none of the reduct's attributes, then with each one added
    resolved: Floats  # likewise, the share of conflicting pairs told apart
    rules: Rules
    summary: Message

    def names(self, reduct: list[int]) -> list[str]:
        return [self.verdicts[at].name for at in sorted(reduct)]


def analyse(table: DecisionTable, settings: Settings, control: Control) -> Analysis:
    control.report(Message("reducing", "Reducing attributes"), 0)
    data = discretise(table, settings, control)
    reducts = find_reducts(data, settings, control)
    reduct = chosen_reduct(reducts, settings)
    codes, decision = data.codes, data.table.decision
    blocks, everything = [partition(codes, [])], partition(codes)
    for attribute in reduct:
        blocks.append(refine(blocks[-1], codes[:, attribute]))
    growth = np.array([dependency(block, decision) for block in blocks])
    left = np.array([conflicts(block, decision) for block in blocks])
    full, sets = dependency(everything, decision), generalised(everything, decision)
    core, significance = [], []
    for block in without_each(codes, range(codes.shape[1]), blocks[0]):
        control.checkpoint()
        core.append(dependency(block, sets) < 1)
        significance.append(full - dependency(block, decision))
    for attribute, block in zip(reduct, without_each(codes, reduct, blocks[0]), strict=True):
        significance[attribute] = growth[-1] - dependency(block, decision)
    survival = _survival(data, settings, control)
    verdicts = [
        Verdict(
            attribute.name,
            at in reduct,
            _reason(data, at, reduct, settings),
            core[at],
            float(significance[at]),
            None if survival is None else float(survival[at]),
        )
        for at, attribute in enumerate(table.attributes)
    ]
    resolved, rules = 1 - left / max(left[0], 1), write_rules(data, reduct)
    summary = _summary(data, reduct, left[0] > 0)
    return Analysis(data, reduct, reducts, verdicts, full, growth, resolved, rules, summary)


def _survival(data: Discretised, settings: Settings, control: Control) -> Floats | None:
    if settings.reducer != "stable":
        return None
    rows, width = data.codes.shape
    size = max(min(int(rows * _RESAMPLE_SHARE), max(_RESAMPLE_CELLS // width, 2000)), 1)

    def resample(number: int) -> list[int]:
        some = np.random.default_rng([settings.seed, number]).choice(rows, size, replace=False)
        sample = replace(data, table=data.table.take(some), codes=data.codes[some])
        return find_reducts(sample, settings.but(seed=number), control)[0]

    kept, count = np.zeros(width), _RESAMPLES if width <= 50 else _RESAMPLES // 2
    with start_workers() as workers:
        for done, reduct in enumerate(workers.pool.map(resample, range(count))):
            control.report(Message("resampling", "Reducing resamples"), done / count)
            kept[reduct] += 1
    return kept / count


def _reason(data: Discretised, at: int, reduct: list[int], settings: Settings) -> Message:
    name, values = data.table.attributes[at].name, data.table.values[:, at]
    if at in data.table.required:
        return Message("required", "Forecasts start from this age")
    if name in settings.force_out:
        return Message("forced_out", "You forced it out")
    if name in settings.force_in:
        return Message("forced_in", "You forced it in")
    if settings.reducer == "none":
        return Message("not_reduced", "No reducer is in use")
    if np.isnan(values).all():
        return Message("all_empty", "It is empty")
    if np.nanmin(values) == np.nanmax(values):
        return Message("one_value", "It is constant, so it tells nobody apart")
    if not np.ptp(data.codes[:, at]):
        return Message("no_cut", "No cut splits it")
    if settings.reducer == "stable":
        if at in reduct:
            return Message("beats_probes", "It beats shuffled probes")
        return Message("like_probes", "It adds no more than shuffled probes")
    if at in reduct:
        return Message("needed", "It tells apart rows that differ in decision")
    return Message("not_needed", "The kept attributes tell the same rows apart")


def _summary(data: Discretised, reduct: list[int], has_conflicts: bool) -> Message:
    if not has_conflicts:
        return Message("one_class", "Every row has the same decision, so no attribute is needed.")
    if not set(reduct) - set(data.table.required) and len(reduct) < data.codes.shape[1]:
        return Message("none_help", "No attribute helps to tell the decisions apart.")
    text = "{kept} of {n} {n:attribute is|attributes are} kept."
    return Message("kept", text, kept=len(reduct), n=data.codes.shape[1])

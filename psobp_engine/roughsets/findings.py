"""What a reduction finds, apart from the kernels that find it, so that it loads without numba.

Projects hold these values, so the names of their fields are the saved format.
"""

from dataclasses import dataclass

from psobp_engine.roughsets.cuts import Cuts
from psobp_engine.roughsets.decision import DecisionTable
from psobp_engine.roughsets.partitions import Symbols
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Message


@dataclass(frozen=True)
class Discretised:
    """A decision table in which each value is the number of its interval or level."""

    table: DecisionTable  # without the rows that completion dropped
    codes: Symbols
    cuts: tuple[Cuts | None, ...]  # None for a category

    def value_names(self, attribute: int) -> list[str]:
        """The interval or level that each of an attribute's codes stands for."""
        cuts = self.cuts[attribute]
        if cuts is None:
            return list(self.table.attributes[attribute].levels)
        return cuts.intervals()


@dataclass(frozen=True)
class Verdict:
    """A measure is None until something that shows it has asked for it."""

    name: str
    kept: bool
    reason: Message
    core: bool | None = None  # whether every exact reduct holds it
    significance: float | None = None  # dependency lost without it: from the reduct if kept, or all
    survival: float | None = None  # the share of resamples whose stable reduct holds it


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


@dataclass(frozen=True)
class Analysis:
    data: Discretised
    reduct: list[int]  # the chosen one of `reducts`
    reducts: list[list[int]]
    verdicts: list[Verdict]  # one for each attribute
    dependency: float  # of all attributes
    growth: Floats  # dependency with none of the reduct's attributes, then with each one added
    resolved: Floats  # likewise, the share of conflicting pairs told apart
    rules: Rules
    summary: Message

    def names(self, reduct: list[int]) -> list[str]:
        """The names of these attributes, in the table's order."""
        return [self.verdicts[at].name for at in sorted(reduct)]

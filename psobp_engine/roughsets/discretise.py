"""Complete a decision table and turn every attribute into small codes."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.model.encoding import fill_value
from psobp_engine.roughsets.boolean_cuts import boolean_cuts
from psobp_engine.roughsets.cuts import Cuts, entropy, equal_frequency, few_values
from psobp_engine.roughsets.decision import DecisionTable
from psobp_engine.roughsets.partitions import Symbols, partition
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.setup import Kind


@dataclass(frozen=True)
class Discretised:
    table: DecisionTable  # without the rows that completion dropped
    codes: Symbols
    cuts: tuple[Cuts | None, ...]  # None for a category

    def value_names(self, attribute: int) -> list[str]:
        cuts = self.cuts[attribute]
        return cuts.intervals() if cuts else list(self.table.attributes[attribute].levels)


def discretise(table: DecisionTable, settings: Settings, control: Control) -> Discretised:
    if settings.completion == "drop":
        table = table.take(np.flatnonzero(~np.isnan(table.values).any(axis=1)))
        if not len(table.decision):
            raise Refusal(
                "no_complete_rows", "No row is complete. Fill the gaps instead of dropping rows."
            )
    codes = np.zeros(table.values.shape, np.uint16, order="F")
    cuts: list[Cuts | None] = []
    waiting = {}
    for at, attribute in enumerate(table.attributes):
        control.checkpoint()
        values = np.ascontiguousarray(table.values[:, at])
        known = values[~np.isnan(values)]
        if len(known) < len(values):
            values = np.where(np.isnan(values), fill_value(attribute, known), values)
        if attribute.kind == Kind.CATEGORY:
            found = None
        elif attribute.name in settings.cuts:
            found = Cuts(tuple(sorted(set(settings.cuts[attribute.name]))))
        elif found := few_values(known if len(known) else values):
            pass
        elif settings.discretiser == "frequency":
            found = equal_frequency(values, settings.bins)
        elif settings.discretiser == "entropy":
            found = entropy(values, table.decision)
        else:
            found, waiting[at] = Cuts(()), values
        codes[:, at] = found.apply(values) if found else values
        cuts.append(found)
    if waiting:
        numbers = np.column_stack(list(waiting.values()))
        jointly = boolean_cuts(numbers, partition(codes), table.decision, control)
        for (at, values), found in zip(waiting.items(), jointly, strict=True):
            cuts[at], codes[:, at] = found, found.apply(values)
    return Discretised(table, np.ascontiguousarray(codes), tuple(cuts))

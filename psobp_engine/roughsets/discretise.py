"""Complete a decision table and turn every attribute into small codes."""

import numpy as np

from psobp_engine.model.encoding import fill_value
from psobp_engine.roughsets.boolean_cuts import boolean_cuts
from psobp_engine.roughsets.cuts import Cuts, entropy, equal_frequency, few_values
from psobp_engine.roughsets.decision import DecisionTable
from psobp_engine.roughsets.findings import Discretised
from psobp_engine.roughsets.partitions import partition
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.setup import ColumnSetup, Kind


def discretise(table: DecisionTable, settings: Settings, control: Control) -> Discretised:
    """Fill or drop the gaps, and cut each number into intervals. Categories keep their levels."""
    if settings.completion == "drop":
        table = _complete_rows(table)
    codes = np.zeros(table.values.shape, np.uint16, order="F")  # it is filled column by column
    cuts: list[Cuts | None] = [None] * len(table.attributes)
    to_cut_jointly: dict[int, Floats] = {}
    for at, attribute in enumerate(table.attributes):
        control.checkpoint()
        values = np.ascontiguousarray(table.values[:, at])
        known = values[~np.isnan(values)]
        if len(known) < len(values):
            values = np.where(np.isnan(values), fill_value(attribute, known), values)
        if attribute.kind == Kind.CATEGORY:
            codes[:, at] = values
            continue
        # A filled-in mean must not make a column of codes look like a measurement.
        own_cuts = _fixed_cuts(attribute, known if len(known) else values, settings)
        if own_cuts is None:
            own_cuts = _separate_cuts(values, table.decision, settings)
        if own_cuts is None:
            to_cut_jointly[at] = values
            continue
        cuts[at] = own_cuts
        codes[:, at] = own_cuts.apply(values)

    if to_cut_jointly:
        numbers = np.column_stack(list(to_cut_jointly.values()))
        joint_cuts = boolean_cuts(numbers, partition(codes), table.decision, control)
        for at, own_cuts in zip(to_cut_jointly, joint_cuts, strict=True):
            cuts[at] = own_cuts
            codes[:, at] = own_cuts.apply(to_cut_jointly[at])
    return Discretised(table, np.ascontiguousarray(codes), tuple(cuts))


def _complete_rows(table: DecisionTable) -> DecisionTable:
    has_gap = np.isnan(table.values).any(axis=1)
    if has_gap.all():
        raise Refusal(
            "no_complete_rows", "No row is complete. Fill the gaps instead of dropping rows."
        )
    return table.take(np.flatnonzero(~has_gap))


def _fixed_cuts(attribute: ColumnSetup, values: Floats, settings: Settings) -> Cuts | None:
    """Cuts that need no discretiser: the user's own, or those between a few codes."""
    if attribute.name in settings.cuts:
        points = set(settings.cuts[attribute.name])
        return Cuts(tuple(sorted(points)))
    return few_values(values)


def _separate_cuts(values: Floats, decision: Ints, settings: Settings) -> Cuts | None:
    """The discretiser's cuts of one column, or None if it must see all the columns together."""
    match settings.discretiser:
        case "frequency":
            return equal_frequency(values, settings.bins)
        case "entropy":
            return entropy(values, decision)
        case "boolean":
            return None

"""The column that says who had the onset."""

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.vocabulary import NO, YES

_MAX_SLIPS = 0.05  # of the plain cells. More odd ones than this are another coding


def read_events(column: Column) -> Floats:
    """1 for an onset, 0 for none, and NaN where the cell says neither."""
    events = _plain_events(column)
    odd = np.isnan(events) & (column.faults != Fault.MISSING)
    if odd.sum() > _MAX_SLIPS * max(np.isfinite(events).sum(), 1):
        raise Refusal(
            "bad_events",
            "The event column {column} holds “{text}”. It must say 1 or yes for an onset, and 0 "
            "or no for none. In the Data step, replace its values with yes and no.",
            column=column.name,
            text=column.cells[int(odd.argmax())],
        )
    return events


def holds_events(column: Column) -> bool:
    try:
        return bool(np.isfinite(read_events(column)).any())
    except Refusal:
        return False


def _plain_events(column: Column) -> Floats:
    values = column.values
    if column.kind != Kind.CATEGORY:
        return np.where(np.isin(values, (0, 1)), values, np.nan)
    events = np.full(len(values), np.nan)
    for position, level in enumerate(column.levels):
        if level_key(level) in YES:
            events[values == position] = 1
        elif level_key(level) in NO:
            events[values == position] = 0
    return events

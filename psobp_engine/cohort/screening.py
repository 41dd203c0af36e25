"""Why a column should not be an attribute. The rules read values first, and headers second."""

import numpy as np

from psobp_engine.cohort.outcome import OLDEST, Outcome
from psobp_engine.cohort.roles import Study
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import MAX_LEVELS
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.vocabulary import concept_of

_ENOUGH = 10
_SAMPLE = 50_000


def unusable(column: Column) -> Message | None:
    """Why the column cannot be an attribute even if asked for."""
    match column.kind:
        case Kind.IDENTIFIER:
            return Message("identifier", "it is an identifier")
        case Kind.DATE:
            return Message("date", "it is a date")
        case Kind.TEXT:
            return Message("text", "it is free text")
    if len(column.levels) > MAX_LEVELS:
        return Message("many_levels", "it has over {limit} levels", limit=MAX_LEVELS)
    return None


def uninformative(values: Floats) -> Message | None:
    known = values[~np.isnan(values)]
    if not len(known):
        return Message("empty", "it is empty in the rows used")
    if known.min() == known.max():
        return Message("constant", "it has one value in all the rows used")
    return None


def leak(column: Column, outcome: Outcome, usable: Flags) -> Message | None:
    """How the column gives the outcome away. `outcome` covers all rows, usable or not."""
    every = slice(None, None, -(-len(usable) // _SAMPLE))
    values, seen, usable = column.values[every], outcome.seen[every], usable[every]
    filled = ~np.isnan(values)
    if _separates(filled.astype(float), seen, 0.85):
        return Message("filled_by_outcome", "it is filled only for cases, or only for the healthy")
    rows = usable & filled
    values, seen, end = values[rows], seen[rows], outcome.end[every][rows]
    wait = outcome.wait[every][rows]
    if len(np.unique(values)) <= min(30, len(values) / 10) and _separates(values, seen, 0.95):
        return Message("tells_event", "it tells who had the onset")
    concept = concept_of(column.name).meaning
    if concept in ("aftermath", "onset_age", "last_age"):
        return Message("after_onset", "its header says that it is known only after the onset")
    if column.kind != Kind.NUMBER or len(values) < _ENOUGH:
        return None
    if outcome.study != Study.FOLLOW_UP and (
        concept in ("age", "birth") or _caps(values, end, seen)
    ):
        return Message("current_age", "it is a current age, which caps the onset age")
    if max(abs(_correlation(values, end)), abs(_correlation(values, wait))) > 0.999:
        return Message("copy", "it repeats the outcome")
    return None


def _separates(values: Floats, seen: Flags, accuracy: float) -> bool:
    """Whether some split of the values finds both cases and healthy people this accurately."""
    if min(seen.sum(), (~seen).sum()) < _ENOUGH:
        return False
    groups = np.unique(values, return_inverse=True)[1]
    shares = [np.bincount(groups, side / side.sum()) for side in (seen, ~seen)]
    return bool(np.maximum(*shares).sum() / 2 >= accuracy)


def _caps(values: Floats, end: Floats, seen: Flags) -> bool:
    """Never below the onset age, and tracking it. Systolic pressure is the first only."""
    gaps = values[seen] - end[seen]
    return bool(
        len(gaps) >= _ENOUGH
        and np.mean(gaps >= -1) >= 0.97
        and np.mean(values <= OLDEST) >= 0.97
        and np.quantile(gaps, 0.1) <= 10
        and _correlation(values[seen], end[seen]) >= 0.4
    )


def _correlation(a: Floats, b: Floats) -> float:
    spread = a.std() * b.std()
    return float(np.mean((a - a.mean()) * (b - b.mean())) / spread) if spread else 0.0

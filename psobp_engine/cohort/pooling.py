"""Pool the levels that few people have. A model learns little of them, and must not name them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.extremes import CROWD
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.levels import level_key

POOL = "(other)"
_MOST_LEVELS = 20  # that get an input each. More are slow to train, and mostly learn noise
_FIRST_ROWS = 20_000
_WORDS_FOR_THE_REST = frozenset({POOL, "other", "others", "其他", "其它"})


class PooledCategory(NamedTuple):
    levels: tuple[str, ...]
    values: Floats
    rare: tuple[str, ...]  # the levels that were taken away


def has_many_levels(attribute: ColumnSetup, column: Floats) -> bool:
    """Whether this is a category with too many levels in `column` for an input each."""
    if attribute.kind != Kind.CATEGORY:
        return False
    known = column[~np.isnan(column)].astype(np.int64)
    return int(np.count_nonzero(np.bincount(known))) > _MOST_LEVELS


def pool_position(levels: Sequence[str]) -> int | None:
    """Which level stands for all that have no name of their own."""
    rest = (at for at, level in enumerate(levels) if level_key(level) in _WORDS_FOR_THE_REST)
    return next(rest, None)


def people_by_value(positions: Floats, person: Ints, count: int) -> Ints:
    """How many different people have each of the values 0, 1, 2... Counts stop at a crowd."""
    people = np.zeros(count, np.int64)
    rows = np.flatnonzero(~np.isnan(positions))
    known = positions[rows].astype(np.int64)
    # The first rows settle the common values, which leaves few rows to sort in a long table.
    for part in (slice(_FIRST_ROWS), slice(None)):
        is_open = people[known[part]] < CROWD
        pairs = np.unique(person[rows[part]][is_open] * count + known[part][is_open])
        people = np.maximum(people, np.bincount(pairs % count, minlength=count))
    return np.minimum(people, CROWD)


def pooled(levels: tuple[str, ...], values: Floats, person: Ints) -> PooledCategory:
    """Where even the pool would be too small, its rows count as missing."""
    people = people_by_value(values, person, len(levels))
    is_rare: Flags = (people > 0) & (people < CROWD)
    if not is_rare.any():
        return PooledCategory(levels, values, ())
    rare = tuple(level for level, flag in zip(levels, is_rare, strict=True) if flag)
    pool = pool_position(levels)
    if pool is None:  # the largest one's place keeps most of an ordered scale in order
        pool = int(np.argmax(people * is_rare))
        levels = (*levels[:pool], POOL, *levels[pool + 1 :])
    in_pool = np.isin(values, [pool, *np.flatnonzero(is_rare)])
    is_a_crowd = people_by_value(np.where(in_pool, 0, np.nan), person, 1)[0] == CROWD
    is_kept = ~is_rare
    is_kept[pool] = is_a_crowd
    new_positions = np.cumsum(is_kept) - 1.0
    new_positions[is_rare] = new_positions[pool] if is_a_crowd else np.nan
    known = ~np.isnan(values)
    new_values = values.copy()
    new_values[known] = new_positions[values[known].astype(np.int64)]
    kept = tuple(level for level, flag in zip(levels, is_kept, strict=True) if flag)
    return PooledCategory(kept, new_values, rare)


def pooling_notice(column: str, category: PooledCategory) -> Message:
    """It names no level, since a report repeats it."""
    pool = pool_position(category.levels)
    if pool is None:
        return Message(
            "rare_levels_missing",
            "{column}: {n:,} {n:level|levels} of fewer than {crowd} people {n:is|are} taken as "
            "missing.",
            column=column,
            n=len(category.rare),
            crowd=CROWD,
        )
    return Message(
        "rare_levels_pooled",
        "{column}: {n:,} {n:level|levels} of fewer than {crowd} people {n:is|are} pooled as "
        "“{pool}”.",
        column=column,
        n=len(category.rare),
        crowd=CROWD,
        pool=category.levels[pool],
    )
